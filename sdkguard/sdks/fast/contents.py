"""Gemini's text, thought and function parts, written as google-genai writes them, key order included.

The SDK validates dicts but trusts its own objects, whatever was assigned to them since. Hence `trusted`: inside an
object, only what validation would have left there is known.
"""

from binascii import b2a_base64
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from sdkguard.sdks.fast.plain import LeftToSdk, SplitHistory, copied

_URL_SAFE = bytes.maketrans(b"+/", b"-_")
_PART_KEYS = ("functionCall", "functionResponse", "text", "thought", "thoughtSignature")
_SNAKE = {
    "functionCall": "function_call",
    "functionResponse": "function_response",
    "thoughtSignature": "thought_signature",
}


class Converter:
    def __init__(self, types: Any) -> None:
        from pydantic import TypeAdapter

        self._contents = {types.Content, types.UserContent, types.ModelContent}
        self._part, self._call, self._result = types.Part, types.FunctionCall, types.FunctionResponse
        self._fields = {kind: frozenset(kind.model_fields) for kind in (self._part, self._call, self._result)}
        reading: Any = {"val_json_bytes": types.Part.model_config["val_json_bytes"]}
        self._decode = TypeAdapter(bytes, config=reading).validate_python

    def split(self, contents: Any) -> SplitHistory | None:
        """None unless all items are whole turns or text: how the SDK reads anything else depends on its neighbours."""
        if type(contents) is str:
            contents = [contents]
        if type(contents) is not list or not contents:
            return None
        kinds = set(map(type, contents)) - self._contents
        if not kinds <= {dict, str}:
            return None
        if dict in kinds and not all(type(item.get("parts")) is list for item in contents if type(item) is dict):
            return None
        return SplitHistory(_strings_as_turns(contents) if str in kinds else contents, self._content)

    def _content(self, content: Any) -> dict[str, Any]:
        trusted = type(content) is not dict
        fields = content.__dict__ if trusted else content
        parts, role = fields.get("parts"), fields.get("role")
        if type(parts) is not list or len(fields) != 1 + ("role" in fields):
            raise LeftToSdk
        convert = self._converted_part
        parts = [convert(parts[0], trusted)] if len(parts) == 1 else [convert(part, trusted) for part in parts]
        if role is None:
            return {"parts": parts}
        if type(role) is not str:
            raise LeftToSdk
        return {"parts": parts, "role": role}

    def _converted_part(self, part: Any, trusted: bool) -> dict[str, Any]:
        if type(part) is self._part:
            part, trusted = part.__dict__, True
        elif trusted or type(part) is not dict:
            raise LeftToSdk
        done: dict[str, Any] = {}
        known = self._fields[self._part]
        for key, value in part.items():
            if value is None:
                if key in known:
                    continue
                raise LeftToSdk
            if key in _SNAKE:
                key = _SNAKE[key]
                if trusted or key in part:
                    raise LeftToSdk
            if key == "text" and type(value) is str:
                done["text"] = value
            elif key == "function_call":
                done["functionCall"] = self._function(value, self._call, "args", trusted)
            elif key == "function_response":
                done["functionResponse"] = self._function(value, self._result, "response", trusted)
            elif key == "thought_signature":
                done["thoughtSignature"] = self._signature(value, trusted)
            elif key == "thought" and type(value) is bool:
                done["thought"] = value
            else:
                raise LeftToSdk
        return done if len(done) < 2 else {key: done[key] for key in _PART_KEYS if key in done}

    def _function(self, fields: Any, kind: type, payload: str, trusted: bool) -> dict[str, Any]:
        if type(fields) is kind:
            fields = fields.__dict__
        elif trusted or type(fields) is not dict:
            raise LeftToSdk
        call_id = name = data = None
        for key, value in fields.items():
            if value is None:
                if key not in self._fields[kind]:
                    raise LeftToSdk
            elif key == payload and type(value) is dict:
                data = copied(value)
            elif key == "name" and type(value) is str:
                name = value
            elif key == "id" and type(value) is str:
                call_id = value
            else:
                raise LeftToSdk
        done: dict[str, Any] = {} if call_id is None else {"id": call_id}
        if data is not None and payload == "args":
            done["args"] = data
        if name is not None:
            done["name"] = name
        if data is not None and payload == "response":
            done["response"] = data
        return done

    def _signature(self, value: Any, trusted: bool) -> str:
        if type(value) is str and not trusted:
            try:
                value = self._decode(value)
            except ValueError:
                raise LeftToSdk from None
        if type(value) is not bytes:
            raise LeftToSdk
        return b2a_base64(value, newline=False).translate(_URL_SAFE).decode()


def _strings_as_turns(contents: list[Any]) -> Iterator[Any]:
    """Strings in a row are the parts of one user turn."""
    for kind, run in groupby(contents, type):
        if kind is str:
            yield {"parts": [{"text": text} for text in run], "role": "user"}
        else:
            yield from run
