"""Tells conversations apart by what was said in them.

The canonical form leaves out what frameworks rewrite between turns: system text, opaque state, ids, the spelling of
JSON, and how one reply is split into items.
"""

import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

from sdkguard.wires.base import Wire
from sdkguard.wires.signatures import is_real, normal
from sdkguard.wires.view import Call, Entry

if TYPE_CHECKING:
    from hashlib import _Hash

Hash: TypeAlias = "_Hash"

_encode = json.JSONEncoder(sort_keys=True, separators=(",", ":"), default=repr, check_circular=False).encode
_decode = json.JSONDecoder(parse_float=lambda text: int(f) if (f := float(text)).is_integer() else f).decode
_PIECE = 2**20  # characters
_RUN = re.compile(r"[A-Za-z0-9]{16,}")


def canonical(wire: Wire, entries: Iterable[Entry], *, ids: bool = False) -> bytes:
    """The bytes that are hashed. A history's are its spans', joined."""
    return _joined(_parts(wire, entries, ids=ids))


def add_canonical(hasher: Hash, wire: Wire, entries: Iterable[Entry], *, ids: bool = False) -> Hash:
    """Feeds those bytes to `hasher`, and returns it. A huge text goes in pieces, so that it is never copied whole."""
    parts = _parts(wire, entries, ids=ids)
    if sum(map(len, parts)) <= _PIECE:
        hasher.update(_joined(parts))
        return hasher
    for part in parts:
        for at in range(0, len(part), _PIECE):
            hasher.update(part[at : at + _PIECE].replace("\0", "\1").encode(errors="surrogatepass"))
        hasher.update(b"\0")
    return hasher


def _parts(wire: Wire, entries: Iterable[Entry], *, ids: bool) -> list[str]:
    parts: list[str] = []
    said: list[str] = []  # the texts of the model's step so far
    text_of, joined = wire.text, wire.joined
    for entry in entries:
        role, item = entry.role, entry.item
        if said and not (joined and role == "model"):
            parts += ("model", "".join(said).strip())
            said = []
        if role == "model":
            said.append(text_of(item))
            for call in entry.calls:
                parts += ("call", call.name or "", _arguments(call.args), call.id or "" if ids else "")
        elif role == "tool":
            for result in entry.results:
                value = result.value
                parts += ("result", value if type(value) is str else _json(value))
            if not entry.results or entry.results[0].piece is not item:
                parts += filter(None, [text_of(item).strip(), *map(_json, wire.attachments(item))])
        elif role == "user":
            parts += ("user", text_of(item).strip(), *map(_json, wire.attachments(item)))
        elif role == "other":
            parts += ("other", _json(item))
    if said:
        parts += ("model", "".join(said).strip())
    return parts


def _joined(parts: list[str]) -> bytes:
    text = "\0".join([*parts, ""])
    if text.count("\0") > len(parts):  # no text may pass for several parts
        text = "".join([part.replace("\0", "\1") + "\0" for part in parts])
    return text.encode(errors="surrogatepass")


def _json(value: Any) -> str:
    if isinstance(value, str):
        return value
    if type(value) is dict and len(value) == 1:  # as most of Gemini's results are, and encoding is slow
        [(key, text)] = value.items()
        if type(text) is str:
            return f"\1{key}\1{text}"
    return encoded(value)


def encoded(value: Any) -> str:
    try:
        return _encode(value)
    except (TypeError, ValueError):  # keys that cannot be sorted or written
        return repr(value)


def _arguments(args: Any) -> str:
    text = (args if type(args) is str else encoded(args)) if args else "{}"
    return _short_arguments(text) if len(text) <= 256 else _parsed(text)


def _parsed(text: str) -> str:
    try:
        return _encode(_decode(text))
    except (ValueError, OverflowError, RecursionError):
        return text


_short_arguments = lru_cache(maxsize=8192)(_parsed)


def proofs(wire: Wire, step: Sequence[Entry]) -> list[str]:
    """The values in a step that only the provider can have issued: whoever holds one was given this very reply."""
    ids = [call.id or "" for call in calls_of(step)[:1] if has_random_id(call)]
    return list(dict.fromkeys([*ids, *signature_proofs(wire, step)]))


def signature_proofs(wire: Wire, step: Sequence[Entry]) -> list[str]:
    """The first and the last of a step's signatures and item ids, if they cannot be guessed."""
    values = wire.signatures_and_ids(step)
    return [normal(value) for value in dict.fromkeys([*values[:1], *values[-1:]]) if is_unguessable(value)]


def calls_of(step: Sequence[Entry]) -> list[Call]:
    return [call for entry in step for call in entry.calls]


def has_random_id(call: Call) -> bool:
    """The tool's name is ignored: some hosts put it in the id, and a long one in mixed case looks random."""
    name = call.name or ""
    return is_unguessable((call.id or "").replace(name, ":") if len(name) > 5 else call.id or "")


def is_unguessable(value: str) -> bool:
    """Whether it holds a long random run. Counters, timestamps and `functions.name:0` do not."""
    return _begins_unguessably(value[:200])


@lru_cache(maxsize=16384)  # a history brings the same values on every turn
def _begins_unguessably(value: str) -> bool:
    for run in _RUN.findall(normal(value).replace("-", "").replace("_", "" if len(value) > 40 else "_")):
        kinds = [c.isdigit() + 2 * c.isupper() for c in run]
        if len(set(run)) >= 8 and sum(a != b for a, b in pairwise(kinds)) >= 4:
            return is_real(value)
    return False
