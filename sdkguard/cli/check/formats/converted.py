"""A history of another format, as Chat Completions messages."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sdkguard.wires.values import as_text
from sdkguard.wires.view import Json

# What a framework or a tracer keeps apart from its messages, or not at all, cannot be missed in them.
NOT_KEPT = frozenset({"missing-signature", "missing-reasoning-content"})


class Converted(NamedTuple):
    format: str
    messages: list[Any]
    origins: Sequence[int] = ()  # each message's index in the saved history. Empty if they are the same


def chat_call(call_id: Any, name: Any, arguments: Any) -> Json:
    function = {"name": name, "arguments": "{}" if arguments is None else as_text(arguments)}
    return {"id": call_id, "type": "function", "function": function}


def chat_message(role: Any, parts: list[Json], calls: list[Any]) -> Json:
    is_text = all(part.keys() == {"type", "text"} and isinstance(part["text"], str) for part in parts)
    content = "\n".join(part["text"] for part in parts) if is_text else parts
    return (
        {"role": role, "content": content or None, "tool_calls": calls} if calls else {"role": role, "content": content}
    )


def text_part(text: Any) -> Json:
    return {"type": "text", "text": as_text(text or "")}


def placeholder(kind: object) -> Json:
    """Stands for an attachment or for reasoning. How that was sent is not saved, but its message is not empty."""
    return text_part(f"[{kind}]")
