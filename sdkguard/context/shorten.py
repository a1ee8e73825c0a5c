"""Shortens a tool result. Its head and tail stay, and a structured one stays valid."""

import json
from typing import Any

from sdkguard.context.estimate import is_media, of_text, of_value

_LEAST = 24  # below this there is no room beside the marker


def shortened(value: Any, budget: float) -> Any:
    """`value` in about `budget` estimated tokens."""
    if isinstance(value, str) and value.lstrip()[:1] in ("{", "["):
        try:
            parsed = json.loads(value)
        except (ValueError, RecursionError):
            return _text(value, budget)
        for share in (0.9, 0.6, 0.3):  # as text, quotes and escapes count too
            text = json.dumps(_value(parsed, budget * share), ensure_ascii=False, separators=(",", ":"))
            if of_text(text) <= budget:
                break
        return text
    if isinstance(value, str):
        return _text(value, budget)
    if isinstance(value, list) and value and all(isinstance(part, dict) and "type" in part for part in value):
        return _parts(value, budget)
    return _value(value, budget)


def _parts(parts: list[Any], budget: float) -> list[Any]:
    """Content parts, which hosts only accept in their own forms."""
    kind = "input_text" if any(str(part["type"]).startswith("input_") for part in parts) else "text"
    cap = _fair_share([of_value(part) for part in parts], budget)
    if cap < _LEAST:
        return [{"type": kind, "text": _text("\n".join(str(part.get("text", "")) for part in parts), budget)}]
    fitted = []
    for part in parts:
        if of_value(part) > cap:
            has_text = isinstance(part.get("text"), str)
            note = {"type": kind, "text": "[An attachment was left out to fit the context window.]"}
            part = {**part, "text": shortened(part["text"], cap)} if has_text else note
        fitted.append(part)
    return fitted


def _value(value: Any, budget: float) -> Any:
    if of_value(value) <= max(budget, _LEAST):
        return value
    if is_media(value):
        return {"omitted": "an attachment was left out to fit the context window"}
    if isinstance(value, str):
        return shortened(value, budget)
    if isinstance(value, dict):
        head, tail, cap = _ends([[key, inner] for key, inner in value.items()], budget)
        gap = len(value) - len(head) - len(tail)
        pairs = [*head, *([["…", f"{gap} fields left out"]] if gap else []), *tail]
        return {key: _value(inner, cap) for key, inner in pairs}
    if isinstance(value, list | tuple):
        head, tail, cap = _ends(list(value), budget)
        gap = len(value) - len(head) - len(tail)
        marker = [f"[… {gap} items left out …]"] if gap else []
        return [*(_value(inner, cap) for inner in head), *marker, *(_value(inner, cap) for inner in tail)]
    return value


def _ends(members: list[Any], budget: float) -> tuple[list[Any], list[Any], float]:
    """The first and last members that fit, and the budget for each."""
    sizes = [of_value(member) for member in members]
    cap = _fair_share(sizes, budget)
    if cap >= budget / 8 or len(members) <= 2:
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


def _fair_share(sizes: list[float], budget: float) -> float:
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
