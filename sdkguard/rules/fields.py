"""Fields inside the history that a host does not know, or misses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any

from sdkguard.history.request import Request
from sdkguard.rules.foreign import REASONING_FIELDS
from sdkguard.rules.learning import says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.wires.content import ECHOES
from sdkguard.wires.gemini_fields import snake
from sdkguard.wires.view import Json, mapping, objects, without

_EACH, _NULLS = "*", "nulls"
_PATH = r"(?:messages|input|contents)[\w\[\].-]{1,200}"
_NAMED = [
    rf"Unknown parameter: '(?P<path>{_PATH})'",
    rf"Extra inputs are not permitted, field: '(?P<path>{_PATH})'",
    rf"(?P<path>{_PATH}): Extra inputs are not permitted",
    rf"^forbidden: body\.(?P<path>{_PATH})",
    rf"property '(?P<path>{_PATH})' is unsupported",
    rf"'(?P<path>{_PATH})' : property '(?P<key>[\w-]+)' is unsupported",
    rf"Unknown name \"(?P<key>[\w-]+)\" at '(?P<path>{_PATH})': Cannot find field",
    rf"not allowed \('(?P<key>[\w-]+)' was unexpected\) - '(?P<path>{_PATH})'",
]
# Without these, an item says something else or nothing.
_ESSENTIAL = frozenset(
    "role type content text parts tool_calls tool_call_id function function_call function_response arguments args"  # noqa: SIM905
    " call_id input output result response data url image_url file file_data file_id file_uri inline_data".split()
)
_OPTIONAL = frozenset({"tool_calls", "function_call", "refusal", "audio", "name", "id"})
_IDENTIFIER = re.compile(r"[A-Za-z_]\w{0,63}", re.ASCII)
_HOLDERS = ("tool_calls", "function", "content", "parts", "summary", "action")  # the rest may be the user's own data


def _kind(item: Json) -> str:
    return str(item.get("type") or item.get("role")) if "parts" not in item else "content"


def _lesson(request: Request, path: str) -> str | None:
    """A path from an error as a lesson: the kind of item, then the keys down to the field, with `*` for any index."""
    at, *steps = re.findall(r"[\w-]+", path)[1:] or [""]
    if not (at.isdecimal() and steps):
        return None
    items = [entry.item for entry in request.entries]
    # A gateway may have added or joined messages, so that the host counts differently.
    others = (item for item in items if steps[-1] != "status" or item.get("type") == "reasoning")
    return next(filter(None, (_resolved(item, steps) for item in chain(items[int(at) : int(at) + 1], others))), None)


def _resolved(item: Json, steps: Sequence[str]) -> str | None:
    value: Any = item
    keys: list[str] = []
    for depth, step in enumerate(steps, 1):
        holder = mapping(value)
        key = next((key for key in holder if step in (key, snake(key))), None)
        if isinstance(value, list | tuple) and step.isdecimal() and int(step) < len(value):
            value, key = value[int(step)], _EACH
        elif key is not None:
            value = value[key]
        elif depth == len(steps):
            return None
        # Any other step is the name of a union's member, which pydantic puts in.
        keys += [key] if key else []
    is_calls = len(keys) > 1 or "call_id" in item
    is_payload = holder.get("type") == keys[-1] or holder.keys() <= {"type", keys[-1]}
    essential = (is_payload or snake(keys[-1]) in _ESSENTIAL) and value is not None
    if essential or keys[-1] == _EACH or (keys[-1] == "name" and is_calls) or (keys[-1] == "id" and len(keys) > 1):
        return None
    return f"{_kind(item)} {'.'.join(keys)}"


def _fields(value: Any, path: str = "") -> Iterator[tuple[str, str, Any]]:
    """Every field of an item and of the objects that the API defines in it: its path, key and value."""
    for member in objects(value):
        yield from _fields(member, f"{path}{_EACH}.")
    for key, inner in mapping(value).items():
        yield f"{path}{key}", key, inner
        if key in _HOLDERS:
            yield from _fields(inner, f"{path}{key}.")


def _is_echo(request: Request, item: Json, key: str, value: Any) -> bool:
    if value is None:
        return key not in _ESSENTIAL or key in ("tool_calls", "function_call")
    return request.wire.content.is_echo(item, key)


def _which_fields(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    matches = [match.groupdict() for form in _NAMED for match in re.finditer(form, refusal.text, re.MULTILINE)]
    named = [_lesson(request, f"{match['path']}.{match.get('key', '')}") for match in matches]
    lessons = dict.fromkeys(filter(None, named))
    fields = [(e.item, *field) for e in request.entries for field in _fields(e.item)]
    if says(refusal, "null") and not matches:
        return [_NULLS] if any(value is None and _is_echo(request, i, key, None) for i, _, key, value in fields) else []
    unnamed = refusal.text.partition("\n")[0].endswith("Extra inputs are not permitted") and not re.search(
        "^forbidden: |: Extra", refusal.text, re.MULTILINE
    )
    # Most hosts name one field at a time, and a reply that was dumped whole has more than there are retries.
    again = any(finding.rule == extra_field.name for finding in request.findings)
    if unnamed or (matches and again):
        for item, path, key, value in fields:
            if _is_echo(request, item, key, value) or (unnamed and key in REASONING_FIELDS):
                lessons[_NULLS if value is None else f"{_kind(item)} {path}"] = None
    return lessons


@rule(
    errors=[
        "Unknown parameter: 'input[",
        "Unknown parameter: 'messages[",
        "property '…' is unsupported",
        "Extra inputs are not permitted",
        "Additional properties are not allowed",
        'Unknown name "…" at \'contents[',
        'Unknown name "…" at \'messages[',
        "Value is not a …: null",
        "Invalid type for '…': expected … but got null instead",
        "Value is not nullable",
    ],
    learn=_which_fields,
    loses="the field, which may be another provider's reasoning",
)
def extra_field(request: Request) -> None:
    """A message has a field that the host does not take: another host's `reasoning_content`, or `status`, `parsed`
    and nulls from a reply that was sent back whole.

    Removes that field from every item of its kind. The SDK's `async_` becomes `async`. Content is never removed.
    """
    paths: dict[str, list[list[str]]] = {}
    for kind, _, path in (detail.partition(" ") for detail in request.details):
        paths.setdefault(kind, []).append(path.split("."))
    for entry in request.entries:
        item, lost = entry.item, list[str]()
        names: dict[str, None] = {}
        for keys in paths.get(_kind(item), ()):
            before, item = item, _removed(item, keys, lost)
            if item is not before:  # the host's error or one of our tables has named it
                names[keys[-1] if _IDENTIFIER.fullmatch(keys[-1]) else "a field"] = None
        if _NULLS in paths:
            for path, key, value in list(_fields(item)):
                if value is None and _is_echo(request, item, key, None):
                    item = _removed(item, path.split("."), lost, nulls=True)
                    is_known = key in ECHOES or key in REASONING_FIELDS or key in _OPTIONAL
                    names[key if is_known else "null fields"] = None
        if item is not entry.item:
            if entry.item.get("async_") and "async_" not in item:
                item = {**item, "async": entry.item["async_"]}
            request.replace(entry, item)
            request.report(f"removed {', '.join(names)}, which this host does not take", entry, lossy=bool(lost))


def _removed(value: Any, keys: Sequence[str], lost: list[str], *, nulls: bool = False) -> Any:
    """`value` itself if it lacks the field. Fields that held something of their own are added to `lost`."""
    key, *rest = keys
    if key == _EACH and rest and isinstance(value, list | tuple):
        members = [_removed(member, rest, lost, nulls=nulls) for member in value]
        return value if all(new is old for new, old in zip(members, value, strict=True)) else members
    if key not in mapping(value):
        return value
    if rest:
        inner = _removed(value[key], rest, lost, nulls=nulls)
        return value if inner is value[key] else {**value, key: inner}
    if value[key] is not None and (nulls or snake(key) in _ESSENTIAL):
        return value
    lost += [key] if value[key] and key not in ECHOES else []
    return without(value, key)


def _which_missing(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    fields = [field for field in ("type", "status", "annotations") if re.search(rf"\b{field}\b", refusal.text)]
    completed = request.wire.content.completed
    return [f for f in fields if any(completed(entry, f) is not entry.item for entry in request.entries)]


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "Missing required parameter: '….tool_calls[…].type'",
        "Invalid type for '….tool_calls[…].type'",
        "Missing required parameter: 'input[…].status'",
        "Missing required parameter: 'input[…].annotations'",
        "missing `input.status` parameter",
        "missing `input.type` parameter",
        "missing field `type`",
        "property 'type' is missing",
        "Missing tool call type",
        "Cannot determine type of 'item'",
    ],
    learn=_which_missing,
    evidence="recorded traffic",
)
def missing_field(request: Request) -> None:
    """A call or an assistant's message lacks a field that other hosts do without: `type`, `status` or `annotations`.

    Fills in the one value that it can have.
    """
    for entry in request.entries:
        current, filled = entry, []
        for field in request.details:
            if (item := request.wire.content.completed(current, field)) is not current.item:
                current = request.wire.read(item)
                filled.append(field)
        if current is not entry:
            request.replace(entry, current.item)
            request.report(f"filled in {', '.join(filled)}, which this host requires", entry)
