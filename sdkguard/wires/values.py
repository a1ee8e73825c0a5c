"""Python values that JSON has no form for, and what is sent in their place."""

import base64
import collections
import dataclasses
import datetime
import enum
import json
import math
import re
from collections.abc import Mapping, ValuesView
from collections.abc import Set as AbstractSet
from functools import partial
from itertools import chain
from typing import Any

_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_SCALARS = frozenset((str, int, bool, type(None)))
_PLAIN = _SCALARS | {dict}
_DEEPEST = 6


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def has_opaque_object(value: Any) -> bool:
    opaque: list[object] = []
    _plain(value, opaque)
    return bool(opaque)


def sendable(value: Any, *, takes_data: bool) -> Any:
    """The value as a tool result: JSON data, or JSON text on OpenAI's wires, which take nothing else."""
    data = plain(value)
    return data if takes_data or isinstance(data, str) else json.dumps(data, ensure_ascii=False)


def plain(value: Any) -> Any:
    """The value as JSON: lists and objects for containers, and text for the rest."""
    return _plain(value, [])


def is_json(value: Any) -> bool:
    """Whether JSON can hold it. Every Gemini result is checked, so for speed this takes a whole level at a time."""
    level = [value]
    for _ in range(_DEEPEST):
        if _SCALARS.issuperset(map(type, level)):
            return True
        dicts = [each for each in level if isinstance(each, dict)]
        rest = [each for each in level if type(each) not in _PLAIN] if len(dicts) < len(level) else []
        lists = [each for each in rest if isinstance(each, list | tuple)]
        if not all(is_scalar(each) for each in rest if not isinstance(each, dict | list | tuple)):
            return False
        if not all(map(is_scalar, set().union(*dicts))):
            return False
        level = [*chain.from_iterable(map(dict.values, dicts)), *chain.from_iterable(lists)]
    return all(map(is_json, level))  # depth first from here, so that a cycle ends in a RecursionError


def is_scalar(value: Any) -> bool:
    return math.isfinite(value) if isinstance(value, float) else value is None or isinstance(value, str | int)


def _plain(value: Any, opaque: list[object]) -> Any:
    """Does the work of `plain`, and adds to `opaque` each object whose text is only a memory address."""
    if is_scalar(value):
        return value
    plain = partial(_plain, opaque=opaque)
    if isinstance(value, Mapping):
        return {_as_key(plain(key)): plain(member) for key, member in value.items()}
    if isinstance(value, AbstractSet):
        return sorted(map(plain, value), key=_as_key)  # a set's order differs from one process to the next
    if isinstance(value, list | tuple | range | collections.deque | ValuesView):
        return [plain(member) for member in value]
    if isinstance(value, enum.Enum):
        return plain(value.value)
    if not isinstance(value, type):
        if dataclasses.is_dataclass(value):
            return {field.name: plain(getattr(value, field.name)) for field in dataclasses.fields(value) if field.repr}
        for method in ("model_dump", "tolist", "to_dict"):  # pydantic, NumPy, pandas
            if callable(convert := getattr(type(value), method, None)):
                return plain(convert(value))
    if _ADDRESS.search(str(value)):
        opaque.append(value)
    return text_form(value)


def _as_key(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def text_form(value: Any) -> str:
    if isinstance(value, float):
        return json.dumps(value)
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if isinstance(value, bytes | bytearray):
        try:
            return value.decode()
        except UnicodeDecodeError:
            return base64.b64encode(value).decode()
    if isinstance(value, BaseException):
        return f"{type(value).__name__}: {value}"
    return _ADDRESS.sub("", str(value))  # an address would change the prompt on every run
