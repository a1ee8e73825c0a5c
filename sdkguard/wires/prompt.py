"""Which parts of a request a provider builds its prompt from, on any wire, and which differences never reach it."""

from collections.abc import Iterator
from typing import Any

from sdkguard.wires.gemini_fields import get, snake, spelled
from sdkguard.wires.values import plain
from sdkguard.wires.view import Json, mapping, objects, value_at

_GEMINI_SCHEMAS = ("responseSchema", "responseJsonSchema", "responseFormat")
_FORMATS = ("response_format", "text.format", *(f"generationConfig.{key}" for key in _GEMINI_SCHEMAS))
_INSTRUCTIONS = ("prompt", "instructions", "systemInstruction", "system_instruction")
_SCHEMAS = ("parameters", "parametersJsonSchema", "schema", *_GEMINI_SCHEMAS)
_ORDERED = frozenset({*_SCHEMAS, *map(snake, _SCHEMAS)})  # the model reads their keys in the order given
_DATA = frozenset({"args", "arguments", "response", "result"})  # the application's own JSON, where each field counts
# Bookkeeping, and the cache markers that applications move to the newest message on every turn.
_UNREAD = frozenset({"status", "annotations", "logprobs", "cache_control", "prompt_cache_breakpoint"})
_TEXT_PARTS = ("text", "input_text", "output_text")


def tools_of(body: Json) -> Iterator[tuple[str, Any]]:
    """Each tool with its path. Gemini holds many functions in one member of `tools`."""
    for key in ("tools", "functions"):
        for index, tool in enumerate(objects(body.get(key))):
            if functions := objects(get(tool, "functionDeclarations")):
                inner = spelled(tool, "functionDeclarations")
                yield from ((f"{key}[{index}].{inner}[{at}]", each) for at, each in enumerate(functions))
                tool = {**tool, inner: None}
            if any(value is not None for value in tool.values()):
                yield f"{key}[{index}]", tool


def formats_of(body: Json) -> Iterator[tuple[str, Any]]:
    """The response schema with its path, under a key that says what it is."""
    for path in _FORMATS:
        if (value := value_at(body, path)) and value != {"type": "text"}:
            yield path, {path.rpartition(".")[2]: value}


def instructions_of(body: Json) -> Iterator[tuple[str, Any]]:
    """The system text that stands outside the history, with its path."""
    return ((key, body[key]) for key in _INSTRUCTIONS if body.get(key))


def asks_for_usage(body: Json) -> bool:
    """Whether a stream will bring its usage after the model has stopped."""
    return bool(mapping(body.get("stream_options")).get("include_usage"))


def as_read(value: Any) -> bytes:
    """The same bytes for all spellings of a message or a tool that give the same prompt."""
    words: list[str] = []
    _spell(value, words)
    return "\0".join(words).encode(errors="surrogatepass")


def _spell(value: Any, words: list[str]) -> None:
    if isinstance(value, dict):
        unread = ("type", "id") if "role" in value else ()
        for key in sorted(value, key=str):
            inner = value[key]
            if inner is None or key in _UNREAD or key in unread or inner in ([], ()):
                continue
            words.append(str(key))
            if type(inner) is str:
                words.append(inner)
            elif key in _ORDERED:
                words.append(_literal(inner))
            elif key in _DATA and isinstance(inner, dict):
                for field in sorted(inner, key=str):
                    words += str(field), text if type(text := inner[field]) is str else _literal(text)
            else:
                _spell(_as_string(inner) if key == "content" else inner, words)
        words.append("}")
    elif isinstance(value, list | tuple):
        for member in value:
            _spell(member, words)
        words.append("]")
    else:
        words.append(str(value))


def _literal(value: Any) -> str:
    """A tuple is sent as a list. Only a value that may hold one is walked."""
    text = repr(value)
    return repr(plain(value)) if "(" in text else text


def _as_string(content: Any) -> Any:
    """One text part says the same as a string. No other wrapping does, unlike in a result's `only_text`."""
    if isinstance(content, list | tuple) and len(content) == 1 and mapping(content[0]).get("type") in _TEXT_PARTS:
        return content[0].get("text")
    return content
