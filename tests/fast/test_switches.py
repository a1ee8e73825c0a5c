"""When the fast path is taken, what others still see, and how it turns itself off."""

import copy
import json
import subprocess
import sys
import tracemalloc
from functools import cache
from typing import Annotated

import openai
import pydantic
import pytest
import wrapt
from conversations import CHAT, GEMINI, RESPONSES, long_run
from fast.wire import Line, finished, httpx
from google.genai import models, types
from openai._utils import _transform

import sdkguard
from sdkguard import sdks
from sdkguard.sdks.fast import contents, plain
from sdkguard.sdks.fast import google as fast_google
from sdkguard.sdks.fast import openai as fast_openai
from sdkguard.sdks.fast.gate import Gate

WIRE = {"chat": CHAT, "responses": RESPONSES, "gemini": GEMINI, "vertex": GEMINI}
every_kind = pytest.mark.parametrize("kind", WIRE)


@pytest.fixture
def walked(monkeypatch):
    """Tells whether, in a call, the SDK itself converts the first item of a `long_run`."""
    sdks.fast.status()
    seen = []
    for module, name in (
        (_transform, "_transform_typeddict"),
        (_transform, "_async_transform_typeddict"),
        (models, "_Content_to_mldev"),
        (models, "_Content_to_vertex"),
    ):
        theirs = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, _theirs=theirs, **k: seen.append(a[0]) or _theirs(*a, **k))

    def is_walked(call):
        call()  # self-checks convert their samples
        seen.clear()
        call()
        return "Survey the berths" in repr(seen)

    return is_walked


@pytest.fixture
def unchecked(monkeypatch):
    """The self-checks have yet to run."""
    monkeypatch.setattr(fast_google, "_gate", Gate(GEMINI, fast_google._check, fast_google.current_request_id))
    for name in ("_gate", "_rewritten_keys"):
        monkeypatch.setattr(fast_openai, name, cache(getattr(fast_openai, name).__wrapped__))


@every_kind
@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize("stream", [False, True])
def test_it_is_on_by_default(kind, aio, stream, walked):
    line = Line(kind, aio, mode="repair")
    assert not walked(lambda: line.call(long_run(WIRE[kind], 5), stream))


@every_kind
def test_the_switches(kind, walked, monkeypatch):
    line = Line(kind)

    def call():
        line.call(long_run(WIRE[kind], 5))

    assert walked(call)
    with sdkguard.install():
        assert not walked(call)
        sdkguard.wrap(line.client, fast=False)
        assert walked(call)
        with sdkguard.using(fast=True):
            assert not walked(call)
            monkeypatch.setenv("SDKGUARD", "off")
            assert walked(call)
    assert len(set(line.sent)) == 1


def test_parse_and_raw_responses_take_it(walked):
    chat, responses = Line("chat", mode="repair").api, Line("responses", mode="repair").api
    assert not walked(lambda: chat.parse(model="m", messages=long_run(CHAT, 5)))
    assert not walked(lambda: chat.with_raw_response.create(model="m", messages=long_run(CHAT, 5)))
    assert not walked(lambda: responses.parse(model="m", input=long_run(RESPONSES, 5)))


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize(
    ("kind", "history", "form"), [("chat", "messages", "response"), ("responses", "input", "text")]
)
def test_parse_as_the_first_call_sends_the_same_bytes(kind, history, form, aio, unchecked):
    class Tide(pydantic.BaseModel):
        height: float = 1e-7

    refusal = {"index": 0, "message": {"role": "assistant", "refusal": "No."}, "finish_reason": "stop"}
    lines = Line(kind, aio), Line(kind, aio, mode="repair")
    with sdkguard.capture() as events:
        for line in lines:
            line.before_reply = lambda: httpx.Response(200, json={"choices": [refusal], "output": []})
            finished(line.api.parse(model="m", **{history: long_run(WIRE[kind], 2), f"{form}_format": Tide}))
    assert lines[0].sent == lines[1].sent
    assert events == []


