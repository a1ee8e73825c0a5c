import multiprocessing
import os
import socket
import traceback

import pytest

import sdkguard.events.reporter

# Before any tracer is imported: none may find a real key or a place to send traces.
for name in list(os.environ):
    if name.startswith(
        ("OPENAI_", "GOOGLE_", "GEMINI_", "LANGSMITH_", "LANGCHAIN_", "LOGFIRE_", "OTEL_", "SENTRY_", "SDKGUARD")
    ):
        del os.environ[name]
os.environ |= {
    "NO_GCE_CHECK": "true",
    # The tests look for the reply's text in the spans.
    "OTEL_SEMCONV_STABILITY_OPT_IN": "gen_ai_latest_experimental",
    "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT": "SPAN_ONLY",
}


@pytest.fixture(autouse=True)
def strict(monkeypatch):
    """A bug of ours raises instead of failing open."""
    monkeypatch.setattr(sdkguard.events.reporter, "STRICT", True)


@pytest.fixture
def in_a_new_process(monkeypatch, tmp_path):
    """Runs a function in a fork with no network. Only a new process can patch in another order."""
    monkeypatch.chdir(tmp_path)  # Logfire looks for credentials in the working directory

    def child(function):
        reached = []

        def refuse(*arguments, **keywords):
            reached.append(arguments)
            raise OSError("these tests have no network")

        socket.getaddrinfo = socket.socket.connect = refuse
        try:
            function()
            assert reached == []
        except BaseException:
            (tmp_path / "failure").write_text(traceback.format_exc())
            os._exit(1)
        os._exit(0)

    def run(function):
        process = multiprocessing.get_context("fork").Process(target=child, args=(function,))
        process.start()
        process.join(120)
        process.kill()
        if process.exitcode != 0:
            failure = tmp_path / "failure"
            pytest.fail(failure.read_text() if failure.exists() else f"exit code {process.exitcode}", pytrace=False)

    return run
