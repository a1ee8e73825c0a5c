"""Small things that several wires need."""

import json
from typing import Any

from .._memory import Json

CREATED = 1_750_000_000  # fixed, so that a seed gives the same bytes on every run


def dumps(value: Any) -> bytes:
    # A lone surrogate can only be written as a JSON escape.
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(errors="backslashreplace")


def event(data: Any, name: str | None = None, end: bytes = b"\n\n") -> bytes:
    head = f"event: {name}\n".encode() if name else b""
    return head + b"data: " + (data if isinstance(data, bytes) else dumps(data)) + end


def pieces(text: str) -> list[str]:
    """Text as a stream delivers it: in two pieces at least, and in few enough to stay fast."""
    size = max(min(8, (len(text) + 1) // 2), len(text) // 16, 1)
    return [text[start : start + size] for start in range(0, len(text), size)]


def text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(str(part.get("text") or "") if isinstance(part, dict) else str(part) for part in content)
    return content if isinstance(content, str) else "" if content is None else json.dumps(content, ensure_ascii=False)


def role_of(role: Any) -> str:
    return {"developer": "system", "model": "assistant", None: "user"}.get(role, role)


def cap_in(config: Json, *names: str) -> tuple[str, int] | None:
    return next(((name, config[name]) for name in names if isinstance(config.get(name), int)), None)