@pytest.mark.parametrize("aio", [False, True])
def test_chats_take_it(aio, walked):
    def talk(line):
        chat = (line.client.aio if aio else line.client).chats.create(model="m", history=long_run(GEMINI, 5))
        finished(chat.send_message("a"))
        finished(chat.send_message_stream([types.Part(text="b"), "c"]), stream=True)
        return line.sent[-2:], chat.get_history()

    line = Line("gemini", aio, mode="repair")
    assert not walked(lambda: talk(line))
    assert talk(line) == talk(Line("gemini", aio))


@every_kind
def test_one_unknown_item_leaves_the_others_on_it(kind, walked):
    line, image = Line(kind, mode="repair"), {"inline_data": {"mime_type": "image/png", "data": b"a"}}
    odd = {"role": "user", **({"parts": [image]} if WIRE[kind] == GEMINI else {"content": "a", "weight": 0.5})}
    assert not walked(lambda: line.call([*long_run(WIRE[kind], 10), odd]))


def test_every_seam_and_wire_is_active():
    assert sdks.fast.status() == {CHAT: None, RESPONSES: None, GEMINI: None}
    seams = sdks.status()
    assert seams.pop("interactions") in (None, "this release has no google.genai._gaos")
    assert seams == {"openai": None, "google": None, "google_inputs": None}


@every_kind
@pytest.mark.parametrize("fault", ["differs", "raises"])
def test_a_failed_self_check_turns_it_off_with_one_event(kind, fault, monkeypatch, unchecked):
    def wrong(*arguments):
        return {}[fault] if fault == "raises" else {}

    monkeypatch.setattr(fast_openai, "copied", wrong)
    monkeypatch.setattr(contents, "copied", wrong)
    bare, line = Line(kind), Line(kind, mode="repair")
    with sdkguard.capture() as events:
        for each in (bare, line, line):
            each.call(long_run(WIRE[kind], 2))
    assert line.sent == bare.sent * 2
    assert [event.rule for event in events] == ["fast-path-off"]
    assert sdks.fast.status()[WIRE[kind]] in events[0].message


@pytest.mark.parametrize(("field", "off"), [("role", True), ("include_usage", False)])
def test_an_sdk_that_renames_a_field(field, off, monkeypatch, unchecked):
    theirs, renamed = _transform.get_type_hints, Annotated[str, _transform.PropertyInfo(alias="newName")]

    def hints(kind, **how):
        return {key: renamed if key == field else hint for key, hint in theirs(kind, **how).items()}

    monkeypatch.setattr(_transform, "get_type_hints", hints)
    bare, line = Line("chat"), Line("chat", mode="report")
    with sdkguard.capture() as events:
        sent = [each.outcome(long_run(CHAT, 1), stream_options={"include_usage": True}) for each in (bare, line)]
    assert sent[0] == sent[1]
    assert b"newName" in sent[1]
    assert ("fast-path-off" in [event.rule for event in events]) == off


@every_kind
def test_a_bug_in_it_costs_an_event(kind, monkeypatch, failing_open):
    bare, line, history = Line(kind), Line(kind, mode="repair"), long_run(WIRE[kind], 2)
    line.call(history)
    monkeypatch.setattr(fast_openai, "copied", None)
    monkeypatch.setattr(plain.SplitHistory, "__init__", None)
    with sdkguard.capture() as events:
        assert line.outcome(history) == bare.outcome(history)
    assert [event.rule for event in events] == ["guard-error"]


