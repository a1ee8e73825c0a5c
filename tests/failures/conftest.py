import itertools
from types import SimpleNamespace

import pytest
from conversations import WIRES
from openai import _base_client

from sdkguard.flow import stream as streams
from sdkguard.sdks import workers


@pytest.fixture(params=WIRES)
def wire(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["sync", "async"])
def aio(request):
    return request.param


@pytest.fixture(params=[False, True], ids=["whole", "streamed"])
def stream(request):
    return request.param


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The back-off of sync clients, which is not waited for. Every client's first one is a millisecond."""
    asked = []
    monkeypatch.setattr(_base_client, "INITIAL_RETRY_DELAY", 0.001)
    monkeypatch.setattr(workers, "time", SimpleNamespace(sleep=asked.append))
    return asked


@pytest.fixture
def slow_host(monkeypatch):
    """Each read of a stream seems to take ten seconds."""
    monkeypatch.setattr(streams, "time", SimpleNamespace(monotonic=itertools.count(step=10).__next__))
