"""Shortens a tool result. Its head and tail stay, and a structured one stays valid."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from sdkguard.context.estimate import of_data, of_result, of_text, of_value
from sdkguard.context.json_ends import joined_ends
from sdkguard.context.mask import as_chunk, is_parts
from sdkguard.wires.view import Json, objects, without

_LEAST = 24  # below this there is no room beside the marker
_DEEPEST = 24
_LONGEST_PARSED = 2**19  # characters
_JSON_START = re.compile(r"\s*[\[{]")
_NO_ATTACHMENT = "[An attachment was left out to fit the context window.]"


def shortened(value: Any, budget: float, chunk_fields: Sequence[str] = ()) -> Any:
    """`value` in about `budget` estimated tokens. With `chunk_fields`, only those fields of a list's objects change."""
    if chunk_fields and isinstance(value, list | tuple):
        return _within(budget, lambda share: _chunks(objects(value), chunk_fields, share))
    if isinstance(value, str):
        return _string(value, budget, 0)
    if is_parts(value):
        return _parts(value, budget)
    return _within(budget, lambda share: _value(value, share, 0))


def _within(budget: float, attempt: Callable[[float], Any]) -> Any:
    """Markers, quotes and escapes count too, and only the outcome shows how much."""
    for share in (0.95, 0.75, 0.5, 0.25):
        outcome = attempt(budget * share)
        if of_result(outcome) <= budget:
            break
    return outcome


def _string(text: str, budget: float, depth: int) -> str:
    if not _JSON_START.match(text):
        return _text(text, budget)
    if len(text) > _LONGEST_PARSED and (joined := _huge_json(text, budget * (0.75 if depth else 1))):
        return joined
    try:
        parsed = json.loads(text, parse_float=_Number, parse_int=_Number, parse_constant=_Number)
        if depth:  # the outermost value does the retrying
            return _written(_value(parsed, budget * 0.75, depth))
        return str(_within(budget, lambda share: _written(_value(parsed, share, 0))))
    except (ValueError, RecursionError):
        return _text(text, budget)


def _huge_json(text: str, budget: float) -> str | None:
    density = len(text) / of_text(text)
    joined = _within(budget, lambda share: joined_ends(text, int(min(share * density, 0.98 * len(text)))) or "")
    return joined if of_text(joined) <= budget else None


class _Number(str):
    """A number as the tool wrote it. A float would lose digits."""


def _written(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ",".join(f"{_written(key)}:{_written(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ",".join(map(_written, value)) + "]"
    if isinstance(value, _Number):
        return value
    # Half of a surrogate pair has to stay an escape, or the request could not be encoded.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()


def _parts(parts: Sequence[Any], budget: float) -> list[Any]:
    """Content parts, which hosts only accept in their own forms."""
    kind = "input_text" if any(str(part["type"]).startswith("input_") for part in parts) else "text"
    cap = fair_share([of_value(part) for part in parts], budget)
    if cap < 2 * _LEAST:
        text = "\n".join(str(part.get("text", _NO_ATTACHMENT)) for part in parts)
        return [{"type": kind, "text": _text(text, budget - 10)}]
    fitted = []
    for part in parts:
        if of_value(part) > cap:
            has_text = isinstance(part.get("text"), str)
            note = {"type": kind, "text": _NO_ATTACHMENT}
            part = {**part, "text": _string(part["text"], cap - 10, 0)} if has_text else note
        fitted.append(part)
    return fitted


def _chunks(chunks: list[Json], fields: Sequence[str], budget: float) -> list[Json]:
    """Objects that hosts only accept in their own shape, such as the outputs of shell commands."""
    frame = max((of_value(without(chunk, *fields)) for chunk in chunks), default=0) + 4 * len(fields)
    most = max(int(budget // (frame + 4 * _LEAST)), 2)
    if (gap := len(chunks) - most) > 0:
        head, rest = chunks[: most // 2], chunks[most // 2 : most // 2 + gap]
        chunks = [*head, *as_chunk(rest, fields, _left_out(gap)), *chunks[most // 2 + gap :]]
    texts = [text for chunk in chunks for key in fields if isinstance(text := chunk.get(key), str)]
    cap = fair_share(list(map(of_text, texts)), budget - frame * len(chunks))
    return [
        chunk | {key: _text(text, cap) for key in fields if isinstance(text := chunk.get(key), str)} for chunk in chunks
    ]


def _value(value: Any, budget: float, depth: int) -> Any:
    if isinstance(value, _Number) or not isinstance(value, str | dict | list | tuple):
        return value
    if of_data(value) <= max(budget, _LEAST):
        return value
    if isinstance(value, str):
        return _string(value, budget, depth + 1)
    if budget < _LEAST or depth > _DEEPEST:
        return {"…": f"{len(value)} fields left out"} if isinstance(value, dict) else [_left_out(len(value))]
    if isinstance(value, dict):
        head, tail, cap = _ends(list(value.items()), budget)
        gap = len(value) - len(head) - len(tail)
        pairs = [*head, *([("…", f"{gap} fields left out")] if gap else []), *tail]
        return {_text(str(key), cap / 2): _value(inner, cap, depth + 1) for key, inner in pairs}
    head, tail, cap = _ends(list(value), budget)
    gap = len(value) - len(head) - len(tail)
    return [_value(inner, cap, depth + 1) for inner in (*head, *([_left_out(gap)] if gap else []), *tail)]


def _left_out(count: int) -> str:
    return f"[… {count} items left out …]"


def _ends(members: list[Any], budget: float) -> tuple[list[Any], list[Any], float]:
    """The first and last members that fit, and the budget for each."""
    # Each member costs a token at least, so the middle of a very long list need not be measured.
    reach = int(budget) + 1
    members = members if len(members) <= 2 * reach else members[:reach] + members[-reach:]
    sizes = [1 + of_data(member) for member in members]
    cap = fair_share(sizes, budget)
    if sum(sizes) <= budget or cap >= max(budget / 8, _LEAST) or len(members) <= 2:
        return members, [], cap
    cap, room, first, last = budget / 4, budget - 12, 1, 1
    room -= min(sizes[0], cap) + min(sizes[-1], cap)
    while first + last < len(members):
        at_head = first <= last
        room -= min(sizes[first if at_head else -last - 1], cap)
        if room < 0:
            break
        first, last = first + at_head, last + (not at_head)
    return members[:first], members[-last:], cap


def fair_share(sizes: list[float], budget: float) -> float:
    """The largest cap at which the capped sizes add up to the budget."""
    for count, size in zip(range(len(sizes), 0, -1), sorted(sizes), strict=True):
        if size * count > budget:
            return budget / count
        budget -= size
    return max(sizes, default=budget)


def _text(text: str, budget: float) -> str:
    keep = len(text)
    result = text
    for _ in range(4):  # the ends may be denser than the whole
        size = of_text(result)
        if size <= max(budget, _LEAST):
            break
        keep = int(keep * max(budget - 16, 8) / size)
        head, tail = keep - keep // 3, keep // 3
        result = f"{text[:head]}\n[… {len(text) - keep} characters left out …]\n{text[len(text) - tail :]}"
    return result if len(result) < len(text) else text
