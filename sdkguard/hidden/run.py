"""Runs one hidden call. Whatever goes wrong becomes a result that the model can read.

A model that the tool asks in turn is not offered hidden tools.
"""

import inspect
import types
from collections.abc import Awaitable, Callable, Coroutine, Generator
from contextvars import Context
from functools import partial
from typing import Any, NamedTuple

from sdkguard.config import settings
from sdkguard.config.tool import Tool
from sdkguard.state.effects import TOO_LATE, Flow, Raised, RunTool
from sdkguard.wires.view import Call

NOT_RUN = "Error: this call was not run."


class Outcome(NamedTuple):
    text: str
    fault: str | None = None  # for the event, so without the error's own words


def run(tool: Tool, call: Call, context: Context, is_late: Callable[[], bool], *instance: object) -> Flow[Outcome]:
    """Only our own tools have an `instance`.

    `context` is the caller's from when the call began, since a stream may be read in another one.
    """
    import pydantic
    import pydantic_core

    try:
        args, kwargs = tool.bind(call.args)
    except pydantic.ValidationError as error:
        problems = (f"{'.'.join(map(str, each['loc'])) or 'arguments'}: {each['msg']}" for each in error.errors())
        return Outcome(f"Error: invalid arguments. {'; '.join(problems)}", "had invalid arguments")
    except Exception as error:  # a validator of the tool's own
        return _failed(error)

    own = context.copy()

    def invoke() -> Any:
        with settings.inside_a_tool():
            value = tool.function(*instance, *args, **kwargs)
        return _awaited_in(_awaited_as_tool(value), own) if inspect.isawaitable(value) else value

    try:
        name = None if instance else tool.name
        value = yield RunTool(partial(own.run, invoke), name, _is_async(tool.function), is_late)
        if value is TOO_LATE:
            return Outcome(NOT_RUN, "did not start, since the timeout had run out")
        return Outcome(
            value
            if isinstance(value, str)
            else pydantic_core.to_json(value, serialize_unknown=True, bytes_mode="base64", inf_nan_mode="null").decode()
        )
    except Raised as raised:
        return _failed(raised.error)
    except Exception as error:  # a result that cannot be written as JSON
        return _failed(error)


def _is_async(function: Callable[..., Any]) -> bool:
    """A plain decorator around an `async def` does not count, since it may block."""
    while isinstance(function, partial):
        function = function.func
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


async def _awaited_as_tool(value: Awaitable[Any]) -> Any:
    with settings.inside_a_tool():
        return await value


@types.coroutine
def _awaited_in(coroutine: Coroutine[Any, Any, Any], context: Context) -> Generator[Any, Any, Any]:
    """Awaits the coroutine within `context`. A task would do the same, but only under asyncio."""
    resume: Callable[[Any], Any] = coroutine.send
    value: Any = None
    while True:
        try:
            waits_for = context.run(resume, value)
        except StopIteration as stop:
            return stop.value
        try:
            resume, value = coroutine.send, (yield waits_for)
        except BaseException as error:
            resume, value = coroutine.throw, error


def _failed(error: Exception) -> Outcome:
    return Outcome(f"Error: {type(error).__name__}: {error}", f"raised {type(error).__name__}")
