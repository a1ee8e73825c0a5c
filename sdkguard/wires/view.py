"""One light view of a conversation for every wire. It points into the original JSON and copies nothing."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Json: TypeAlias = dict[str, Any]
Role: TypeAlias = Literal["system", "user", "model", "tool", "other"]


class Unreadable(Exception):
    """The request has a shape that no wire describes, so it is sent as it is."""


@dataclass(slots=True, eq=False)
class Call:
    """A tool call. `piece` is its JSON: a member of `tool_calls`, a part, or a whole item."""

    id: str | None
    name: str | None
    args: Any
    piece: Json
    signature: str | None = None
    optional: bool = False  # it is no plain function call. Its kind says whether it is valid without a result.

    @property
    def is_built_in(self) -> bool:
        """Whether it calls a tool of the API's own, such as a hosted or computer tool. Those calls have no name."""
        return self.name is None and self.optional


@dataclass(slots=True, eq=False)
class Result:
    """A tool result. `piece` is its JSON: a whole message or item, or a part."""

    id: str | None
    name: str | None
    value: Any
    piece: Json
    read_only: bool = False  # it has a structure of its own (a screenshot, an approval), so it is only paired


@dataclass(slots=True, eq=False)
class Entry:
    """One item of the history. `origin` is its index in the caller's history, or that of its neighbour if added."""

    role: Role
    item: Json
    calls: Sequence[Call] = ()
    results: Sequence[Result] = ()
    origin: int = 0
    ours: bool = False  # added by the guard
    unknown: bool = False  # its type is unknown, so it counts as part of a model's step that it follows


def is_same_call(one: Call, other: Call) -> bool:
    """Whether both ask the same of the same tool."""
    return one.name == other.name and _parsed(one.args) == _parsed(other.args)


def _parsed(args: Any) -> Any:
    try:
        return (json.loads(args) if args and isinstance(args, str) else args) or {}
    except (ValueError, RecursionError):
        return args


def spans(entries: Sequence[Entry], joined: bool, *, with_unknown: bool = True) -> Iterator[tuple[int, int]]:
    """Index ranges of single entries; with `joined`, neighbouring model entries form one, since they are one reply.

    With `with_unknown`, that range takes in the unknown entries among and after them.
    """
    start, count = 0, len(entries)
    while start < count:
        end = start + 1
        if joined and entries[start].role == "model":
            while end < count and (entries[end].role == "model" or (with_unknown and entries[end].unknown)):
                end += 1
        yield start, end
        start = end


def without(mapping: Mapping[str, Any], *keys: str) -> Json:
    return {key: value for key, value in mapping.items() if key not in keys}


def mapping(value: object) -> Json:
    """`value` if it is a JSON object, else an empty one."""
    return value if isinstance(value, dict) else {}


def objects(value: object) -> list[Json]:
    """The JSON objects in `value`, if it is an array."""
    return [member for member in value if isinstance(member, dict)] if isinstance(value, list | tuple) else []


def value_at(holder: Json, path: str) -> Any:
    """The value under keys that are joined by dots; None if there is none."""
    value: Any = holder
    for key in path.split("."):
        value = mapping(value).get(key)
    return value


def with_path(holder: Json, path: str, value: Any) -> Json:
    key, _, rest = path.partition(".")
    return {**holder, key: with_path(mapping(holder.get(key)), rest, value) if rest else value}


def index_of(member: Json, default: int) -> int:
    """The index that a choice or a call gives itself, if it does."""
    return member["index"] if isinstance(member.get("index"), int) else default


def label(value: object) -> str | None:
    """An id or a name. It must be text or None, since later code hashes and compares it."""
    if value is None or isinstance(value, str):
        return value
    raise Unreadable("an id or a name is not text")
