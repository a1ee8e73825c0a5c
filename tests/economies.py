"""Work that the tests would repeat thousands of times, and that none of them is about. A plugin of conftest.py."""

import gc
from pathlib import Path

import certifi
import pytest


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Nearly all that importing makes stays alive, so looking for garbage in it is wasted."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_sessionfinish():
    """Frozen clients would otherwise live until Python exits, where their sockets warn."""
    gc.unfreeze()
    gc.collect()


@pytest.fixture(scope="module", autouse=True)
def small_heap():
    """Keeps the collector from walking the SDKs' types again and again. What a test makes is collected as ever."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def one_certificate(tmp_path_factory):
    """A real transport parses every public root certificate, which no test needs. An empty file is refused."""
    first, end, _ = Path(certifi.where()).read_bytes().partition(b"-----END CERTIFICATE-----")
    bundle = tmp_path_factory.mktemp("roots") / "one.pem"
    bundle.write_bytes(first + end)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SSL_CERT_FILE", str(bundle))
        yield


@pytest.fixture(scope="session", autouse=True)
def validators_built_once():
    """google-genai builds the same pydantic class anew for each Interactions request, reply and event."""
    try:
        from google.genai._gaos.utils.serializers import create_model
    except ImportError:  # as in 1.x
        yield
        return
    module, built = "google.genai._gaos.utils.serializers", {}

    def create_once(name, *, body, **options):
        key = name, id(body[0]), repr(options)  # by identity, since unions in another order are equal
        if key not in built:
            built[key] = create_model(name, body=body, __module__=module, **options), body
        return built[key][0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(f"{module}.create_model", create_once)
        yield
