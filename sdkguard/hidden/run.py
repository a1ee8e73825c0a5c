"""Runs one hidden call. Whatever goes wrong becomes a result that the model can read."""

import inspect
from collections.abc import Awaitable
from typing import Any, NamedTuple

from sdkguard import settings
from sdkguard.effects import Flow, Raised, perform
from sdkguard.hidden.registry import Tool
from sdkguard.view import Call


class Outcome(NamedTuple):
    text: str
    fault: str | None = None  # for the event, so without the error's own words


def run(tool: Tool, call: Call, *instance: object) -> Flow[Outcome]:
    import pydantic
    import pydantic_core

    try:
        args, kwargs = tool.bind(call.args)
    except pydantic.ValidationError as error:
        problems = (f"{'.'.join(map(str, each['loc'])) or 'arguments'}: {each['msg']}" for each in error.errors())
        return Outcome(f"Error: invalid arguments. {'; '.join(problems)}", "had invalid arguments")
    except Exception as error:  # a validator of the tool's own
        return _failed(error)

    def invoke() -> Any:
        with settings.inside_a_tool():
            value = tool.function(*instance, *args, **kwargs)
        return _awaited(value) if inspect.isawaitable(value) else value

    try:
        value = yield perform(invoke)
        return Outcome(
            value
            if isinstance(value, str)
            else pydantic_core.to_json(value, serialize_unknown=True, bytes_mode="base64", inf_nan_mode="null").decode()
        )
    except Raised as raised:
        return _failed(raised.error)
    except ValueError as error:  # a result that cannot be written as JSON
        return _failed(error)


async def _awaited(value: Awaitable[Any]) -> Any:
    with settings.inside_a_tool():
        return await value


def _failed(error: Exception) -> Outcome:
    return Outcome(f"Error: {type(error).__name__}: {error}", f"raised {type(error).__name__}")
