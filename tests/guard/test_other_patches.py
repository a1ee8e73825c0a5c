"""The guard among other code that patches the SDKs. `tests_tracers` does the same with the real tracers."""

import asyncio
import contextlib
import contextvars
import functools
import inspect
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import openai
import pytest
import wrapt
from conversations import CHAT, GEMINI, RESPONSES, begin, connect, orphaned, send, sound, text_of
from google.genai import models, types
from openai._base_client import AsyncAPIClient, SyncAPIClient
from warned import warned

import sdkguard
from sdkguard import cli
from sdkguard.sdks import bypass
from sdkguard.testing import Provider

every_call = pytest.mark.parametrize(("stream", "aio"), [(False, False), (True, False), (False, True), (True, True)])
every_wire = pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])


@pytest.fixture(autouse=True)
def patched():
    sdkguard.wrap(Provider().openai())
    yield
    bypass.forget()


def python(program):
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=Path(__file__).parents[1])
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def sender(client, wire, aio):
    """The object and the name of the method that the guard sits in."""
    return (client._api_client, "_async_request" if aio else "_request") if wire == GEMINI else (client, "request")


def unguarded(function):
    """The SDK's function as it was before the guard, as a library that keeps a copy of its own would have it."""
    [diversion] = function.__code__.co_names
    return function.__globals__[diversion].original


def skip_the_guard(client, wire, aio=False):
    holder, name = sender(client, wire, aio)
    setattr(holder, name, functools.partial(unguarded(getattr(holder, name).__func__), holder))
    return client


TRACER_FIRST = """
import functools, warnings, openai, wrapt, sdkguard
from conversations import CHAT, GEMINI, orphaned, send, text_of
from google.genai._api_client import BaseApiClient
from openai._base_client import SyncAPIClient
from sdkguard.testing import Provider

def plain(original, seen):
    def traced(*args, **kwargs):
        seen.append(type(reply := original(*args, **kwargs)).__name__)
        return reply
    return traced

def declared(original, seen):
    return functools.wraps(original)(plain(original, seen))

def proxy(original, seen):
    return wrapt.FunctionWrapper(original, lambda wrapped, _, args, kwargs: plain(wrapped, seen)(*args, **kwargs))

warnings.filterwarnings("error", "sdkguard")
clients = {{CHAT: Provider().openai(), GEMINI: Provider().google()}}
places = [
    (CHAT, clients[CHAT], "request"), (CHAT, openai.OpenAI, "request"), (CHAT, SyncAPIClient, "request"),
    (GEMINI, clients[GEMINI]._api_client, "_request"), (GEMINI, BaseApiClient, "_request"),
]
seen, originals = [], []
for wire, owner, name in reversed(places):
    originals.append((owner, name, getattr(owner, name)))
    setattr(owner, name, {style}(getattr(owner, name), seen))
for client in clients.values():
    sdkguard.wrap(client)
print([text_of(wire, send(client, wire, orphaned(wire))) for wire, client in clients.items()], seen)
for owner, name, original in originals:
    setattr(owner, name, original)
print([text_of(wire, send(client, wire, orphaned(wire))) for wire, client in clients.items()])
"""


@pytest.mark.slow
@pytest.mark.parametrize("style", ["plain", "declared", "proxy"])
def test_wrappers_that_came_first_see_the_parsed_reply_and_can_be_taken_off(style):
    seen = ["ChatCompletion"] * 3 + ["HttpResponse"] * 2
    assert python(TRACER_FIRST.format(style=style)).splitlines() == [f"['ok', 'ok'] {seen}", "['ok', 'ok']"]


def test_a_patched_method_still_looks_like_the_sdks():
    for method, first in ((SyncAPIClient.request, "cast_to"), (models.Models.generate_content, "model")):
        assert list(inspect.signature(method).parameters)[:2] == ["self", first]
        assert inspect.getsource(method) == inspect.getsource(unguarded(method))
        assert not hasattr(method, "__wrapped__")  # LangSmith would take the client for one that it has wrapped
    assert inspect.iscoroutinefunction(AsyncAPIClient.request)


@pytest.mark.slow
def test_a_subclass_whose_copy_calls_super_keeps_its_options():
    program = """
import openai, sdkguard
from conversations import CHAT, orphaned, send, text_of
from sdkguard.testing import Provider

class Mine(openai.OpenAI):
    def with_options(self, **options):
        return super().copy(**options)

client = Provider().openai()
client.__class__ = Mine
print(text_of(CHAT, send(sdkguard.wrap(client).with_options(timeout=5), CHAT, orphaned(CHAT))))
"""
    assert python(program) == "ok\n"


