"""Tells whether a wire's rules understand all of a history, and names the format if they do not.

The rules leave alone what they do not know. That is right for a request, but here it would pass for a clean result.
"""

import re
from typing import Any, NamedTuple

from sdkguard.cli.terminal import shortened
from sdkguard.rules.foreign import REASONING_FIELDS
from sdkguard.wires import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.wires.base import Wire
from sdkguard.wires.gemini_fields import parts_of, says_something
from sdkguard.wires.kinds import UNKNOWN
from sdkguard.wires.view import Json, mapping, objects

# A message that has only these is empty, or its wire knows what else it says.
_BESIDE_WORDS = {"role", "type", "id", "name", "status", "phase", "refusal", "audio", "annotations", "extra_content"}
_BESIDE_WORDS |= {"tool_call_id", "images", "cache_control", "provider_specific_fields", *REASONING_FIELDS}
_GEMINI_ROLES = ("user", "model", None, "assistant", "system", "tool", "function")
_PLAIN_FIELDS = {"role", "content"}
# Text, media and reasoning in any host's spelling: no call or result can hide in these.
_PLAIN_PART = re.compile(
    r"(\w+_)?text|(input_|output_)?(image|audio|video|file|document)(_\w+)?|computer_screenshot"
    r"|refusal|reference|think|(redacted_)?thinking|reasoning|thought|encrypted_content"
)
_ABOUT_CALLS = re.compile(r"(tool|function)[_-]?(call|use|invocation|request|result|response)", re.IGNORECASE)
# By the keys and the types in a history's messages and parts.
_FORMATS = {
    "pydantic-ai": r"part_kind|parts\.(tool_name|timestamp)",
    "Anthropic's API": r"type=(tool_use|tool_result|server_tool_use)|content\.source",
    "the Vercel AI SDK": r"toolInvocations|type=(tool-[\w-]+|dynamic-tool|step-start)|parts\.typed text",
    "Bedrock's Converse API": r"toolUse|toolResult|content\.untyped text",
    "ShareGPT": "from",
    "LlamaIndex": "block_type",
    "Google's ADK": "invocation_id|invocationId",
    "Haystack": "_role",
    "AutoGen": r"models_usage|type=(User|Assistant|Text|FunctionExecutionResult)Message",
}


class Gap(NamedTuple):
    at: int
    why: str


def first_gap(wire: Wire, body: Json) -> Gap | None:
    """The first item that holds something which the wire's rules would pass over."""
    history = body.get(wire.key)
    if wire is CHAT and not isinstance(history, list | None):
        return Gap(0, f"{wire.key} is not a list")
    for at, item in enumerate(history if isinstance(history, list) else [history] if mapping(history) else ()):
        if not isinstance(item, dict):
            return Gap(at, f"{wire.key}[{at}] is not an object")
        if what := _in_item(wire, item):
            return Gap(at, f"{wire.key}[{at}] has {what}, which is not read as {wire.name}")
    return None


def why_unread(history: object, gap: str) -> str:
    return not_read(name) if (name := format_of(history)) else f"this format is not read: {gap}"


def api_of(body: Json) -> str | None:
    """Anthropic's requests may have nothing but text in their messages. Then their parameters tell."""
    has_own_tools = any("input_schema" in tool for tool in objects(body.get("tools")))
    is_anthropics = has_own_tools or "anthropic_version" in body or {"system", "max_tokens"} <= body.keys()
    return "Anthropic's API" if is_anthropics and CHAT.key in body else None


def not_read(format_name: str) -> str:
    return f"these are messages of {format_name}, which sdkguard does not read"


def format_of(history: object) -> str | None:
    marks: set[str] = set()
    for item in objects(history):
        marks.update(map(str, item), [f"type={item.get('type')}"])
        for key in ("content", "parts", "blocks"):
            for part in objects(item.get(key)) if "tool_call_id" not in item else ():
                marks.update(map(str, part), (f"{key}.{name}" for name in part), [f"type={part.get('type')}"])
                if "text" in part:
                    marks.add(f"{key}.{'typed' if 'type' in part else 'untyped'} text")
    return next((name for name, sign in _FORMATS.items() if any(re.fullmatch(sign, mark) for mark in marks)), None)


def _in_item(wire: Wire, item: Json) -> str | None:
    role, kind = item.get("role"), item.get("type")
    if wire is GEMINI:
        if role not in _GEMINI_ROLES or not ("role" in item or "parts" in item):
            return _named("role", role)
        return _in_fields(item, "parts", ()) or next(filter(None, map(_in_gemini_part, parts_of(item))), None)
    if wire is CHAT:
        if not isinstance(role, str) or role not in wire.kinds:
            return _named("role", role)
        if role == "function" or (role == "tool" and item.get("tool_call_id")):
            return None  # what a result holds is data
        calls = wire.content.call_fields if role == "assistant" else ()
        return _in_fields(item, "content", calls) or _in_content(item, ())
    if wire is RESPONSES and kind in (None, "message") and item.keys() - {"id", "type"}:
        if role is None or role not in wire.content.roles:
            return _named("role", role)
        return _in_fields(item, "content", ()) or _in_content(item, ())
    if wire is INTERACTIONS and kind in ("user_input", "model_output"):
        return _in_content(item, ("function_result",) if kind == "user_input" else ())
    if kind is None and wire is RESPONSES and item.get("id"):
        return None  # a reference to a stored item
    if not isinstance(kind, str):
        return _named("type", kind)
    if kind in wire.kinds or (wire is INTERACTIONS and _PLAIN_PART.fullmatch(kind)):
        return None
    # Hosts add tools of their own, and the wires read those by the ending of their names.
    is_hosted = wire.kind(item) is not UNKNOWN and not _ABOUT_CALLS.search(kind)
    return None if is_hosted else _named("type", kind)


def _in_fields(item: Json, own: str, call_fields: tuple[str, ...]) -> str | None:
    """Words or calls in a field where the wire does not look. Beside the wire's own, they only repeat those."""
    if item.keys() <= _PLAIN_FIELDS and own == "content":
        return None
    has_calls = any(map(item.get, call_fields))
    for key, value in item.items():
        if key == own or key in call_fields or not value or isinstance(value, int | float):
            continue
        if key in ("parts", "content") or (not has_calls and item.get(own) is None and key not in _BESIDE_WORDS):
            return _named("field", key)
        names = [key, *(name for name, inner in mapping(value).items() if objects(inner))]
        if not has_calls and any(_ABOUT_CALLS.search(str(name)) for name in names):
            return _named("field", key)
    return None


def _in_content(item: Json, also: tuple[str, ...]) -> str | None:
    if not isinstance(content := item.get("content"), list | dict):
        return None
    called = {str(call.get("id")) for call in objects(item.get("tool_calls"))}
    for part in content if isinstance(content, list) else [content]:
        if not isinstance(part, dict | list):
            continue
        if not isinstance(kind := mapping(part).get("type"), str):
            return "a part with no type"
        if isinstance(mapping(part).get("source"), dict):
            return _named("field", "source")
        if not (_PLAIN_PART.fullmatch(kind) or kind in also or str(mapping(part).get("id")) in called):
            return _named("part type", kind)
    return None


def _in_gemini_part(part: Json) -> str | None:
    for key in ("type", "kind", "part_kind"):
        if key in part:
            return _named("part type", part[key])
    if GEMINI.kind(part) is UNKNOWN and says_something(part):
        return _named("part", next(key for key, value in part.items() if says_something({key: value})))
    return None


def _named(what: str, value: Any) -> str:
    return f"no {what}" if value is None else f"the {what} {shortened(str(value), 40)!r}"
