"""openai walks every item against every variant of its type, to rename and format fields that no history has.

So plain JSON items are only copied here. The others go through the SDK's walk, with the rest of the parameters.
"""

import importlib
import json
import sys
from collections.abc import Iterator
from functools import cache, partial, update_wrapper
from types import ModuleType
from typing import Any, get_args

from sdkguard.sdks.fast.gate import Differs, Gate, client_of
from sdkguard.sdks.fast.plain import Split, Unknown, copied
from sdkguard.sdks.patching import absence

_WIRES = {"messages": "openai-chat", "input": "openai-responses"}
_MODULES = {  # by history: where it is converted, and where its type is
    "messages": ("chat.completions.completions", "chat.completion_create_params", "CompletionCreateParamsNonStreaming"),
    "input": ("responses.responses", "responses.response_create_params", "ResponseCreateParamsNonStreaming"),
}


def patch(module: ModuleType) -> None:
    for name, hook in (("maybe_transform", _transform), ("async_maybe_transform", _transform_async)):
        if (found := getattr(module, name, None)) is not None:
            original = getattr(found, "sdkguard_original", found)  # a reloaded sdkguard takes over
            hooked: Any = update_wrapper(partial(hook, original), original)
            hooked.sdkguard_original = original
            setattr(module, name, hooked)


def status() -> dict[str, str | None]:
    return {wire: _fault(key) for key, wire in _WIRES.items()}


def _fault(key: str) -> str | None:
    resource, types, name = _MODULES[key]
    if absent := absence("openai"):
        return absent
    try:
        importlib.import_module(f"openai.resources.{resource}").maybe_transform  # noqa: B018 - it must be there
        return _gate(key, getattr(importlib.import_module(f"openai.types.{types}"), name)).fault
    except (ImportError, AttributeError):
        return "the SDK converts its parameters elsewhere"


def _transform(original: Any, data: Any, expected_type: Any, *args: Any, **kwargs: Any) -> Any:
    key, split = _split(data, expected_type)
    if split is None:
        return original(data, expected_type, *args, **kwargs)
    return _joined(original({**data, key: split.rest}, expected_type, *args, **kwargs), key, split)


async def _transform_async(original: Any, data: Any, expected_type: Any, *args: Any, **kwargs: Any) -> Any:
    key, split = _split(data, expected_type)
    if split is None:
        return await original(data, expected_type, *args, **kwargs)
    return _joined(await original({**data, key: split.rest}, expected_type, *args, **kwargs), key, split)


def _split(data: Any, expected: Any) -> tuple[str, Split | None]:
    if type(data) is dict:
        for key in _WIRES:
            if type(data.get(key)) is list and (client := client_of(sys._getframe(2), "_client")) is not None:
                return key, _gate(key, expected).attempt(client, partial(Split, data[key], _item))
    return "", None


def _joined(body: Any, key: str, split: Split) -> Any:
    body[key] = split.joined(body[key])
    return body


def _item(item: Any) -> Any:
    if type(item) is dict:
        return copied(item)
    if not isinstance(item, sys.modules["openai"].BaseModel):
        raise Unknown
    try:
        return _sdk().transform(item, object)  # the SDK's own dump, without the walk over what comes of it
    except Exception:
        raise Unknown from None


def _sdk() -> Any:
    return sys.modules["openai._utils._transform"]


@cache
def _gate(key: str, expected: Any) -> Gate:
    return Gate(_WIRES[key], partial(_check, key, expected))


def _check(key: str, expected: Any) -> None:
    sdk = _sdk()
    for note in _annotations(sdk.get_type_hints(expected, include_extras=True)[key], {}):
        if isinstance(note, sdk.PropertyInfo) and (note.alias or note.format):
            raise Differs("the SDK renames or formats a field of the history")
    items = _sample(key)
    split = Split(items, _item)
    ours = _joined(sdk.transform({key: split.rest}, expected), key, split)
    if json.dumps(ours) != json.dumps(sdk.transform({key: items}, expected)):
        raise Differs("the SDK converts a sample history differently")


def _annotations(kind: Any, seen: dict[int, Any]) -> Iterator[Any]:
    """Everything that a type is made of."""
    if id(kind) not in seen:
        seen[id(kind)] = kind
        yield kind
        sdk = _sdk()
        fields = sdk.get_type_hints(kind, include_extras=True) if sdk.is_typeddict(kind) else {}
        for inner in (*fields.values(), *get_args(kind)):
            yield from _annotations(inner, seen)


def _sample(key: str) -> list[Any]:
    openai = sys.modules["openai"]
    call = {"name": "f", "arguments": "{}"}
    items: list[Any] = [
        {"content": "é", "role": "user", "name": None, "unknown": {"a": [1, 2.0, True, None, {}]}},
        {"role": "user", "content": ({"type": "text", "text": ""},), "name": openai.NOT_GIVEN},
        openai.BaseModel.construct(role="assistant", content=None),
    ]
    if key == "messages":
        return [
            *items,
            {"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]},
            {"role": "assistant", "content": None, "tool_calls": [{"id": "1", "type": "function", "function": call}]},
            {"role": "tool", "tool_call_id": "1", "content": [{"type": "text", "text": "a"}]},
        ]
    return [
        *items,
        {"role": "user", "content": [{"type": "input_image", "image_url": "data:,"}]},
        {"type": "reasoning", "id": "rs", "summary": [], "encrypted_content": "a"},
        {"type": "function_call", "call_id": "1", **call},
        {"type": "function_call_output", "call_id": "1", "output": "a"},
    ]
