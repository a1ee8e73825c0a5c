"""The simulation's tokenizer and prompt cache."""

import json
import re
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple

from ._memory import Recent

# Short runs of letters, digits or marks, and one token for each CJK character: as with real vocabularies,
# prose is cheap, and numbers, base64 and CJK are dear.
_TOKEN = re.compile(r" ?[A-Za-z][a-z]{0,5}|[0-9]{1,3}| ?[!-/:-@\[-`{-~]{1,2}| ?[\x80-\u07ff]{1,3}|\s{1,8}|.")
_MEDIA_TOKENS = 258
_MEDIA = {"image_url", "input_audio", "file", "file_data", "fileData", "inline_data", "inlineData", "data"}
_DATA = {"args", "arguments", "response", "result", "parameters", "parametersJsonSchema", "parameters_json_schema"}
_FREE = {"id", "call_id", "tool_call_id", "type", "status", "extra_content", "reasoning_details"}
_FREE |= {"signature", "thoughtSignature", "thought_signature", "encrypted_content"}


def count(value: Any) -> int:
    if isinstance(value, str):
        return _TOKEN.subn("", value)[1]
    if isinstance(value, list):
        return sum(map(count, value))
    if isinstance(value, dict):
        return sum(_field(key, item) for key, item in value.items() if item is not None and key not in _FREE)
    return 0 if value is None else 1


def _field(key: str, value: Any) -> int:
    if key in _MEDIA:
        return _MEDIA_TOKENS
    return 1 + count(json.dumps(value, ensure_ascii=False) if key in _DATA and isinstance(value, dict) else value)


class Prefix(NamedTuple):
    digest: int
    tokens: int


class Meter:
    """Measures a prompt message by message, and remembers the prefixes of those that were served."""

    def __init__(self) -> None:
        self._sizes: Recent[int, int] = Recent(20_000)
        self._served: Recent[int, int] = Recent(20_000)

    def measure(self, owner: Hashable, units: Iterable[Any]) -> list[Prefix]:
        digest, tokens = hash(owner), 0
        prefixes = []
        for unit in units:
            key = hash(repr(unit))
            size = self._sizes.get(key)
            if size is None:
                size = self._sizes[key] = count(unit)
            digest, tokens = hash((digest, key)), tokens + size
            prefixes.append(Prefix(digest, tokens))
        return prefixes

    def serve(self, prefixes: list[Prefix]) -> int:
        """Cache this prompt, and return how many of its tokens were cached already."""
        for digest, tokens in reversed(prefixes):
            if digest in self._served:
                return tokens
            self._served[digest] = tokens
        return 0
