"""From a Python function to a declaration, and from a call to its result."""

import asyncio
import contextvars
import datetime
import enum
import functools
import json
import threading
from typing import Annotated, Literal

import pydantic
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, send, spell
from hidden.app import GPT, NATIVE, WIRES, App, Vault, each, hiding, sync_and_async, whole_and_streamed

import sdkguard
from sdkguard.hidden.describe import describe
from sdkguard.testing import Provider, call

READ = call("read", key="a")
user = contextvars.ContextVar("user", default="nobody")


def result_of(tool, made, target=GPT, **more):
    app = App(target, [made, "Done."], guard={"tools": [tool]}, **more)
    assert app.say("Check.").text == "Done."
    [result] = app.sent_results()
    return result


@each(*WIRES)
def test_the_declaration_comes_from_the_hints_and_the_docstring(target):
    def tide(port: Annotated[str, pydantic.Field(description="Its name.")], unit: Literal["m", "ft"] = "m") -> str:
        """Look up high water.

        Times are local.
        """

    app = App(target, [], guard={"tools": [tide]})
    app.say("Check.")
    properties = {
        "port": {"description": "Its name.", "type": "string"},
        "unit": {"default": "m", "enum": ["m", "ft"], "type": "string"},
    }
    schema = {"properties": properties, "required": ["port"], "type": "object"}
    named = {"name": "tide", "description": "Look up high water.\n\nTimes are local."}
    assert app.provider.requests[0].body["tools"] == [
        {
            CHAT: {"type": "function", "function": {**named, "parameters": schema}},
            RESPONSES: {"type": "function", **named, "parameters": schema, "strict": False},
            INTERACTIONS: {"type": "function", **named, "parameters": schema},
            GEMINI: {"functionDeclarations": [{**named, "parametersJsonSchema": schema}]},
        }[target.wire]
    ]


class Side(enum.Enum):
    PORT = "port"


class Ship(pydantic.BaseModel):
    name: str
    due: datetime.date


@each(GPT, NATIVE)
def test_arguments_arrive_as_their_declared_types(target):
    got = []

    def berth(ship: Ship, /, side: Side, model_config: int, *, _note=None, draft: float = pydantic.Field(2, gt=0)):
        got.extend([ship, side, model_config, _note, draft])

    made = call("berth", ship={"name": "Iona", "due": "2026-01-02"}, side="port", model_config=3.0)
    assert result_of(berth, made, target) == "null"
    assert got == [Ship(name="Iona", due=datetime.date(2026, 1, 2)), Side.PORT, 3, None, 2]


def test_what_a_partial_has_fixed_is_not_the_models_to_give():
    def read(owner: str, key: str, vault: str):
        return f"{owner} {key} {vault}"

    tool = functools.partial(read, "ann", vault="main")
    assert result_of(tool, READ) == "ann a main"
    refused = "Error: invalid arguments. vault: Extra inputs are not permitted"
    assert result_of(tool, call("read", key="a", vault="other")) == refused


def logged(function):
    return functools.wraps(function)(lambda *args, **kwargs: function(*args, **kwargs))


@pytest.mark.parametrize("decorate", [logged, functools.cache])
def test_a_decorator_does_not_hand_the_model_what_a_partial_has_fixed(decorate):
    def read(key: str, owner: str):
        """Read a note."""
        return f"{owner} {key}"

    tool = decorate(functools.partial(read, owner="ann"))
    assert result_of(tool, READ) == "ann a"
    refused = "Error: invalid arguments. owner: Extra inputs are not permitted"
    assert result_of(tool, call("read", key="a", owner="bob")) == refused
    assert (describe(tool).name, describe(tool).declaration["description"]) == ("read", "Read a note.")


def test_hints_that_the_model_does_not_need_are_not_evaluated():
    def read(session: "Session", key: "Annotated[str, 'a key']") -> "Decimal":  # noqa: F821
        return f"{session} {key}"

    assert result_of(functools.partial(read, "open"), READ) == "open a"


@each(*WIRES)
def test_a_default_that_is_no_json_still_applies(target):
    def read(key: str, most: float = float("inf"), span: tuple[float, float] = (0, float("inf"))):
        return f"{most}"

    assert "inf" in result_of(read, READ, target)
    json.dumps(describe(read).declaration, allow_nan=False)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({"at": datetime.date(2026, 1, 2), "depth": float("nan")}, '{"at":"2026-01-02","depth":null}'),
        (Ship(name="Iona", due="2026-01-02"), '{"name":"Iona","due":"2026-01-02"}'),
        ("", ""),
        ({"raw": b"\xff"}, '{"raw":"_w=="}'),
    ],
)
def test_a_result_is_text_or_json(value, text):
    def read(key):
        return value

    assert result_of(read, READ) == text


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        ("{}", "key: Field required"),
        ('{"key": [1]}', "key: Input should be a valid string"),
        ("[]", "arguments: Input should be an object"),
        ('{"key": "a', "arguments: Invalid JSON: EOF while parsing a string at line 1 column 10"),
    ],
)
def test_bad_arguments_are_explained_to_the_model_and_the_tool_does_not_run(arguments, problem):
    app = hiding(GPT, [READ.with_options(arguments=arguments), "Done."])
    assert app.say("Check.").text == "Done."
    assert (app.sent_results(), app.vault.asked) == ([f"Error: invalid arguments. {problem}"], [])
    assert "round 1, call 1: read had invalid arguments" in app.messages("hidden-tool")


