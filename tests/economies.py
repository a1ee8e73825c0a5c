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


@pytest.fixture(scope="module", autouse=True)
def small_heap():
    """Keeps the collector from walking the SDKs' types again and again. What a test makes is collected as ever."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def one_certificate(tmp_path_factory):
    """A client with its own transport parses every public root certificate, and no test needs any. None is an error."""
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
        from google.genai._gaos.utils import serializers
    except ImportError:  # 1.x
        yield
        return
    create, built = serializers.create_model, {}

    def create_once(name, *, body, **options):
        key = name, id(body[0]), repr(options)  # by identity, since unions in another order are equal
        if key not in built:
            built[key] = create(name, body=body, __module__=serializers.__name__, **options), body
        return built[key][0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(serializers, "create_model", create_once)
        yield
