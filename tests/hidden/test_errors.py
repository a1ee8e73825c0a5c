"""An error says which hidden tools had run, whichever layer raises it. Closing a connection may fail too."""

import asyncio
import contextlib
import inspect
import json

import openai
import pydantic
import pytest
from conversations import CHAT, KEY, spell
from hidden.app import GPT, NATIVE, REASONER, STEPS, WIRES, App, each, hiding, sync_and_async, whole_and_streamed

from sdkguard.sdks.http import httpx_of
from sdkguard.testing import Provider, call, cut_off, error, stream_error

READ = call("read", key="private")
OPENING = "sdkguard: hidden tools had already run, and a retry may run them again: "
ONCE = [f"{OPENING}read (1 call)."]


def notes(failure):
    return [note for note in getattr(failure, "__notes__", ()) if "hidden tools had" in note]


def failure_of(app):
    try:
        app.say("Check.")
    except Exception as failure:
        return failure
    pytest.fail("the call did not fail")


def tamper(app, change):
    """Passes each response of the app's host through `change`, with the HTTP library and the request's number."""
    if app.target.is_googles:
        http = app.client._api_client._async_httpx_client if app.aio else app.client._api_client._httpx_client
    else:
        http = app.client._client
    respond = http._transport.handler

    def handler(request):
        response = respond(request)
        change(response, httpx_of(http), len(app.provider.requests))
        return response

    http._transport.handler = handler


