"""The estimated sizes of a unit and of a whole request."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from sdkguard.context.estimate import of_data, of_result, of_text, of_value
from sdkguard.context.mask import LEAST_MASKED, mask_note, masked
from sdkguard.history.memo import once
from sdkguard.history.request import Request
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Entry


class Output(NamedTuple):
    """What one tool has put out."""

    size: float
    note: str  # what stands for it once it is masked; empty if it never is
    masked: float  # its size then


class Sizes(NamedTuple):
    whole: float
    rest: float  # of all but the outputs
    outputs: Sequence[Output]


def unit_sizes(wire: Wire, entries: Sequence[Entry], ref: int | None) -> Sizes:
    """`ref` is the unit's index, if the model has the tools to read it again."""
    entries = [entry for entry in entries if wire.is_in_window(entry.item)]
    names = {call.id: call.name for entry in entries for call in entry.calls}
    outputs = []
    for entry in entries:
        for output in wire.outputs(entry):
            size, note, small = of_result(output.value), "", 0.0
            if size > LEAST_MASKED:
                called = names.get(output.id) if output.id else None
                note = mask_note(called or wire.tool_of(output), output.value, ref)
                small = of_result(masked(output.value, note, wire.kind(output.piece).chunks))
            outputs.append(Output(size, note, small) if note and small < size else Output(size, "", size))
    whole = sum(of_value(entry.item) for entry in entries)
    return Sizes(whole, whole - sum(output.size for output in outputs), tuple(outputs))


def parameters_size(request: Request, guesses: float = 1.0) -> float:
    """Of all but the history. Long lists of tools come back unchanged on every turn."""
    return once(of_value, request.wire.parameters_in_window(request.body), guesses)


def _total(request: Request, name: Hashable, size_of: Callable[[Entry], float]) -> float:
    wire, entries, preamble = request.wire, request.entries, request.beginnings.preamble

    def between(start: int, end: int) -> float:
        return sum(size_of(entry) for entry in entries[start:end] if wire.is_in_window(entry.item))

    rest = request.beginnings.fold(name, 0.0, lambda size, start, end: size + between(max(start, preamble), end))
    return between(0, preamble) + rest


def request_size(request: Request, guesses: float = 1.0) -> float:
    return parameters_size(request, guesses) + _total(request, ("size", guesses), lambda e: of_value(e.item, guesses))


def text_size(request: Request) -> float:
    """Without media and opaque state, whose cost can only be guessed."""
    return request_size(request, guesses=0)


def said_size(request: Request) -> float:
    """Of the parameters, texts, arguments and outputs alone. Hosts differ in how much of their framing they bill."""
    wire = request.wire

    def said(entry: Entry) -> float:
        outputs = sum(of_result(output.value) for output in wire.outputs(entry))
        return (outputs or of_text(wire.text(entry.item))) + sum(of_data(call.args) for call in entry.calls)

    return parameters_size(request) + _total(request, "said", said)
