"""The pytest plugin, loaded through the ``pytest11`` entry point."""

import pytest

import sdkguard

from ._provider import Provider


@pytest.fixture
def sdkguard_provider() -> Provider:
    """A fresh simulated provider, and a guard that remembers nothing. Set its ``script``, then take a client."""
    sdkguard.reset()
    return Provider()
