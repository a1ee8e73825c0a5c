"""Finds the request in the body of a count or a cache, and puts a repaired one back in its place."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sdkguard.flow import purpose
from sdkguard.flow.purpose import Purpose
from sdkguard.wires.gemini_fields import get, snake, spelled
from sdkguard.wires.view import Json, without

_NESTED = "generateContentRequest"
_CACHED = frozenset(map(snake, purpose.CACHE.fields or ()))


class SideCall(NamedTuple):
    purpose: Purpose
    model: str
    body: Json  # in the form of `generateContent`, which is all that rules see
    packed: Callable[[Json], Json] = dict  # makes the route's own body of a repaired `body`
    unread: bool = False  # the route's body holds a second history, which the host ignores and `packed` replaces


def is_side_call(last_step: str) -> bool:
    """`last_step` is the end of the URL's path, as in `gemini-2.5-flash:countTokens`."""
    return last_step.endswith((":countTokens", ":computeTokens", "cachedContents"))


def read_side_call(last_step: str, data: Json, *, vertex: bool) -> SideCall:
    model, _, action = last_step.rpartition(":")
    if action == "computeTokens":
        return SideCall(purpose.LIST_TOKENS, model, data)
    if action != "countTokens":
        # No repair may give up the cache's own settings, such as its lifetime or its encryption key.
        body = {key: value for key, value in data.items() if snake(key) in _CACHED}
        model = str(data.get("model") or "").rpartition("/")[2]
        return SideCall(purpose.CACHE, model, body, partial(_replaced, data, body))
    if isinstance(nested := get(data, _NESTED), dict):
        body = without(nested, "model")
        unread = data.get("contents") not in (None, body.get("contents"))
        return SideCall(purpose.COUNT_GEMINI_REQUEST, model, body, partial(_renested, data, body), unread)
    if vertex:
        return SideCall(purpose.COUNT_VERTEX, model, data)
    return SideCall(purpose.COUNT_GEMINI, model, data, partial(_nested_if_needed, data, model))


def _replaced(holder: Json, old: Json, new: Json) -> Json:
    return without(holder, *(old.keys() - new.keys())) | new


def _renested(data: Json, old: Json, new: Json) -> Json:
    key = spelled(data, _NESTED)
    beside = {"contents": new.get("contents") or []} if "contents" in data else {}
    return {**data, **beside, key: _replaced(data[key], old, new)}


def _nested_if_needed(data: Json, model: str, new: Json) -> Json:
    """The Gemini API counts instructions only inside a whole request, and a repair may have moved some there."""
    if get(new, "systemInstruction") is None or get(data, "systemInstruction") is not None:
        return new
    return {_NESTED: {"model": f"models/{model}", **new}}
