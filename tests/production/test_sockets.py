"""Faults on real sockets: the caller gets what the bare SDK gives, nothing leaks, and no hidden tool runs twice."""

import asyncio
import gc
from functools import cache

import openai
import pytest
from canned import TLS, http_of_google, http_of_openai
from conversations import CHAT, GEMINI, RESPONSES, begin, connect, send, spell, text_of
from google import genai
from sockets import HANG_UP, RESET, STALL, Server, chunk, head, whole

import sdkguard
from sdkguard.testing import Provider, call, say

TIMEOUT = 0.25
CLIENTS = pytest.mark.parametrize(
    ("wire", "how"),
    [(CHAT, "sync"), (CHAT, "async"), (RESPONSES, "sync"), (RESPONSES, "async")]
    + [(GEMINI, how) for how in ("sync", "async", "aiohttp")],
)


@cache
def reply_bytes(wire, stream, hidden=False):
    provider = Provider([call("note") if hidden else [say("Vid Åland "), say("är det lågvatten.")]])
    send(connect(provider, wire), wire, spell(wire, [("user", "Hi.")]), stream=stream)
    content = provider.requests[0].response
    return content.replace(b"\\u00e4", "ä".encode())


def kind(stream):
    return "text/event-stream" if stream else "application/json"


def good(wire, stream, hidden=False, **more):
    return whole(reply_bytes(wire, stream, hidden), kind=kind(stream), **more)


def partial(wire, stream, ending):
    """The reply up to the middle of a character in its second piece of text."""
    content = reply_bytes(wire, stream)
    return [head(kind=kind(stream)), chunk(content[: content.index("ä".encode()) + 1]), ending]


def client_for(url, wire, how, *, timeout=20.0, retries=0):
    if wire != GEMINI:
        http = http_of_openai()
        made, pool = (openai.OpenAI, http.Client) if how == "sync" else (openai.AsyncOpenAI, http.AsyncClient)
        return made(api_key=url, base_url=url, max_retries=retries, timeout=timeout, http_client=pool(verify=TLS))
    options = {
        "base_url": url,
        "timeout": int(timeout * 1000),
        "retry_options": {"attempts": retries + 1, "initial_delay": 0.001, "max_delay": 0.001, "jitter": 0.001},
        "client_args": {"verify": TLS},
        "async_client_args": {"verify": TLS, "ssl": TLS},
    }
    if how == "async":
        options["httpx_async_client"] = http_of_google().AsyncClient(verify=TLS)
    return genai.Client(api_key=url, http_options=options)


async def shut(client):
    await (client.aio.aclose() if isinstance(client, genai.Client) else client.close())


def outcome(server, client, wire, how, stream):
    """The text that arrived and the type of the exception that ended it, once every connection is seen closed."""
    chunks, history = [], spell(wire, [("user", "Hi.")])

    async def run():
        try:
            reply = await begin(client, wire, history, stream=stream, aio=True)
            if not stream:
                return reply
            async for each in reply:
                chunks.append(each)
        finally:
            closed.append(await asyncio.to_thread(server.all_closed))
            await shut(client)

    closed, reply, ended = [], None, None
    try:
        if how != "sync":
            reply = asyncio.run(run())
        elif stream:
            chunks.extend(begin(client, wire, history, stream=True))
        else:
            reply = begin(client, wire, history)
    except Exception as error:
        ended = error
    assert closed[0] if closed else server.all_closed()
    return text_of(wire, chunks if reply is None else reply), type(ended)


FAULTS = {
    "reset before the reply": lambda wire, stream: [[RESET]],
    "reset within a character": lambda wire, stream: [partial(wire, stream, RESET)],
    "hang-up within a character": lambda wire, stream: [partial(wire, stream, HANG_UP)],
    "clean end within a character": lambda wire, stream: [partial(wire, stream, chunk(b""))],
    "stall within the reply": lambda wire, stream: [partial(wire, stream, STALL)],
    "gzip": lambda wire, stream: [good(wire, stream, zipped=True)],
    "an HTML error page": lambda wire, stream: [whole(b"<h1>Bad Gateway</h1>", 502, "text/html")],
    "429 and 500, retried by the SDK": lambda wire, stream: [
        *(whole(b'{"error":{"message":"Later."}}', status, retry_after_ms=1) for status in (429, 500)),
        good(wire, stream),
    ],
}


