"""A scripted reply made concrete for one request: ids and signatures issued, tokens counted."""

import json
from dataclasses import dataclass, field
from typing import Any

from ._incoming import Incoming
from ._script import Call, Disconnect, Error, Finish, Item, Part, Say, StatedReason, Think, Wait
from ._tokens import count


@dataclass(frozen=True)
class IssuedCall:
    id: str
    name: str
    arguments: str
    signature: str | None
    as_value: bool = False

    @property
    def sent_arguments(self) -> Any:
        """For the wires on which text is due."""
        return parsed(self.arguments) if self.as_value else self.arguments


@dataclass
class Answer:
    output: list[Say | Think | IssuedCall | Item] = field(default_factory=list)
    finish: str = "stop"
    error: Error | None = None  # ends the stream, after the parts
    stated: StatedReason | None = None
    disconnect: Disconnect | None = None
    wait_before: float = 0  # seconds of keep-alives before the parts
    wait_after: float = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    signatures: list[str] = field(default_factory=list)

    @property
    def parts(self) -> list[Say | Think | IssuedCall]:
        """The output that every wire can carry."""
        return [part for part in self.output if not isinstance(part, Item)]

    @property
    def calls(self) -> list[IssuedCall]:
        return [part for part in self.parts if isinstance(part, IssuedCall)]

    @property
    def reason(self) -> str | None:
        """The finish reason, in the words of Chat Completions."""
        if self.stated:
            return self.stated.reason
        return "length" if self.finish == "length" else "tool_calls" if self.calls else "stop"

    @property
    def complete(self) -> bool:
        return self.reason in ("stop", "tool_calls", None)

    def text(self, kind: type[Say | Think]) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Say | Think) and isinstance(part, kind))

    def sign(self, request: Incoming, subject: str = "") -> str:
        self.signatures.append(request.memory.sign(request.host, subject))
        return self.signatures[-1]


def parsed(arguments: Any) -> Any:
    try:
        return json.loads(arguments)
    except (TypeError, ValueError):
        return arguments


def subject_of(name: Any, args: Any) -> str:
    return json.dumps([name, args or {}], sort_keys=True)


def answer_with(request: Incoming, parts: list[Part]) -> Answer:
    answer = Answer()
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        if isinstance(part, Error):
            answer.error = part
        elif isinstance(part, Finish):
            answer.finish = part.reason
        elif isinstance(part, StatedReason):
            answer.stated = part
        elif isinstance(part, Disconnect):
            answer.disconnect = part
        elif isinstance(part, Wait) and answer.output:
            answer.wait_after += part.seconds
        elif isinstance(part, Wait):
            answer.wait_before += part.seconds
        elif isinstance(part, Call):
            cut = following == Finish("length")
            if cut and request.wire.startswith("gemini"):
                continue  # arguments are objects on these wires, so half a call is never delivered
            arguments = part.arguments[: len(part.arguments) // 2] if cut else part.arguments
            answer.output.append(_issue(request, answer, part, arguments))
            answer.output_tokens += count([part.name, arguments]) + 3
        elif isinstance(part, Item):
            if request.wire == "openai-responses":
                answer.output.append(part)
                answer.output_tokens += count(parsed(part.json))
        else:
            answer.output.append(part)
            answer.output_tokens += count(part.text)
    return answer


def _issue(request: Incoming, answer: Answer, call: Call, arguments: str) -> IssuedCall:
    signed = call.signed
    if signed is None:
        signed = request.has("gemini3") and request.wire != "openai-responses" and not answer.calls
    signature = answer.sign(request, subject_of(call.name, parsed(arguments))) if signed else None
    call_id = _call_id(request, call) if call.id is None else call.id
    return IssuedCall(call_id, call.name, arguments, signature, call.as_value)


def _call_id(request: Incoming, call: Call) -> str:
    if request.wire == "gemini-generate":
        return request.memory.id("", 8) if request.has("google+gemini3") else ""
    if request.wire == "gemini-interactions":
        return request.memory.id("", 8)
    if request.has("mistral"):
        return request.memory.id("", 9)
    if request.has("google+!gemini3+!not-gemini") and request.settings.quirks:
        return ""
    return request.memory.id("toolu_" if request.has("claude") else "call_")
