"""Changes all the text that a model reads in a request, and nothing that a server acts on.

This is how secrets are masked, so every string is text unless it is known to be something else.
What does not change stays the very same object.
"""

import json
import operator
import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from sdkguard.wires.content import TEXT_TYPES
from sdkguard.wires.values import is_json, is_scalar, plain, sendable
from sdkguard.wires.view import Json, mapping

Change: TypeAlias = Callable[[str], str]
# How a field is read. From `structure` on, these are the methods of `TextMap`.
Reading: TypeAlias = Literal[
    "kept", "label", "setting", "structure", "data", "arguments", "content", "result", "variables"
]
Fields: TypeAlias = Mapping[tuple[str, str], Reading]  # by the type or role of what holds the field, and its name

# Fields are named in snake_case here. A label is kept if it is a string, and searched if it is an object.
# So is a setting, but only in media and in objects without a type: in an unknown kind of item it could be text.
_LABEL = re.compile(
    r"(.*_)?(id|type|url|uri|signature)|encrypted_.*|role|name|namespace|server_(label|name)|status|phase|created_by"
    r"|file_data"
)
_SETTINGS = ("detail", "format", "resolution", "language", "outcome", "scheduling", "version", "json_path")
_READINGS: dict[str, Reading] = {
    **dict.fromkeys(("tools", "urls", "file_ids", "extra_content", "cache_control"), "kept"),
    **dict.fromkeys(("media_resolution", "video_metadata", "prompt_cache_breakpoint"), "kept"),
    **dict.fromkeys(("args", "response", "input", "env", "attributes"), "data"),
    **dict.fromkeys(_SETTINGS, "setting"),
    "arguments": "arguments",
    "content": "content",
    "variables": "variables",
}
_TEXT_PART = {"type", "text", "annotations", "logprobs", "cache_control", "prompt_cache_breakpoint"}
_MEDIA = re.compile(r"(input_)?(image|audio|video|file|document)(_url)?|computer_screenshot")
_SOURCES = ("image_url", "file_id", "file_data", "file_url", "data", "uri")
_ENCODED = ("base64", "reasoning.encrypted", "redacted_thinking")  # types whose `data` is not text
_SIGNED = ("reasoning.text", "thinking")  # types whose signature covers their text
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')