@pytest.mark.parametrize("name", ["generate_content", "generate_content_stream"])
def test_a_public_method_is_patched_again_after_a_tracer_has_restored_its_code(name):
    function = vars(models.Models)[name]
    function.__code__ = unguarded(function).__code__
    client, history = sdkguard.wrap(Provider().google()), orphaned(GEMINI)
    history[1]["parts"][0]["functionResponse"]["response"] = "no object, which the SDK itself refuses"
    stream = name.endswith("stream")
    with sdkguard.capture() as events:
        reply = begin(client, GEMINI, history, stream=stream)
    assert text_of(GEMINI, list(reply) if stream else reply) == "ok"
    assert [event.rule for event in events] == ["result-not-object", "result-without-call"]


@every_call
@pytest.mark.parametrize("validates", [False, True])
@pytest.mark.parametrize("mode", ["repair", "report"])
def test_arguments_are_cured_once_whether_a_tracer_or_the_sdk_refuses_them(stream, aio, validates, mode, monkeypatch):
    owner, name = models.AsyncModels if aio else models.Models, "generate_content" + "_stream" * stream
    in_span = contextvars.ContextVar("in_span", default=False)

    def trace(wrapped, instance, args, kwargs):
        if validates:
            assert not in_span.get()
            token = in_span.set(True)  # OpenTelemetry's does not reset this when it raises
            [types.Content.model_validate(content) for content in kwargs["contents"]]
            in_span.reset(token)
        return wrapped(*args, **kwargs)

    monkeypatch.setattr(owner, name, wrapt.FunctionWrapper(vars(owner)[name], trace))
    provider, history = Provider(), sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["response"] = "no object"
    with sdkguard.capture() as events, pytest.raises(ValueError) if mode == "report" else contextlib.nullcontext():
        send(sdkguard.wrap(provider.google(), mode=mode), GEMINI, history, stream=stream, aio=aio)
    assert [event.rule for event in events] == ["result-not-object"]
    assert [request.status for request in provider.requests] == [200] * (mode == "repair")


def test_a_tracer_that_fails_after_the_request_causes_no_second_one(monkeypatch):
    def trace(wrapped, instance, args, kwargs):
        contextvars.copy_context().run(wrapped, *args, **kwargs)  # as LangSmith does
        raise ValueError("the tracer's own")

    traced = wrapt.FunctionWrapper(models.Models.generate_content, trace)
    monkeypatch.setattr(models.Models, "generate_content", traced)
    provider, history = Provider(), sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["response"] = "no object"
    with pytest.raises(ValueError, match="the tracer's own"):
        send(sdkguard.wrap(provider.google()), GEMINI, history)
    assert len(provider.requests) == 1


@pytest.mark.parametrize("aio", [False, True])
def test_a_tracers_stream_that_passes_for_a_generator_is_read_through_its_own_iterator(aio, monkeypatch):
    def moon() -> str:
        """The phase of the moon."""

    class Proxy(wrapt.ObjectProxy):  # like OpenInference's, it has no `__next__`
        def __iter__(self):
            yield from self.__wrapped__
            ended.append(True)

        async def __aiter__(self):
            async for chunk in self.__wrapped__:
                yield chunk
            ended.append(True)

    def trace(wrapped, instance, args, kwargs):
        return Proxy(wrapped(*args, **kwargs))

    async def trace_async(wrapped, instance, args, kwargs):
        return Proxy(await wrapped(*args, **kwargs))

    ended, owner = [], models.AsyncModels if aio else models.Models
    traced = wrapt.FunctionWrapper(vars(owner)["generate_content_stream"], trace_async if aio else trace)
    monkeypatch.setattr(owner, "generate_content_stream", traced)
    client = sdkguard.wrap(Provider().google(), tools=[moon])
    assert text_of(GEMINI, send(client, GEMINI, sound(GEMINI), stream=True, aio=aio)) == "ok"
    assert ended == [True]


def test_a_mock_of_a_public_method_is_left_alone():
    client = sdkguard.wrap(Provider().google())
    with mock.patch.object(client.models, "generate_content_stream", return_value=["a"]) as fake:
        assert client.models.generate_content_stream is fake
        assert begin(client, GEMINI, "Hi.", stream=True) == ["a"]


def test_raising_before_anything_is_sent_is_no_bypass():
    history = sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["response"] = "no object"
    with warned() as found, pytest.raises(sdkguard.InvalidConversation):
        send(sdkguard.wrap(Provider().google(), mode="raise"), GEMINI, history)
    assert found == []


@every_wire
@every_call
@pytest.mark.parametrize("refused", [False, True])
def test_a_bypassed_client_gets_one_warning(wire, stream, aio, refused):
    provider = Provider()
    client = sdkguard.wrap(skip_the_guard(connect(provider, wire, aio=aio), wire, aio))
    with warned() as found:
        for _ in range(2):
            with pytest.raises(Exception, match="400") if refused else contextlib.nullcontext():
                send(client, wire, orphaned(wire) if refused else sound(wire), stream=stream, aio=aio)
    [text] = [str(each.message) for each in found]
    assert f"`{sender(client, wire, aio)[1]}` is replaced on the client" in text
    assert provider.api_key not in text


