"""openai walks every value against every variant of its type, to rename and format fields that these calls lack.

So plain JSON is only copied here. Other parameters, and other items of the history, go through the SDK's walk.

The SDK's own reply objects in a history skip it too. Tuples, generators, subclasses, other pydantic models, a nested
`omit` and items that hold a float do not.
"""

import importlib
import json
import sys
from collections.abc import Iterator
from functools import cache, partial
from types import ModuleType
from typing import Any, get_args

from sdkguard.sdks.fast.dumps import WRITTEN_ALIKE, PlainHistory
from sdkguard.sdks.fast.gate import Gate, SdkDiffers, client_of
from sdkguard.sdks.fast.plain import SCALARS, LeftToSdk, SplitHistory, copied
from sdkguard.sdks.openai.seam import reserve_request_id
from sdkguard.sdks.patching import absence, hook

_WIRES = {"messages": "openai-chat", "input": "openai-responses"}
_MODULES = {  # by history: where it is converted, and where its type is
    "messages": ("chat.completions.completions", "chat.completion_create_params", "CompletionCreateParamsNonStreaming"),
    "input": ("responses.responses", "responses.response_create_params", "ResponseCreateParamsNonStreaming"),
}


def patch(module: ModuleType) -> None:
    hook(module, "maybe_transform", _transform)
    hook(module, "async_maybe_transform", _transform_async)


def status() -> dict[str, str | None]:
    return {wire: _fault(key) for key, wire in _WIRES.items()}


def _fault(key: str) -> str | None:
    resource, types, name = _MODULES[key]
    if absent := absence("openai"):
        return absent
    try:
        patch(module := importlib.import_module(f"openai.resources.{resource}"))
        module.maybe_transform.sdkguard_original  # noqa: B018 - the hook must be in place
        return _gate(key, getattr(importlib.import_module(f"openai.types.{types}"), name)).fault
    except (ImportError, AttributeError):
        return "the SDK converts its parameters elsewhere"


def _transform(original: Any, data: Any, expected_type: Any, *args: Any, **kwargs: Any) -> Any:
    if (ours := _converted(data, expected_type)) is None:
        return original(data, expected_type, *args, **kwargs)
    return ours.joined(original(ours.rest, expected_type, *args, **kwargs)) if ours.rest else ours.body


async def _transform_async(original: Any, data: Any, expected_type: Any, *args: Any, **kwargs: Any) -> Any:
    if (ours := _converted(data, expected_type)) is None:
        return await original(data, expected_type, *args, **kwargs)
    return ours.joined(await original(ours.rest, expected_type, *args, **kwargs)) if ours.rest else ours.body


def _converted(data: Any, expected: Any) -> "_Parameters | None":
    if type(data) is dict:
        for key in _WIRES:
            if key in data and (client := client_of(sys._getframe(2), "_client")) is not None:
                return _gate(key, expected).attempt(client, partial(_Parameters, data, key, expected))
    return None


class _Parameters:
    """A call's parameters, converted but for those in `rest`, which are left to the SDK."""

    def __init__(self, data: dict[str, Any], history: str, expected: Any) -> None:
        self.body: dict[str, Any] = {}
        self.rest: dict[str, Any] = {}
        self._history = history
        self._split: SplitHistory | None = None
        omitted, rewritten = _omitted_types(), _rewritten_keys(expected)
        for key, value in data.items():
            if type(value) in omitted:
                continue
            try:
                if key in rewritten:
                    raise LeftToSdk
                if key == history and type(value) is list:
                    self.body[key] = self._items(value)
                else:
                    self.body[key] = value if type(value) in SCALARS else copied(value)
            except LeftToSdk:
                self.rest[key] = value
        if self.rest:  # the SDK may rename or drop keys, so it must set their order
            self.rest = {key: self.rest.get(key) for key in data if key in self.rest or key in self.body}

    def _items(self, items: list[Any]) -> list[Any] | None:
        try:
            return PlainHistory(copied(items, WRITTEN_ALIKE))
        except LeftToSdk:
            split = SplitHistory(items, _item)
        if not split.rest:
            return PlainHistory(split.joined([]))
        self._split, self.rest[self._history] = split, split.rest
        return None

    def joined(self, rest: dict[str, Any]) -> dict[str, Any]:
        """The whole body, given what the SDK made of `rest`."""
        if self._split is not None:
            self.body[self._history] = self._split.joined(rest[self._history])
        return rest | self.body


def _item(item: Any) -> Any:
    if type(item) is not dict and isinstance(item, sys.modules["openai"].BaseModel):
        try:
            item = _sdk().transform(item, object)  # the SDK's own dump, without the walk over what comes of it
        except Exception:
            raise LeftToSdk from None
    return copied(item, WRITTEN_ALIKE)


def _sdk() -> Any:
    return sys.modules["openai._utils._transform"]


@cache
def _omitted_types() -> frozenset[type]:
    return frozenset({sys.modules["openai"].NotGiven, sys.modules["openai"].Omit})


@cache
def _rewritten_keys(expected: Any) -> frozenset[str]:
    """The parameters in which the SDK renames or formats something."""
    sdk = _sdk()
    return frozenset(
        key
        for variant in get_args(expected) or [expected]
        for key, kind in sdk.get_type_hints(variant, include_extras=True).items()
        if any(isinstance(note, sdk.PropertyInfo) and (note.alias or note.format) for note in _annotations(kind, {}))
    )


@cache
def _gate(key: str, expected: Any) -> Gate:
    return Gate(_WIRES[key], partial(_check, key, expected), reserve_request_id)


def _check(key: str, expected: Any) -> None:
    if key in _rewritten_keys(expected):
        raise SdkDiffers("the SDK renames or formats a field of the history")
    openai, transform = sys.modules["openai"], _sdk().transform
    tool = {"type": "function", "name": "f", "function": {"name": "f", "parameters": {"a_b": [0.5, None]}}}
    data = {"user": None, key: _sample(key), "top_p": openai.NOT_GIVEN, "tools": [tool], "store": openai.Omit()}
    ours = _Parameters(data, key, expected)
    if json.dumps(ours.joined(transform(ours.rest, expected))) != json.dumps(transform(data, expected)):
        raise SdkDiffers("the SDK converts a sample request differently")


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
        {"content": "é", "role": "user", "name": None, "unknown": {"a": [1, True, None, {}]}},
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
