import os
import socket

import pytest

import sdkguard
import sdkguard.events.reporter

# Before any framework is imported: none may find a real key, a cloud project or a place to send traces.
for name in list(os.environ):
    if name.startswith(("OPENAI_", "GOOGLE_", "GEMINI_", "LANGSMITH_", "LANGCHAIN_", "LOGFIRE_", "OTEL_", "SDKGUARD")):
        del os.environ[name]
os.environ |= {
    "LANGSMITH_TRACING": "false",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OTEL_SDK_DISABLED": "true",
    "NO_GCE_CHECK": "true",
    "NO_PROXY": "127.0.0.1",
}


@pytest.fixture(autouse=True)
def strict(monkeypatch):
    """A bug of ours raises instead of failing open."""
    monkeypatch.setattr(sdkguard.events.reporter, "STRICT", True)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def check(host):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"a test reached for {host}"

    monkeypatch.setattr(socket, "getaddrinfo", lambda host, *args, **kw: check(host) or resolve(host, *args, **kw))
    monkeypatch.setattr(socket.socket, "connect", lambda self, address: check(address[0]) or connect(self, address))
