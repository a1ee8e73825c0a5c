"""Fields inside the history that a host does not know."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.foreign import REASONING_FIELDS, is_foreign
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.learning import GOOGLES_MODELS, is_for, says
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import rule
from sdkguard.wires.content import ECHOES
from sdkguard.wires.gemini_fields import snake
from sdkguard.wires.view import Json, mapping, objects, without

_EACH, _NULLS = "*", "nulls"
ABSENT = "missing|required|must (be (provided|present|passed|included)|have|include|contain)"
# Without these, an item says something else or nothing.
_ESSENTIAL = frozenset(
    "role type content text parts tool_calls tool_call_id function function_call function_response arguments args"  # noqa: SIM905
    " call_id input output result response data url image_url file file_data file_id file_uri inline_data".split()
)
_OPTIONAL = frozenset({"tool_calls", "function_call", "refusal", "audio", "name", "id"})
_QUOTED = re.compile(r"""['"`]([\w-]{1,64})['"`]""")

_IDENTIFIER = re.compile(r"[A-Za-z_]\w{0,63}", re.ASCII)
_HOLDERS = ("tool_calls", "function", "content", "parts", "summary", "action")  # the rest may be the user's own data


def _kind(item: Json) -> str:
    return str(item.get("type") or item.get("role")) if "parts" not in item else "content"


def _lessons_at(request: Request, paths: Iterable[Sequence[str]]) -> list[str]:
    """Paths from an error as lessons: the kind of item, then the keys down to the field, with `*` for any index."""

    @cache  # an error may give the same path for a hundred items
    def in_any_item(steps: tuple[str, ...]) -> str | None:
        items = (each.item for each in request.entries if steps[-1] != "status" or _kind(each.item) == "reasoning")
        return next(filter(None, (_resolved(item, steps) for item in items)), None)

    lessons = []
    for path in paths:
        at = int(path[0]) if path[0].isdecimal() else None
        if steps := tuple(path[at is not None or path[0] == _EACH :]):
            named = at is not None and at < len(request.entries) and _resolved(request.entries[at].item, steps)
            # A gateway may have added or joined messages, so that the host counts differently.
            lessons.append(named or in_any_item(steps))
    return list(dict.fromkeys(filter(None, lessons)))


def _resolved(item: Json, steps: Sequence[str]) -> str | None:
    value: Any = item
    keys: list[str] = []
    for depth, step in enumerate(steps, 1):
        holder = mapping(value)
        key = next((key for key in holder if step in (key, snake(key))), None)
        at = 0 if step == _EACH else int(step) if step.isdecimal() else None
        if isinstance(value, list | tuple) and at is not None and at < len(value):
            value, key = value[at], _EACH
        elif key is not None:
            value = value[key]
        elif depth == len(steps):
            return None
        # Any other step is the name of a union's member, which pydantic puts in.
        keys += [key] if key else []
    return None if _is_needed(item, keys, holder, value) else f"{_kind(item)} {'.'.join(keys)}"


def _is_needed(item: Json, keys: Sequence[str], holder: Json, value: Any) -> bool:
    is_calls = len(keys) > 1 or "call_id" in item
    is_payload = holder.get("type") == keys[-1] or holder.keys() <= {"type", keys[-1]}
    is_sealed = keys[-1] == "encrypted_content" and item.get("type") != "reasoning"  # it may be the conversation itself
    essential = (is_payload or is_sealed or snake(keys[-1]) in _ESSENTIAL) and value is not None
    return essential or keys[-1] == _EACH or (keys[-1] == "name" and is_calls) or (keys[-1] == "id" and len(keys) > 1)


class _Field(NamedTuple):
    item: Json
    keys: tuple[str, ...]  # from the item down to the field
    holder: Json
    value: Any

    @property
    def lesson(self) -> str:
        return _NULLS if self.value is None else f"{_kind(self.item)} {'.'.join(self.keys)}"


def _fields(item: Json, value: Any, keys: tuple[str, ...] = ()) -> Iterator[_Field]:
    """Every field of an item and of the objects that the API defines in it."""
    for member in objects(value):
        yield from _fields(item, member, (*keys, _EACH))
    for key, inner in mapping(value).items():
        yield _Field(item, (*keys, str(key)), value, inner)
        if key in _HOLDERS:
            yield from _fields(item, inner, (*keys, key))


