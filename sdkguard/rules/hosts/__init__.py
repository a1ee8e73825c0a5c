"""Who is known to refuse what. These rules run before the first request; elsewhere they wait for the error.

A shape that recorded traffic shows a host accepting is never listed for that host.
"""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from sdkguard.rules.hosts import history, parameters
from sdkguard.rules.hosts.known import Known

TABLE = (*history.ROWS, *parameters.ROWS)


@lru_cache(maxsize=1024)
def enforced(wire: str, host: str, model: str) -> Mapping[str, Sequence[str]]:
    """The rules that this host and model are known to need, each with its details."""
    found: dict[str, list[str]] = {}
    for row in TABLE:
        if wire in row.wires and is_in(host, row.host) and re.search(row.model.pattern, model, re.IGNORECASE):
            found.setdefault(row.rule, []).append(row.detail)
    return found


def is_in(host: str, hosts: Known) -> bool:
    return re.fullmatch(hosts.pattern, host, re.IGNORECASE) is not None
