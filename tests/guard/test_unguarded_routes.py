"""A guarded client is told once of each route that the guard does not cover, and the route works as it did."""

import asyncio
import importlib
import inspect
import pkgutil
import threading
import warnings

import openai.resources
import pytest
from side_routes import Host, find, finish
from warned import warned
from websockets.sync.server import serve

import sdkguard
from sdkguard.sdks import bypass, unguarded

HELLO = [{"role": "user", "content": "Hi"}]
SESSION = {"session_id": "s1"}
OPENAI_SOCKETS = [
    ("responses.connect", {}, "Responses over WebSocket"),
    ("beta.responses.connect", {}, "Responses over WebSocket"),
    ("realtime.connect", {"model": "m"}, "the Realtime API"),
    ("beta.realtime.connect", {"model": "m"}, "the Realtime API"),
    ("realtime.translations.connect", {"model": "m"}, "the Realtime API"),
    ("live.connect", {}, "the Live API"),
    ("live.forks.connect", SESSION, "the Live API"),
    ("live.sideband.connect", SESSION, "the Live API"),
]
BATCH = {"input_file_id": "f", "endpoint": "/v1/responses", "completion_window": "24h"}
OPENAI_POSTS = [
    ("batches.create", BATCH, "batches"),
    ("conversations.create", {"items": HELLO}, "conversation items"),
    ("conversations.items.create", {"conversation_id": "c", "items": HELLO}, "conversation items"),
    ("decisions.create", {"model": "m", "input": HELLO, "questions": []}, "decisions"),
    ("beta.threads.messages.create", {"thread_id": "t", **HELLO[0]}, "Assistants threads"),
    ("beta.agents.sessions.events.create", {**SESSION, "events": []}, "agent sessions"),
    ("batches.create", {**BATCH, "endpoint": "/v1/embeddings"}, None),
    ("batches.retrieve", {"batch_id": "b"}, None),
    ("batches.cancel", {"batch_id": "b"}, None),
    ("conversations.create", {}, None),
    ("moderations.create", {"input": "Hi"}, None),
]
GOOGLE_POSTS = [
    (False, "batches.create", {"model": "gemini-2.5-flash", "src": [{"contents": "Hi"}]}, "batches"),
    (True, "batches.create", {"model": "gemini-2.5-flash", "src": "gs://bucket/in.jsonl"}, "batches"),
    (False, "decisions.create", {"model": "gemini-2.5-flash", "input": "Hi", "questions": {}}, "decisions"),
    (False, "caches.list", {}, None),
]


def assert_told_once(use, client, route):
    with warned() as found:
        use(client)
    assert found == []
    with warned() as found:
        use(sdkguard.wrap(client))
        use(client)
    expected = f"sdkguard does not guard {route}: what this client sends there goes out as it is."
    assert [(each.category, str(each.message)) for each in found] == [(RuntimeWarning, expected)] * bool(route)


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize(("path", "arguments", "route"), OPENAI_SOCKETS + OPENAI_POSTS)
def test_openai(path, arguments, route, aio):
    host = Host()  # a WebSocket is not opened until it is entered
    assert_told_once(lambda client: finish(find(client, path)(**arguments)), host.openai(aio=aio), route)
    assert host.sent in ([], host.sent[:1] * 3)


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize(("vertex", "path", "arguments", "route"), GOOGLE_POSTS)
def test_google(vertex, path, arguments, route, aio):
    host = Host(lambda body: (200, {}))

    def use(client):
        finish(find(client.aio if aio else client, path)(**arguments))

    assert_told_once(use, host.google(vertex=vertex), route)
    assert len(host.sent) == 3


def test_gemini_live():
    assert_told_once(lambda client: client.aio.live.connect(model="m"), Host().google(), "the Live API")


@pytest.fixture
def echo():
    """The port of a WebSocket server that answers one message."""
    with serve(lambda socket: socket.send(socket.recv()), "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server.socket.getsockname()[1]


def test_interactions_over_websocket(echo):
    async def use(client):
        async with find(client.aio, "interactions.connect")("i1", timeout=2):
            pass

    client = Host().google(base_url=f"http://127.0.0.1:{echo}")
    assert_told_once(lambda client: asyncio.run(use(client)), client, "Interactions over WebSocket")


def test_a_websocket_works_as_before(echo):
    client = sdkguard.wrap(Host().openai(websocket_base_url=f"ws://127.0.0.1:{echo}"))
    with warned() as found, client.realtime.connect(model="m") as connection:
        connection.send({"type": "input_audio_buffer.clear", "event_id": "e1"})
        assert connection.recv().event_id == "e1"
    assert [each.filename for each in found] == [__file__]
    assert "model" in inspect.signature(client.realtime.connect).parameters


def test_once_for_each_family_and_route():
    host = Host()
    client = sdkguard.wrap(host.openai())
    with warned() as found:
        client.batches.create(**BATCH)
        client.with_options(timeout=5).batches.with_raw_response.create(**BATCH)
        client.realtime.connect(model="m")
        with sdkguard.using():
            host.openai().batches.create(**BATCH)
        assert bypass.found() == []  # `doctor` would call it a problem
        sdkguard.reset()
        client.batches.create(**BATCH)
    assert ["batches" in str(each.message) for each in found] == [True, False, True, True]
    assert {each.filename for each in found} == {__file__}


@sdkguard.required
def redact(request):
    pass


def test_a_required_rule_is_named_and_stops_nothing():
    host = Host()
    with pytest.warns(RuntimeWarning, match="Not even your required rules run on it: 'redact'"):
        sdkguard.wrap(host.openai(), rules=[redact]).batches.create(**BATCH)
    assert host.bodies == [BATCH]


def test_a_filter_can_make_the_warning_an_error(failing_open):
    host = Host()
    with warnings.catch_warnings(action="error"), pytest.raises(RuntimeWarning):
        sdkguard.wrap(host.openai()).batches.create(**BATCH)
    assert host.sent == []


def test_the_table_has_every_websocket_of_openai():
    listed = {place for route in unguarded.ROUTES for place in route.sockets}
    names = (each.name for each in pkgutil.walk_packages(openai.resources.__path__, "openai.resources."))
    found = {
        f"{module.__name__}:{name}.connect"
        for module in map(importlib.import_module, names)
        for name, kind in vars(module).items()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and "connect" in vars(kind)
    }
    assert found and found <= listed
