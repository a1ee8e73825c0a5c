"""How a response's bytes arrive: in what pieces, after what keep-alives, and whether all of them do."""

import math
from collections.abc import Iterable

from ._answer import Answer

KEEP_ALIVE_SECONDS = 0.02  # between two of them; shorter than any timeout that a test would set
OUTPUT_ENDS = b""  # each wire's stream yields this once, before the events that close the reply


class KeepAlive(bytes):
    """A chunk that the transports wait before sending."""


def streamed(events: Iterable[bytes], answer: Answer, wire: str, size: int | None) -> list[bytes]:
    # google-genai takes a comment line of generateContent for the start of an error.
    filler = b"\r\n" if wire == "gemini-generate" else b": keep-alive\n\n"
    events = list(events)
    at = events.index(OUTPUT_ENDS)
    before, after = (_keep_alives(filler, seconds) for seconds in (answer.wait_before, answer.wait_after))
    output, ending = events[:at], [] if answer.disconnect else events[at + 1 :]
    if not after:
        return before + _split(output + ending, size)
    return before + _split(output, size) + after + _split(ending, size)


def whole(body: bytes, answer: Answer, size: int | None) -> list[bytes]:
    """JSON may begin with white space, which is how OpenRouter keeps a whole reply's connection open."""
    if answer.disconnect:
        body = body[: len(body) // 2] if answer.parts else b""
    return _keep_alives(b"\n", answer.wait_before + answer.wait_after) + _split([body], size)


def _keep_alives(filler: bytes, seconds: float) -> list[bytes]:
    return [KeepAlive(filler)] * math.ceil(seconds / KEEP_ALIVE_SECONDS)


def _split(chunks: list[bytes], size: int | None) -> list[bytes]:
    if not size:
        return chunks
    data = b"".join(chunks)
    return [data[start : start + size] for start in range(0, len(data), size)]