@each(*WIRES)
@sync_and_async
def test_a_tool_that_raises_gives_the_model_an_error_and_the_event_only_its_type(target, aio):
    def read(key: str):
        raise LookupError("no such note")

    app = App(target, [READ, "Done."], guard={"tools": [read]}, aio=aio, stream=aio)
    assert (app.say("Check.").text, app.sent_results()) == ("Done.", ["Error: LookupError: no such note"])
    assert "round 1, call 1: read raised LookupError" in app.messages("hidden-tool")
    assert "no such note" not in str(app.events)
    if target == NATIVE:
        assert list(app.sent()[-1]["parts"][0]["functionResponse"]["response"]) == ["error"]


def test_an_interrupt_inside_a_tool_is_the_callers():
    def read(key: str):
        raise KeyboardInterrupt

    app = App(GPT, [READ], guard={"tools": [read]})
    with pytest.raises(KeyboardInterrupt):
        app.say("Check.")
    assert len(app.provider.requests) == 1


def test_a_tool_that_changes_its_arguments_does_not_change_the_history():
    def read(query):
        query["keys"].clear()

    app = App(NATIVE, [call("read", query={"keys": [1]})], guard={"tools": [read]})
    app.say("Check.")
    assert app.sent_calls()[0].args == {"query": {"keys": [1]}}


def whose(is_async):
    def read(key: str):
        name = user.get()
        user.set("changed")
        return name

    async def read_async(key: str):
        await asyncio.sleep(0)
        return read(key)

    return functools.wraps(read)(read_async) if is_async else read


@each(GPT, NATIVE)
@sync_and_async
@pytest.mark.parametrize("is_async", [False, True], ids=["def", "async-def"])
def test_either_kind_of_tool_runs_on_either_client_and_sees_the_callers_context(target, aio, is_async):
    def main():
        user.set("ann")
        return result_of(whose(is_async), READ, target, aio=aio), user.get()

    assert contextvars.copy_context().run(main) == ("ann", "ann")


@sync_and_async
@pytest.mark.parametrize("is_async", [False, True], ids=["def", "async-def"])
def test_a_stream_that_is_read_elsewhere_runs_tools_in_the_context_that_opened_it(aio, is_async):
    app = App(GPT, [READ], guard={"tools": [whose(is_async)]}, stream=True, aio=aio)
    app.history = spell(CHAT, [("user", "Check.")])

    async def main():  # a running loop is also what a sync client meets in a notebook
        user.set("ann")
        stream = await app.begin() if aio else app.begin()
        user.set("bob")
        return [chunk async for chunk in stream] if aio else list(stream)

    asyncio.run(main())
    assert app.sent_results() == ["ann"]


@each(*WIRES)
@whole_and_streamed
def test_a_sync_tool_leaves_the_event_loop_free(target, stream):
    loops = []

    def read(key: str):
        turned = threading.Event()
        loops[0].call_soon_threadsafe(turned.set)
        return turned.wait(10)

    app = App(target, [READ], guard={"tools": [read]}, stream=stream, aio=True)
    app.history = spell(target.wire, [("user", "Check.")])

    async def main():
        loops.append(asyncio.get_running_loop())
        await app.get_async()

    asyncio.run(main())
    assert app.sent_results() == ["true"]


def test_a_model_that_a_tool_asks_is_not_offered_hidden_tools():
    provider = Provider([READ, "Inner.", "Outer."])
    client = provider.openai()

    def read(key: str):
        return send(client, CHAT, spell(CHAT, [("user", key)])).choices[0].message.content

    reply = send(sdkguard.wrap(client, tools=[read]), CHAT, spell(CHAT, [("user", "Check.")]))
    assert reply.choices[0].message.content == "Outer."
    assert ["tools" in exchange.body for exchange in provider.requests] == [True, False, True]


def test_the_callers_tools_are_not_changed():
    tools = [{"type": "function", "function": {"name": "look"}}]
    before = json.dumps(tools)
    app = hiding(GPT, [READ], tools=tools)
    app.say("Check.")
    assert [tool["function"]["name"] for tool in app.provider.requests[1].body["tools"]] == ["look", "read"]
    assert json.dumps(tools) == before


def generator():
    yield


def variadic(*keys): ...


def opaque(lock: threading.Thread): ...


@pytest.mark.parametrize(
    ("tools", "kind", "words"),
    [
        ([lambda: 1], ValueError, "needs a __name__"),
        ([generator], TypeError, "generator is a generator"),
        ([variadic], TypeError, r"cannot describe variadic to a model: it takes \*keys"),
        ([opaque], TypeError, "cannot describe opaque to a model: .*Thread"),
        ([Vault().read, Vault().read], ValueError, "two hidden tools are named 'read'"),
    ],
)
def test_a_function_that_cannot_be_a_tool_is_refused_at_once(tools, kind, words):
    with pytest.raises(kind, match=words):
        sdkguard.wrap(Provider().openai(), tools=tools)
