"""Calls whose arguments Vertex streams in fragments (`streamFunctionCallArguments`)."""

import copy
import re
from typing import Any

from sdkguard.view import Json, mapping, objects, without

_STEP = re.compile(r"\[(\d{1,6})\]|\['([^']*)'\]|\[\"([^\"]*)\"\]|\.([^.\[]+)")
_VALUES = ("stringValue", "numberValue", "boolValue")


def joined_calls(parts: list[Json]) -> list[Json]:
    """The parts with each call in one piece. The opening fragment keeps its signature."""
    joined: list[Json] = []
    args: Json | None = None
    for part in parts:
        call = part.get("functionCall")
        if not isinstance(call, dict):
            joined.append(part)
            continue
        if call.get("name"):
            args = None
            if call.get("willContinue") or call.get("partialArgs"):
                args = copy.deepcopy(mapping(call.get("args")))
                part = {**part, "functionCall": {**without(call, "willContinue", "partialArgs"), "args": args}}
            joined.append(part)
        for fragment in objects(call.get("partialArgs")) if args is not None else ():
            _place(args, fragment)
    return joined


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
        so_far = holder[step]
        if depth == len(steps) - 1:
            holder[step] = so_far + value if isinstance(so_far, str) and isinstance(value, str) else value
        elif so_far is None:
            holder[step] = [] if isinstance(steps[depth + 1], int) else {}
        holder = holder[step]