@every_kind
def test_tracers_see_the_messages(kind, monkeypatch):
    """OpenTelemetry's instrumentors wrap the public methods, and Logfire wraps the request."""
    line, history, seen = Line(kind, mode="repair"), long_run(WIRE[kind], 2), []

    def trace(owner, name, note):
        def wrapper(wrapped, instance, args, kwargs):
            seen.append(note(*args, **kwargs))
            return wrapped(*args, **kwargs)

        monkeypatch.setattr(owner, name, wrapt.FunctionWrapper(vars(owner)[name], wrapper))

    key = {"chat": "messages", "responses": "input"}.get(kind, "contents")
    if key == "contents":
        trace(models.Models, "generate_content", lambda **given: given[key])
        trace(type(line.client._api_client), "request", lambda method, path, body, *rest: body[key])
    else:
        trace(type(line.api), "create", lambda **given: given[key])
        trace(openai._base_client.SyncAPIClient, "request", lambda cast_to, options, **_: options.json_data[key])
    line.call(history)
    assert seen[0] is history
    assert isinstance(seen[1], list)
    assert json.loads(json.dumps(seen[1])) == copy.deepcopy(seen[1]) == history


def test_what_other_middleware_adds_is_written_by_the_sdk(monkeypatch):
    if not hasattr(openai._base_client, "openapi_dumps"):
        pytest.skip("this release cannot write models at that point")

    class Note(pydantic.BaseModel):
        content: str
        name: str | None = None

    def prepare(self, options):
        options.json_data["messages"].append(Note(content="a"))
        return options

    monkeypatch.setattr(openai.OpenAI, "_prepare_options", prepare)
    history = long_run(CHAT, 1)
    assert Line("chat", mode="repair").outcome(history) == Line("chat").outcome(history)
    assert history == long_run(CHAT, 1)


@pytest.mark.parametrize("kind", ["chat", "responses"])
def test_a_retry_sends_the_history_as_it_was_given(kind):
    line, history = Line(kind, retries=1, mode="repair"), [{"role": "user", "content": [{"type": "text", "text": "a"}]}]

    def busy_once():
        history[0]["content"][0]["text"] = "b"
        return httpx.Response(503, headers={"retry-after-ms": "1"}) if len(line.sent) == 1 else None

    line.before_reply = busy_once
    line.call(history)
    assert line.sent == [line.sent[0]] * 2


def test_an_iterator_that_the_sdk_cannot_send_is_made_a_list_with_an_event():
    history = long_run(RESPONSES, 1)
    with sdkguard.capture() as events:
        assert Line("responses", mode="repair").outcome(iter(history)) == Line("responses").outcome(history)
    assert [(event.rule, event.path) for event in events] == [("non-json-value", "input")]


def test_a_new_address_is_followed():
    urls, line = [], Line("chat", mode="repair")
    line.client._client.event_hooks["request"].append(lambda request: urls.append(str(request.url)))
    line.call([])
    line.client.responses.create(model="m", input="a")
    line.client.base_url = "http://127.0.0.1/v2"
    line.client.responses.create(model="m", input="a")
    host = "https://api.openai.com/v1"
    assert urls == [f"{host}/chat/completions", f"{host}/responses", "http://127.0.0.1/v2/responses"]


@pytest.mark.parametrize("kind", ["chat", "responses", "gemini"])
def test_peak_memory_is_at_most_one_body_above_the_bare_sdk(kind):
    history, peaks = json.loads(json.dumps(long_run(WIRE[kind], 20)).replace("deep", "deep" * 100)), []
    for line in (Line(kind), Line(kind, mode="repair")):
        line.call(history[:1])
        tracemalloc.start()
        try:
            line.call(history)
            peaks.append(tracemalloc.get_traced_memory()[1])
        finally:
            tracemalloc.stop()
    assert peaks[1] <= peaks[0] + len(line.sent[-1])


@pytest.mark.slow
def test_importing_loads_no_sdk_and_no_rules_and_a_missing_sdk_is_told():
    script = """
import sys, sdkguard
assert [name for name in sys.modules if name.startswith("sdkguard")] == ["sdkguard"]
sdkguard.install()
assert not {"openai", "google.genai", "pydantic"} & set(sys.modules)
sys.modules["openai"] = sys.modules["google"] = None
from sdkguard import sdks
print(sdks.status()["openai"], sdks.fast.status()["openai-chat"], sep="|")
"""
    told = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert told.strip().split("|") == ["openai is not installed"] * 2
