from contextlib import ExitStack

import pytest
from replies import local


@pytest.fixture
def cut_every():
    """Makes the simulated provider stream each text in pieces of this many characters."""
    with ExitStack() as stack:
        yield lambda size: stack.enter_context(local.cut_every(size))
