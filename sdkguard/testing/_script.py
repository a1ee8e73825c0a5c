"""The parts that a scripted reply is made of."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from ._markup import FAMILIES

_LONGEST_WAIT = 3600


@dataclass(frozen=True)
class Say:
    text: str
    as_value: bool = False  # the text is JSON, and Chat Completions sends its value


@dataclass(frozen=True)
class Think:
    text: str


@dataclass(frozen=True)
class Call:
    name: str
    arguments: str
    id: str | None = None
    signed: bool | None = None
    as_value: bool = False  # the arguments are sent as an object, also where text is due

    def with_options(
        self, *, id: str | None = None, signed: bool | None = None, arguments: str | dict[str, Any] | None = None
    ) -> "Call":
        """Fix the id, force a Gemini signature on or off, or give the arguments as raw text or as an object."""
        changes: dict[str, Any] = {"id": id, "signed": signed}
        if arguments is not None:
            as_value = not isinstance(arguments, str)
            changes |= {"arguments": _json(arguments) if as_value else arguments, "as_value": as_value}
        return replace(self, **{key: value for key, value in changes.items() if value is not None})

    def as_text(self, family: str = "hermes") -> str:
        """The call in the markup of a family of models, to be said or thought.

        The families are hermes, qwen-coder, glm, kimi, harmony and mistral. The guard does not cure it on OpenAI or for
        Gemini, so use another host, such as ``provider.openai("llama.cpp")``.
        """
        if family not in FAMILIES:
            raise ValueError(f"unknown family {family!r}; choose from {', '.join(FAMILIES)}")
        try:
            args = json.loads(self.arguments)
        except ValueError:
            args = None
        if not isinstance(args, dict):
            raise ValueError("as_text() needs arguments that are a JSON object; write faulty markup as a string")
        return FAMILIES[family](self.name, args)


@dataclass(frozen=True)
class Item:
    json: str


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


@dataclass(frozen=True)
class StatedReason:
    reason: str | None


@dataclass(frozen=True)
class Disconnect:
    clean: bool


@dataclass(frozen=True)
class Wait:
    seconds: float


Output = Say | Think | Call | Item
Part = Output | Error | Finish | StatedReason | Disconnect | Wait
Reply = str | Part | Sequence[str | Part]


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def say(text: str | list[Any] | dict[str, Any]) -> Say:
    """Text of the answer. A list or a dict is Chat Completions' ``content`` as it is, and JSON text on other wires."""
    return Say(text) if isinstance(text, str) else Say(_json(text), as_value=True)


def think(text: str) -> Think:
    """Reasoning, in the form that the wire and host give it. Hosts that show none leave it out."""
    return Think(text)


def call(name: str, /, **args: Any) -> Call:
    """A tool call. ``call(...).with_options(id=..., signed=..., arguments=...)`` fixes its details."""
    return Call(name, _json(args))


def item(kind: str, /, **fields: Any) -> Item:
    """An output item of Responses, such as a ``shell_call``. It gets the ids that it lacks; other wires omit it.

    A call that the application answers needs an output in the next request, as does an MCP approval request. A script
    sees such calls in ``Request.calls``, named ``shell``, ``apply_patch`` and so on.
    """
    return Item(_json({"type": kind, **fields}))


def error(
    status: int,
    message: str = "Simulated error.",
    *,
    code: str | None = None,
    param: str | None = None,
    headers: Mapping[str, str] | None = None,
    body: Any = None,
) -> Error:
    """An HTTP error in the host's envelope, or with exactly ``body`` (JSON or text).

    For an error inside a whole reply, give status 200 and a ``body``.
    """
    return Error(message, status, code, param, headers=headers or {}, body=body)


def stream_error(message: str = "Simulated error.", *, code: str | None = None, status: int = 500) -> Error:
    """An error inside a 200 stream, after the reply's other parts. A whole reply fails with ``status``.

    With ``code="tool_use_failed", status=400`` it is Groq's failed generation.
    """
    return Error(message, status, code, in_stream=True)


def cut_off() -> Finish:
    """End the reply at the output limit. A call just before it loses half of its arguments, or on Gemini is lost."""
    return Finish("length")


def empty() -> Finish:
    """A reply that stops normally and holds nothing."""
    return Finish("empty")


def malformed() -> Finish:
    """Gemini's ``MALFORMED_FUNCTION_CALL`` with no content; an empty reply on the other wires."""
    return Finish("malformed")


def finish(reason: str | None) -> StatedReason:
    """State this finish reason, whatever the reply holds. Chat Completions' reasons are translated for other wires.

    ``generateContent`` gets any other string as it is. Responses is ``completed`` for "stop", "tool_calls" and None,
    and otherwise ``incomplete``. So is Interactions, but with ``requires_action`` for "tool_calls".
    """
    if not isinstance(reason, str | None):
        raise TypeError(f"a finish reason is a string or None, not {type(reason).__name__}")
    return StatedReason(reason)


def disconnect(*, clean: bool = False) -> Disconnect:
    """Drop the connection after the reply's other parts. With ``clean``, the body ends there with no HTTP error.

    It comes after status 200. A stream has its opening events and its output, but none that closes an item or the
    reply. A whole reply has half of its body, or none if it has no other part.
    """
    return Disconnect(clean)


def keep_alive(seconds: float) -> Wait:
    """Send keep-alives and no data for this long, before the reply's output or after it.

    It takes real time, and sends one every 20 ms.
    """
    if not (isinstance(seconds, int | float) and 0 < seconds <= _LONGEST_WAIT):
        raise ValueError(f"seconds must be above 0 and at most {_LONGEST_WAIT}, not {seconds!r}")
    return Wait(seconds)


def parts_of(reply: Reply) -> list[Part]:
    parts: list[Any] = list(reply) if isinstance(reply, list | tuple) else [reply]
    for part in parts:
        if not isinstance(part, str | Part):
            raise TypeError(
                f"a reply is a string, a part such as say() or call(), or a list of them; got {type(part).__name__}"
            )
    parts = [Say(part) if isinstance(part, str) else part for part in parts]
    output = [at for at, part in enumerate(parts) if isinstance(part, Output)]
    if output and any(isinstance(part, Wait) for part in parts[output[0] : output[-1]]):
        raise ValueError("keep_alive() goes before or after a reply's text, reasoning and calls, not between them")
    return parts
