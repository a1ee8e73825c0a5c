"""Calls whose arguments Vertex streams in fragments (`streamFunctionCallArguments`)."""

import copy
import re
from io import StringIO
from typing import Any

from sdkguard.wires.view import Json, mapping, objects, without

_STEP = re.compile(r"\[(\d{1,6})\]|\['([^']*)'\]|\[\"([^\"]*)\"\]|\.([^.\[]+)")
_VALUES = ("stringValue", "numberValue", "boolValue")


def is_fragment(call: Json) -> bool:
    return not call.get("name") or bool(call.get("willContinue") or call.get("partialArgs"))


class FragmentedCall:
    """Gathers one call, from the part that opens it. That part's signature stays on the whole."""

    def __init__(self, opening: Json) -> None:
        self._opening = opening
        self._args = copy.deepcopy(mapping(opening["functionCall"].get("args")))
        self.add(opening["functionCall"])

    def add(self, call: Json) -> None:
        for fragment in objects(call.get("partialArgs")):
            _place(self._args, fragment)

    def part(self) -> Json:
        call = without(self._opening["functionCall"], "willContinue", "partialArgs")
        return {**self._opening, "functionCall": {**call, "args": _finished(self._args)}}


def _place(holder: Any, fragment: Json) -> None:
    steps = [int(at) if at else "".join(names) for at, *names in _STEP.findall(str(fragment.get("jsonPath")))]
    value = next((fragment[key] for key in _VALUES if key in fragment), None)
    if value is None and "nullValue" not in fragment:
        return
    for depth, step in enumerate(steps):
        if isinstance(holder, list) and isinstance(step, int):
            step = min(step, len(holder))
            holder += [None] * (step == len(holder))
        elif isinstance(holder, dict) and isinstance(step, str):
            holder.setdefault(step, None)
        else:
            return
        if depth == len(steps) - 1:
            holder[step] = _grown(holder[step], value) if isinstance(value, str) else value
        elif holder[step] is None:
            holder[step] = [] if isinstance(steps[depth + 1], int) else {}
        holder = holder[step]


def _grown(so_far: Any, more: str) -> StringIO:
    text = so_far if isinstance(so_far, StringIO) else StringIO()
    text.write(so_far + more if isinstance(so_far, str) else more)
    return text


def _finished(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _finished(member) for key, member in value.items()}
    if isinstance(value, list):
        return list(map(_finished, value))
    return value.getvalue() if isinstance(value, StringIO) else value
