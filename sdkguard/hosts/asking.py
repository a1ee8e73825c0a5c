"""Who refuses which parameters, tool schemas and images."""

from sdkguard.hosts.known import Enforces

ROWS: tuple[Enforces, ...] = ()