def test_a_bypassing_subclass_and_its_copies_share_a_warning_until_it_is_forgotten():
    class Direct(openai.OpenAI):
        request = unguarded(SyncAPIClient.request)

    first, second = Provider().openai(), Provider().openai()
    first.__class__ = second.__class__ = Direct
    with sdkguard.install(), warned() as found:
        for client in (first.with_options(timeout=1), first, first.copy().copy(), second):
            send(client, CHAT, sound(CHAT))
        bypass.forget()
        send(first, CHAT, sound(CHAT))
    assert len(found) == 3
    first_text = str(found[0].message)
    assert "a call of Direct did not reach the guard (`request` is replaced on the class Direct)" in first_text


@every_wire
def test_a_client_that_is_not_guarded_gets_no_warning(wire, monkeypatch):
    client = skip_the_guard(connect(Provider(), wire), wire)
    with warned() as found:
        send(client, wire, sound(wire))
        sdkguard.wrap(client)
        monkeypatch.setenv("SDKGUARD", "off")
        send(client, wire, sound(wire))
    assert found == []


def test_a_stream_that_is_read_after_the_guard_was_taken_off_gets_no_warning():
    async def main():
        with sdkguard.install():
            stream = await begin(client, GEMINI, sound(GEMINI), stream=True, aio=True)
        return [chunk async for chunk in stream]

    client = Provider().google()
    with warned() as found:
        assert text_of(GEMINI, asyncio.run(main())) == "ok"
    assert found == []


def test_other_endpoints_get_no_warning():
    client = sdkguard.wrap(skip_the_guard(Provider().openai(), CHAT))
    with warned() as found, pytest.raises(openai.NotFoundError):
        client.embeddings.create(model="m", input="a")
    assert found == []


@every_wire
@pytest.mark.parametrize("way", ["thread", "other client", "raises first"])
def test_an_override_that_passes_calls_on_gets_no_warning(wire, way):
    provider = Provider()
    client, other = (sdkguard.wrap(connect(provider, wire)) for _ in range(2))
    holder, name = sender(client, wire, False)
    original, calls = getattr(*sender(other if way == "other client" else client, wire, False)), []

    def override(*args, **kwargs):
        calls.append(way)
        if calls == ["raises first"]:
            raise TimeoutError("a limiter of the application's own")
        if way != "thread":
            return original(*args, **kwargs)
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(original, *args, **kwargs).result()

    setattr(holder, name, override)
    with warned() as found:
        for _ in range(2):
            with contextlib.suppress(TimeoutError):
                send(client, wire, orphaned(wire))
    assert (found, provider.requests[-1].status) == ([], 200)


def test_calls_of_other_clients_do_not_hide_a_bypass():
    async def main():
        sound_one, bypassed = (sdkguard.wrap(Provider().openai(aio=True)) for _ in range(2))

        async def request(*args, **kwargs):
            await asyncio.create_task(begin(sound_one, CHAT, sound(CHAT), aio=True))
            return await unguarded(AsyncAPIClient.request)(bypassed, *args, **kwargs)

        bypassed.request = request
        await begin(bypassed, CHAT, sound(CHAT), aio=True)

    with warned() as found:
        asyncio.run(main())
    assert len(found) == 1


def doctor(capsys):
    status = cli.main(["doctor"])
    return status, " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize("place", ["OpenAI.request", "AsyncOpenAI.request", "BaseApiClient._async_request"])
def test_doctor_finds_a_class_that_skips_the_guard(place, capsys, monkeypatch):
    kind, name = place.split(".")
    owner = getattr(openai, kind, None) or type(Provider().google()._api_client)
    with monkeypatch.context() as patch:
        original = unguarded(getattr(owner, name))
        patch.setattr(owner, name, lambda *args, **kwargs: original(*args, **kwargs))
        status, said = doctor(capsys)
    assert status == 1
    assert f"bypassed a call of {kind} did not reach the guard (`{name}` is replaced on the class {kind})" in said
    assert doctor(capsys)[0] == 0


def test_doctor_shows_a_client_that_was_warned_of_and_not_a_tracer(capsys, monkeypatch):
    traced = wrapt.FunctionWrapper(SyncAPIClient.request, lambda wrapped, _, args, kwargs: wrapped(*args, **kwargs))
    monkeypatch.setattr(SyncAPIClient, "request", traced)
    assert doctor(capsys)[0] == 0
    client = sdkguard.wrap(skip_the_guard(Provider().google(), GEMINI))
    with warned():
        send(client, GEMINI, sound(GEMINI))
    status, said = doctor(capsys)
    assert (status, "guarded client bypassed" in said, "`_request` is replaced on the client" in said) == (
        1,
        True,
        True,
    )