@pytest.mark.slow
@CLIENTS
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("fault", FAULTS)
def test_the_caller_gets_what_the_bare_sdk_gives(wire, how, stream, fault):
    def run(wrap):
        with Server(*FAULTS[fault](wire, stream)) as server:
            patience = {"timeout": TIMEOUT} if "stall" in fault else {"retries": 2 * ("retried" in fault)}
            return outcome(
                server, wrap(client_for(server.url, wire, how, **patience)), wire, how, stream
            ), server.bodies

    ((text, error), bodies), guarded = run(lambda client: client), run(sdkguard.wrap)
    if error is UnicodeDecodeError and stream and wire != GEMINI:
        error = openai.APIConnectionError  # the bare SDK stumbles over the cut, and the guard names it
    assert guarded == ((text, error), bodies)


def with_tool(client, runs):
    def note() -> str:
        """Read the note."""
        runs.append(1)
        return "x"

    return sdkguard.wrap(client, tools=[note])


@pytest.mark.slow
@CLIENTS
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    "fault", ["reset before the reply", "reset within a character", "429 and 500, retried by the SDK"]
)
def test_a_fault_in_a_later_round_is_the_sdks_and_the_tool_ran_once(wire, how, stream, fault):
    replies, runs, retries = FAULTS[fault](wire, stream), [], 2 * ("retried" in fault)
    with Server(*replies) as server:
        expected = outcome(server, client_for(server.url, wire, how, retries=retries), wire, how, stream)
    with Server(good(wire, stream, hidden=True), *replies) as server:
        client = with_tool(client_for(server.url, wire, how, retries=retries), runs)
        assert outcome(server, client, wire, how, stream) == expected
    assert runs == [1]


@pytest.mark.slow
@CLIENTS
@pytest.mark.parametrize("stream", [False, True])
def test_a_stall_between_rounds_ends_in_the_sdks_timeout(wire, how, stream):
    with Server([STALL]) as server:
        _, expected = outcome(server, client_for(server.url, wire, how, timeout=TIMEOUT), wire, how, stream)
    with Server(good(wire, stream, hidden=True), [STALL]) as server:
        client = with_tool(client_for(server.url, wire, how, timeout=2 * TIMEOUT), [])
        assert outcome(server, client, wire, how, stream)[1] is expected is not type(None)


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
@pytest.mark.parametrize("leave", ["close", "abandon"])
@pytest.mark.parametrize("rounds", [1, 2])
def test_leaving_a_stream_closes_its_connection(wire, leave, rounds):
    with Server(*[good(wire, True, hidden=True)] * (rounds - 1), partial(wire, True, STALL)) as server:
        client = with_tool(client_for(server.url, wire, "sync"), [])
        stream = begin(client, wire, spell(wire, [("user", "Hi.")]), stream=True)
        while not text_of(wire, [next(stream)]):
            pass
        if leave == "close":
            stream.close()
        else:
            del stream
            gc.collect()
        assert server.all_closed()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wire", "how"), [(CHAT, "async"), (RESPONSES, "async"), (GEMINI, "async"), (GEMINI, "aiohttp")]
)
def test_cancelling_at_each_turn_of_the_loop_leaves_nothing_behind(wire, how):
    # httpx before 2 keeps a connection if it is cancelled while it waits for that connection's lock, bare or guarded.
    closes = how == "aiohttp" or (http_of_google() if wire == GEMINI else http_of_openai()).__name__ == "httpx2"

    async def converse(client):
        stream = await begin(client, wire, spell(wire, [("user", "Hi.")]), stream=True, aio=True)
        async for _ in stream:
            pass

    async def cancel_after(turns):
        """Returns whether the call had come as far as it can."""
        runs = []
        with Server(good(wire, True, hidden=True), partial(wire, True, STALL)) as server:
            client = with_tool(client_for(server.url, wire, how), runs)
            task = asyncio.create_task(converse(client))
            for _ in range(turns):
                await asyncio.sleep(0.001 if _ % 4 == 3 else 0)
            far_enough = server.stalled.is_set()
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
            del task
            if closes and server.bodies and not await asyncio.to_thread(server.all_closed):
                pytest.fail(f"a connection was left open when cancelled after {turns} turns")
            await shut(client)
        assert len(runs) <= 1
        for _ in range(500):  # the loop closes the HTTP library's generators in tasks of its own
            if len(asyncio.all_tasks()) > 1:
                await asyncio.sleep(0.001)
        assert asyncio.all_tasks() == {asyncio.current_task()}
        return far_enough

    async def every_turn():
        turns = 0
        while not await cancel_after(turns):
            turns += 1 + turns // 60
        await cancel_after(turns + 30)

    asyncio.run(every_turn())
