"""The pytest plugin, loaded through the ``pytest11`` entry point."""

import pytest

from ._provider import Provider


@pytest.fixture
def sdkguard_provider() -> Provider:
    """A fresh simulated provider. Set its ``script`` and ``window``, then take a client from it."""
    return Provider()
