"""The parts that a scripted reply is made of."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal


@dataclass(frozen=True)
class Say:
    text: str


@dataclass(frozen=True)
class Think:
    text: str


@dataclass(frozen=True)
class Call:
    name: str
    arguments: str
    id: str | None = None
    signed: bool | None = None

    def with_options(
        self, *, id: str | None = None, signed: bool | None = None, arguments: str | None = None
    ) -> "Call":
        """Fix the id, force a Gemini signature on or off, or give the arguments as raw text."""
        changes: dict[str, Any] = {"id": id, "signed": signed, "arguments": arguments}
        return replace(self, **{key: value for key, value in changes.items() if value is not None})


@dataclass(frozen=True)
class Error:
    message: str
    status: int = 400
    code: str | None = None
    param: str | None = None
    type: str | None = None
    in_stream: bool = False
    extra: Mapping[str, Any] = field(default_factory=dict)  # further fields of the error object
    headers: Mapping[str, str] = field(default_factory=dict)
    body: Any = None  # replaces the host's envelope


@dataclass(frozen=True)
class Finish:
    reason: Literal["length", "empty", "malformed"]


Part = Say | Think | Call | Error | Finish
Reply = str | Part | Sequence[str | Part]


def say(text: str) -> Say:
    """Text of the answer."""
    return Say(text)


def think(text: str) -> Think:
    """Reasoning, in the form that the wire and host give it."""
    return Think(text)


def call(name: str, /, **args: Any) -> Call:
    """A tool call. ``call(...).with_options(id=..., signed=..., arguments=...)`` fixes its details."""
    return Call(name, json.dumps(args, ensure_ascii=False, separators=(",", ":")))


def error(
    status: int,
    message: str = "Simulated error.",
    *,
    code: str | None = None,
    param: str | None = None,
    headers: Mapping[str, str] | None = None,
    body: Any = None,
) -> Error:
    """An HTTP error in the host's envelope, or with exactly ``body`` (JSON or text)."""
    return Error(message, status, code, param, headers=headers or {}, body=body)


def stream_error(message: str = "Simulated error.", *, code: str | None = None, status: int = 500) -> Error:
    """An error inside a 200 stream, after the reply's other parts. A whole reply fails with ``status``."""
    return Error(message, status, code, in_stream=True)


def cut_off() -> Finish:
    """End the reply at the output limit. A call just before it loses half of its arguments."""
    return Finish("length")


def empty() -> Finish:
    """A reply that stops normally and holds nothing."""
    return Finish("empty")


def malformed() -> Finish:
    """Gemini's ``MALFORMED_FUNCTION_CALL`` with no content; an empty reply on the other wires."""
    return Finish("malformed")


def parts_of(reply: Reply) -> list[Part]:
    parts: list[Any] = list(reply) if isinstance(reply, list | tuple) else [reply]
    for part in parts:
        if not isinstance(part, str | Part):
            raise TypeError(
                f"a reply is a string, a part such as say() or call(), or a list of them; got {type(part).__name__}"
            )
    return [Say(part) if isinstance(part, str) else part for part in parts]
