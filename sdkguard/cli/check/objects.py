"""The JSON for a printed object: what the guard would send for it, where the repr tells that."""

import datetime
import re
from typing import Any

UNKNOWN: Any = object()
UTC_NAMES = ("UTC", "datetime.UTC", "datetime.timezone.utc")
_TIMES = {"date": datetime.date, "datetime": datetime.datetime, "time": datetime.time}
_MESSAGE_CLASS = re.compile(r"(Human|AI|System|Tool|Function|Chat|Remove)Message(Chunk)?")
_HOLDS_ITS_VALUE = re.compile(
    r"Decimal|UUID|\w*Path|\w*Url|bytearray|array|(float|u?int)\d+|str_|deque|(frozen)?set|dict_values"
    r"|defaultdict|OrderedDict|Counter|mappingproxy"
)


def type_of_class(name: object) -> str | None:
    """The `type` of a LangChain message of this class."""
    return match[1].lower() if isinstance(name, str) and (match := _MESSAGE_CLASS.fullmatch(name)) else None


def built(called: str, members: list[Any], named: dict[str, Any]) -> Any:
    """For `called(*members, **named)`. `UNKNOWN` if only its text can be kept.

    Dates, times, decimals, UUIDs and paths become text, sets and arrays lists, and objects with named fields objects.
    """
    name = called.rpartition(".")[2]
    try:
        if called == "datetime.timedelta":
            return str(datetime.timedelta(*members, **named))
        if name in _TIMES and members:
            zone = {"tzinfo": datetime.UTC} if named.get("tzinfo") in UTC_NAMES else {}
            return _TIMES[name](*members, **named | zone).isoformat()
        if name == "OrderedDict" and members and isinstance(members[0], list):  # before Python 3.12
            return {key if isinstance(key, str) else str(key): value for key, value in members[0]}
    except (TypeError, ValueError, OverflowError):
        return UNKNOWN
    if (kind := type_of_class(name)) and "role" not in named and len(members) + ("content" in named) == 1:
        return {"type": kind} | ({"content": members[0]} if members else {}) | named
    if not members:
        return [] if name in ("set", "frozenset") else named
    return members[-1] if _HOLDS_ITS_VALUE.fullmatch(name) and len(members) == 1 + (name == "defaultdict") else UNKNOWN
