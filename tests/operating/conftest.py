import pytest

import sdkguard


@pytest.fixture(autouse=True)
def fresh():
    sdkguard.reset()