def _lessons(request: Request, is_meant: Callable[[_Field], bool]) -> list[str]:
    """The lessons that remove such fields, where their items can do without them."""
    items = (entry.item for entry in request.entries if not is_foreign(request, entry))
    fields = (field for item in items for field in _fields(item, item))
    return list(dict.fromkeys(field.lesson for field in fields if is_meant(field) and not _is_needed(*field)))


def _is_echo(request: Request, field: _Field) -> bool:
    key = field.keys[-1]
    if field.value is None:
        return key not in _ESSENTIAL or key in ("tool_calls", "function_call")
    return request.wire.content.is_echo(field.item, key)


def _echoes(request: Request) -> list[str]:
    return _lessons(request, partial(_is_echo, request))


def _named_fields(clues: Clues, request: Request) -> list[str]:
    """The fields at the error's paths, or else those with a key that it names. A path may end at the field's holder."""
    paths, keys = clues.paths_under(request.wire.key), _QUOTED.findall(clues.text)[:10]
    if placed := _lessons_at(request, ([*path, key] for path in paths for key in keys)) or _lessons_at(request, paths):
        return placed
    if clues.parameters or (clues.paths and not paths):
        return []
    named = _lessons(request, lambda f: f.value is not None and f.keys[-1] != "id" and clues.names(f.keys[-1]))
    return [each for each in named if not any(each.endswith(f" {step}") for path in paths for step in path[:-1])]


def _refused_by_name(clues: Clues, request: Request) -> list[str]:
    lines = (line for line in clues.lines() if line.refuses_by_name or line.says("Additional properties"))
    named = [lesson for line in lines for lesson in _named_fields(line, request)]
    # Most hosts name one field at a time, and a reply that was dumped whole has more than there are retries.
    again = any(finding.rule == extra_field.name for finding in request.findings)
    return list(dict.fromkeys([*named, *(_echoes(request) if named and again else ())]))


def _which_fields(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    clues = Clues(refusal, request)
    if named := _refused_by_name(clues, request):
        return named
    if says(refusal, "null"):
        return [_NULLS] if _NULLS in _echoes(request) else []
    if clues.paths or clues.parameters or not clues.says(r"\A.*Extra inputs are not permitted$"):
        return []
    return _lessons(request, lambda field: _is_echo(request, field) or field.keys[-1] in REASONING_FIELDS)


def _blamed_fields(clues: Clues, request: Request) -> Iterable[str]:
    """A signature has rules of its own, which know where one is required."""
    return [] if clues.says(f"{ABSENT}|signature") else _named_fields(clues, request)


def _undefined_fields(clues: Clues, request: Request) -> Iterable[str]:
    """Without the reasoning and signatures that this host wants back, and the marks of a deliberate prefill."""
    wanted = {"prefix", "partial"}
    wanted |= {"reasoning_content"} if "missing-reasoning-content" in request.lessons else set()
    wanted |= {"extra_content", "reasoning_details"} if is_for(request, GOOGLES_MODELS) else set()
    is_defined = request.wire.content.is_defined
    return _lessons(request, lambda field: not (field.keys[-1] in wanted or is_defined(field.item, field.keys)))


@rule(
    errors=[
        "Unknown parameter: 'input[",
        "property '…' is unsupported",
        "Extra inputs are not permitted",
        "Additional properties are not allowed",
        'Unknown name "…" at \'contents[',
        "Value is not a …: null",
        "Invalid type for '…': expected … but got null instead",
        "Value is not nullable",
    ],
    learn=_which_fields,
    loses="the field, which may be another provider's reasoning",
    reads=_refused_by_name,
    guesses=[
        Guess(Rung.POINTED, _blamed_fields, cue="."),
        Guess(Rung.PLAIN, lambda _, request: _echoes(request), cue=r"null|\bNone\b"),
        Guess(Rung.SPARE, _undefined_fields),
    ],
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
            for field in list(_fields(item, item)):
                if field.value is None and _is_echo(request, field):
                    item, key = _removed(item, field.keys, lost, nulls=True), field.keys[-1]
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