class TextMap:
    """One `change`, for each way in which JSON holds text. `fields` has a wire's exceptions."""

    def __init__(self, change: Change, fields: Fields, *, takes_data: bool) -> None:
        self._change, self._fields, self._takes_data = change, fields, takes_data

    def structure(self, value: Any) -> Any:
        """JSON whose keys the API defines: an item, a part, an action."""
        if not isinstance(value, dict):
            return self._other(value, self.structure)
        kind = str(value.get("type") or value.get("role"))
        if kind in _SIGNED and value.get("signature"):
            return value
        return _with_values(value, [self._field(value, kind, key) for key in value])

    def data(self, value: Any) -> Any:
        """JSON that an application or a model made up. Its keys are text too."""
        if not isinstance(value, dict):
            return self._other(value, self.data)
        keys, members = [self.data(key) for key in value], [self.data(member) for member in value.values()]
        if _same(keys, value):
            return _with_values(value, members)
        mapped: Json = {}
        for key, member in zip(keys, members, strict=True):
            name = key if isinstance(key, str) else json.dumps(key)
            while name in mapped:  # two keys with one mask must not cost a value
                name += "_"
            mapped[name] = member
        return mapped

    def arguments(self, value: Any) -> Any:
        """In JSON text each string is seen decoded, and only those that change are written again."""
        if isinstance(value, str) and _is_json_text(value):
            mapped = _JSON_STRING.sub(self._json_string, value)
            return value if mapped == value else mapped
        return self.data(value)

    def content(self, value: Any) -> Any:
        """Text, parts, or data that stands where they belong."""
        if isinstance(value, list | tuple):
            return _each(value, lambda part: self.structure(part) if _is_typed(part) else self._part_or_data(part))
        return self._part_or_data(value)

    def result(self, value: Any) -> Any:
        """Like content, but rows of data can have a `type` of their own."""
        mapped = _each(value, self._part_or_data) if isinstance(value, list | tuple) else self._part_or_data(value)
        # A value that was not JSON gets the form that `non-json-value` would have given it.
        return mapped if mapped is value or is_json(value) else sendable(mapped, takes_data=self._takes_data)

    def variables(self, value: Any) -> Any:
        """A template finds its variables by name, so the names stay."""
        if not isinstance(value, dict):
            return self._other(value, self.variables)
        return _with_values(value, [self.content(member) for member in value.values()])

    def _field(self, holder: Json, kind: str, key: str) -> Any:
        value, reading = holder[key], self._fields.get((kind, key)) or _reading(key)
        if reading == "kept" or (key == "data" and _is_encoded(holder, kind)):
            return value
        if reading == "setting":
            reading = "structure" if "type" in holder and not _is_opaque(kind) else "label"
        if reading == "label":
            return self.structure(value) if isinstance(value, dict | list | tuple) else value
        return getattr(self, reading)(value)

    def _part_or_data(self, value: Any) -> Any:
        return self.structure(value) if _is_known_part(value) else self.data(value)

    def _other(self, value: Any, walk: Callable[[Any], Any]) -> Any:
        if isinstance(value, str):
            return self._text(value)
        if isinstance(value, list | tuple):
            return _each(value, walk)
        if is_scalar(value):
            return value
        converted = plain(value)
        return value if (mapped := walk(converted)) is converted else mapped

    def _text(self, text: str) -> str:
        changed: object = self._change(text) if text else text
        if not isinstance(changed, str):
            raise TypeError(f"map_text: the function must return a string, not {type(changed).__name__}")
        return text if changed == text else changed

    def _json_string(self, literal: re.Match[str]) -> str:
        text = json.loads(literal[0])
        if (changed := self._text(text)) is text:
            return literal[0]
        # Half of a UTF-16 pair can only be sent as an escape.
        return json.dumps(changed, ensure_ascii=False).encode(errors="backslashreplace").decode()


@lru_cache(maxsize=1024)
def _reading(key: object) -> Reading:
    name = re.sub("(?<=[a-z])(?=[A-Z])", "_", str(key)).lower()
    return _READINGS.get(name) or ("label" if _LABEL.fullmatch(name) else "structure")


def _is_encoded(holder: Json, kind: str) -> bool:
    """Whether the holder's `data` is media or ciphertext."""
    is_blob = _is_opaque(kind) or "mimeType" in holder or "mime_type" in holder or holder.keys() <= {"data", "format"}
    return is_blob and isinstance(holder["data"], str | bytes)


def _is_opaque(kind: str) -> bool:
    return kind in _ENCODED or _MEDIA.fullmatch(kind) is not None


def _is_typed(value: Any) -> bool:
    return isinstance(mapping(value).get("type"), str)


def _is_known_part(value: Any) -> bool:
    kind = mapping(value).get("type")
    if kind in TEXT_TYPES:
        return isinstance(value.get("text"), str) and value.keys() <= _TEXT_PART
    return isinstance(kind, str) and bool(_MEDIA.fullmatch(kind)) and any(key in value for key in (kind, *_SOURCES))


def _is_json_text(text: str) -> bool:
    try:
        return isinstance(json.loads(text), dict | list | str)
    except (ValueError, RecursionError):
        return False


def _each(values: list[Any] | tuple[Any, ...], walk: Callable[[Any], Any]) -> Any:
    mapped = [walk(value) for value in values]
    return values if _same(mapped, values) else mapped


def _with_values(holder: Json, values: list[Any]) -> Json:
    return holder if _same(values, holder.values()) else dict(zip(holder, values, strict=True))


def _same(new: Iterable[Any], old: Iterable[Any]) -> bool:
    return all(map(operator.is_, new, old))
