"""What ties a misnamed result to a call: the ways in which applications and gateways mangle ids and names."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from sdkguard.history.pairing.steps import Step
from sdkguard.wires.placeholders import UNKNOWN_TOOL
from sdkguard.wires.view import Call, Result

_PREFIX = re.compile(r"^(?:call|fc|toolu|tooluse|tool|functions)+")
_NOISE = re.compile(r"[\W_]+")
_NAMESPACE = re.compile(r".*(?:[.:/]|__)")
_SHORTEST_PART = 8  # characters. A shorter piece of an id could occur in another by chance.
_LONGEST = 256


def _id_key(id: str | None) -> str:
    """An id without its case, punctuation and prefix."""
    return _PREFIX.sub("", _NOISE.sub("", (id or "")[:_LONGEST].casefold()))


def _are_alike(one: str, other: str) -> bool:
    """Whether two id keys are the same, or one was cut from the other. `…:1` was not cut from `…:12`."""
    short, long = (one, other) if len(one) <= len(other) else (other, one)
    if len(short) < _SHORTEST_PART or short == long:
        return short == long != ""
    return short in long and not long.replace(short, "").isdigit()


def tool_key(name: str | None) -> str:
    """A tool's name without its case, punctuation and namespace, such as `default_api.`."""
    return _NOISE.sub("", _NAMESPACE.sub("", (name or "")[:_LONGEST]).casefold())


def name_of(result: Result) -> str | None:
    """The tool that a result names. OpenAI's wires need no such name, but applications often give one."""
    name = result.name or result.piece.get("name")
    return name if name and isinstance(name, str) and name != UNKNOWN_TOOL else None


def is_for_another_call(result: Result, call: Call) -> bool:
    """One wrong label may be a slip. If both the id and the name differ, the result is another call's."""
    name = name_of(result)
    return bool(result.id and call.id and name) and tool_key(name) != tool_key(call.name)


class OpenCall(NamedTuple):
    """A call that has no real result, with its id and name in the form in which they are compared."""

    step: Step
    call: Call
    id: str
    name: str

    @classmethod
    def of(cls, step: Step, call: Call) -> "OpenCall":
        return cls(step, call, _id_key(call.id), tool_key(call.name))


class Stray(NamedTuple):
    """A result that has no call. Its id and its name are each read as both, since applications mix them up."""

    step: Step
    result: Result
    ids: tuple[str, str]
    names: tuple[str, str]

    @classmethod
    def of(cls, step: Step, result: Result) -> "Stray":
        name = name_of(result)
        return cls(step, result, (_id_key(result.id), _id_key(name)), (tool_key(name), tool_key(result.id)))


def has_its_id(stray: Stray, open: OpenCall) -> bool:
    return _are_alike(stray.ids[0], open.id) or (stray.ids[1] == open.id != "")


def _has_its_name(stray: Stray, open: OpenCall) -> bool:
    """For a call in an earlier step, the same name only counts if the call or the result has no id."""
    name, id_as_name = stray.names
    uncontested = open.step is stray.step or not (stray.result.id and open.call.id)
    return open.name != "" and (open.name == id_as_name or (open.name == name and uncontested))


def _has_nothing_against_it(stray: Stray, open: OpenCall) -> bool:
    if open.call.optional and open.call.name:  # an async call
        return False
    if open.step is stray.step:
        return not is_for_another_call(stray.result, open.call)
    return not (stray.result.id or stray.names[0] or stray.result.read_only)


Evidence: TypeAlias = Callable[[Stray, OpenCall], bool]
EVIDENCE: tuple[Evidence, ...] = (has_its_id, _has_its_name, _has_nothing_against_it)  # the strongest first
