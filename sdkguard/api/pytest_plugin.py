"""The pytest plugin, loaded through the ``pytest11`` entry point."""

import pytest

from sdkguard.api.guarding import reset
from sdkguard.testing import Provider


@pytest.fixture
def sdkguard_provider() -> Provider:
    """A fresh simulated provider, and a guard that remembers nothing. Set its ``script``, then take a client."""
    reset()
    return Provider()