def faulty(response, httpx, *, breaks=False, closes=True):
    chunks = list(response.stream)

    class Body(httpx.SyncByteStream, httpx.AsyncByteStream):
        finalised = False

        def __iter__(self):
            try:
                yield from chunks[: len(chunks) // 2] if breaks else chunks
                if breaks:
                    raise httpx.ReadError("reset")
            finally:
                self.finalised = True

        async def __aiter__(self):
            with contextlib.closing(iter(self)) as each:
                for chunk in each:
                    yield chunk

        def close(self):
            if not closes:
                raise httpx.CloseError("stuck")

        async def aclose(self):
            self.close()

    response.stream = Body()
    return response.stream


@each(*WIRES)
@whole_and_streamed
@sync_and_async
def test_a_later_refusal_names_the_tools_that_started(target, stream, aio):
    def read(key: str):
        return "classified"

    async def write(key: str):
        raise OSError("half written")

    script = [[READ, call("write", key="b"), call("read", wrong=1)], READ, error(401)]
    app = App(target, script, guard={"tools": [read, write]}, stream=stream, aio=aio)
    assert failure_of(app).__notes__ == [f"{OPENING}read (2 calls), write (1 call)."]


@each(*WIRES)
@whole_and_streamed
@sync_and_async
@pytest.mark.parametrize("fault", ["unreachable", "broken"])
def test_a_later_connection_error_has_the_note(target, stream, aio, fault):
    def change(response, httpx, number):
        if number > 1 and fault == "unreachable":
            raise httpx.ConnectError("refused")
        faulty(response, httpx, breaks=number > 1)

    app = hiding(target, lambda request: "Word " * 40 if request.answered else READ, stream=stream, aio=aio)
    tamper(app, change)
    failure = failure_of(app)
    assert type(failure).__name__ in ("APIConnectionError", "ConnectError", "ReadError")
    assert notes(failure) == ONCE


@each(GPT, NATIVE, STEPS)
@sync_and_async
def test_an_error_inside_a_stream_has_the_note(target, aio):
    app = hiding(target, [READ, ["So far", stream_error("Overloaded.")]], stream=True, aio=aio)
    failure = failure_of(app)
    assert ("Overloaded." in str(failure), app.heard_text, notes(failure)) == (True, "So far", ONCE)


class Tide(pydantic.BaseModel):
    height: float


async def settled(value):
    return await value if inspect.isawaitable(value) else value


@whole_and_streamed
@sync_and_async
@pytest.mark.parametrize("way", ["models", "chat"])
def test_the_note_counts_every_request_of_automatic_function_calling(stream, aio, way):
    def look() -> str:
        """Look around."""
        return "sea"

    both = [READ, call("look")]
    # Older releases run only the calls of a stream's last chunk.
    app = hiding(NATIVE, Provider([both, both, error(401)], spread_calls=False))
    client, config = app.client.aio if aio else app.client, {"tools": [look]}

    async def main():
        if way == "chat":
            chat = client.chats.create(model=NATIVE.model, config=config)
            got = (chat.send_message_stream if stream else chat.send_message)("Check.")
        else:
            method = client.models.generate_content_stream if stream else client.models.generate_content
            got = method(model=NATIVE.model, contents="Check.", config=config)
        got = await settled(got)
        return [chunk async for chunk in got] if aio and stream else list(got)

    with pytest.raises(Exception, match="401") as raised:
        asyncio.run(main())
    assert notes(raised.value) == [f"{OPENING}read (2 calls)."]


@each(GPT, REASONER)
@sync_and_async
@pytest.mark.parametrize("way", ["parse", "raw", "helper"])
@pytest.mark.parametrize("answer", ['{"height": "high"}', ['{"height": 1', cut_off()]], ids=["invalid", "cut-off"])
def test_an_error_of_the_sdks_parser_has_the_note(target, aio, way, answer):
    app = hiding(target, [READ, answer], aio=aio)
    is_chat = target.wire == CHAT
    resource = app.client.chat.completions if is_chat else app.client.responses
    if way == "raw" and not hasattr(resource.with_raw_response, "parse"):
        pytest.skip("this release has no raw parse")
    final = "get_final_completion" if is_chat else "get_final_response"
    arguments = {"model": target.model, KEY[target.wire]: spell(target.wire, [("user", "Check.")])}
    arguments["response_format" if is_chat else "text_format"] = Tide

    async def main():
        if way == "parse":
            await settled(resource.parse(**arguments))
        elif way == "raw":
            (await settled(resource.with_raw_response.parse(**arguments))).parse()
        elif aio:
            async with resource.stream(**arguments) as stream:
                await getattr(stream, final)()
        else:
            with resource.stream(**arguments) as stream:
                getattr(stream, final)()

    with pytest.raises((pydantic.ValidationError, openai.LengthFinishReasonError, RuntimeError)) as raised:
        asyncio.run(main())
    assert notes(raised.value) == ONCE


@each(*WIRES)
def test_a_call_that_is_cancelled_inside_a_tool_has_the_note(target):
    limits = []

    async def read(key: str):
        limits[0].reschedule(0)
        await asyncio.Event().wait()

    app = App(target, [READ], guard={"tools": [read]}, aio=True)
    app.history = spell(target.wire, [("user", "Check.")])

    async def main():
        async with asyncio.timeout(None) as limit:
            limits.append(limit)
            await app.get_async()

    with pytest.raises(TimeoutError) as raised:
        asyncio.run(main())
    assert notes(raised.value.__cause__) == ONCE


@each(*WIRES)
@whole_and_streamed
def test_there_is_no_note_for_an_earlier_calls_tools_or_for_our_own(target, stream):
    script = [READ, "Done.", call("context_status"), error(401)]
    app = hiding(target, script, guard={"compress": True}, stream=stream)
    app.say("First.")
    assert notes(failure_of(app)) == []
    assert "round 1, call 1: context_status ran" in app.messages("hidden-tool")


@each(GPT, REASONER)
@sync_and_async
def test_a_body_is_finalised_although_closing_its_connection_raises(target, aio):
    app, bodies = App(target, [json.dumps(list(range(200)))], stream=True, aio=aio), []
    app.history = spell(target.wire, [("user", "Check.")])
    tamper(app, lambda response, httpx, _: bodies.append(faulty(response, httpx, closes=False)))

    async def main():
        stream = await settled(app.begin())
        await anext(stream) if aio else next(stream)
        assert not bodies[0].finalised
        with pytest.raises(Exception, match="stuck"):
            await settled(stream.close())
        for _ in range(20):  # older releases of httpx leave their inner generator to the loop's finaliser
            await asyncio.sleep(0)
        assert bodies[0].finalised

    asyncio.run(main())


@each(GPT, REASONER)
@sync_and_async
def test_a_hidden_round_whose_connection_will_not_close_does_not_cost_the_answer(target, aio):
    app = hiding(target, [READ, "Done."], stream=True, aio=aio)
    tamper(app, lambda response, httpx, number: faulty(response, httpx, closes=number > 1))
    assert (app.say("Check.").text, app.vault.asked) == ("Done.", ["private"])


@each(GPT, REASONER)
def test_a_connection_that_will_not_close_does_not_hide_why_the_stream_broke(target):
    app = App(target, ["Word " * 40], stream=True)
    tamper(app, lambda response, httpx, _: faulty(response, httpx, breaks=True, closes=False))
    failure = failure_of(app)
    assert str(failure.__cause__ or failure) == "reset"
