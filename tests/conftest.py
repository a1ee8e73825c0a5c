import os
import socket
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import sdkguard
from sdkguard.api.environment import VARIABLES
from sdkguard.events import reporter

pytest_plugins = ["economies"]

settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def strict(monkeypatch):
    """A bug of ours raises instead of failing open, and no test leaves the guard installed."""
    monkeypatch.setattr(reporter, "STRICT", True)
    for variable in ("SDKGUARD", *VARIABLES.values()):
        monkeypatch.delenv(variable, raising=False)
    yield
    sdkguard.uninstall()


@pytest.fixture
def failing_open(monkeypatch, strict):
    """The guard as it runs in production."""
    monkeypatch.setattr(reporter, "STRICT", False)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    resolve = socket.getaddrinfo

    def checked(host, *args, **kwargs):
        assert host in (None, "localhost", "127.0.0.1", "::1", b"localhost", b"127.0.0.1"), f"a test reached for {host}"
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", checked)


@pytest.fixture(scope="session")
def shared():
    """The folder of recorded traffic that is kept beside the checkout, since it belongs to other projects."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "corpus").is_dir():
        (pytest.fail if os.environ.get("SDKGUARD_NEEDS_CORPUS") else pytest.skip)(
            "no recorded traffic beside the checkout"
        )
    return folder
