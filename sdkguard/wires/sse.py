"""Server-sent events, cut into frames that keep their exact bytes. The SDKs' decoders do not keep them."""

import json
import re

from sdkguard.wires.view import Json

_BLANK_LINE = re.compile(rb"\n\r?\n|\r\r")
_PING = re.compile(rb'(?:^event: ?|"type": ?")(?:ping|keep[-_]?alive|heartbeat)\b')
_BOM = b"\xef\xbb\xbf"


class Splitter:
    def __init__(self) -> None:
        self._buffer = bytearray()

    def feed(self, chunk: bytes) -> list[bytes]:
        """The frames that `chunk` completes."""
        buffer = self._buffer
        if not buffer and 13 not in chunk:  # with no carriage return, one kind of blank line is left
            if chunk.find(b"\n\n") == len(chunk) - 2 >= 0:
                return [chunk]
            pieces = chunk.split(b"\n\n")
            buffer += pieces.pop()
            return [piece + b"\n\n" for piece in pieces]
        searched = max(0, len(buffer) - 2)
        buffer += chunk
        frames, start = [], 0
        for end in [match.end() for match in _BLANK_LINE.finditer(buffer, searched)]:
            frames.append(bytes(buffer[start:end]))
            start = end
        del buffer[:start]
        return frames

    def flush(self) -> list[bytes]:
        """What the stream ended on without finishing it."""
        rest = bytes(self._buffer)
        self._buffer.clear()
        return [rest] if rest else []


def payload(frame: bytes) -> bytes:
    frame = frame.removeprefix(_BOM)
    lines = [line[5:] for line in frame.splitlines() if line.startswith(b"data:")]
    if not lines and frame.startswith(b"error:"):  # older llama.cpp
        return b'{"error":%s}' % frame[6:]
    # Some gateways answer a request for a stream with a bare JSON error.
    return b"\n".join(lines).strip() if lines or not frame.lstrip().startswith(b"{") else frame


def is_done(frame: bytes) -> bool:
    return b"[DONE]" in frame and payload(frame).startswith(b"[DONE]")


def is_keep_alive(frame: object) -> bool:
    """Whether the frame only shows that the connection is alive: a comment, or an event that exists for that."""
    if not isinstance(frame, bytes):
        return False
    if len(frame) > 100 and frame.startswith((b"data:", b"event:")):
        return False
    return not payload(frame) or bool(_PING.search(frame))


def is_torn(frame: bytes) -> bool:
    """Whether the stream has ended in the middle of the frame."""
    return not _BLANK_LINE.search(frame[-4:])


def parse(frame: bytes) -> Json | None:
    """The frame's event; None for a comment or anything else that is no JSON object."""
    return parse_json(payload(frame))


def parse_json(text: bytes | str) -> Json | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def stops_early(body: bytes | str) -> bool:
    """Whether a whole reply that does not parse is blank, or only the beginning of an object."""
    text = (body.decode(errors="replace") if isinstance(body, bytes) else body).strip()
    return not text or (text[0] == "{" and text[-1] != "}")


def encode(event: Json, name_key: str | None) -> bytes:
    name = event.get(name_key) if name_key else None
    head = f"event: {name}\n" if isinstance(name, str) and name.isprintable() else ""
    return f"{head}data: {json.dumps(event, separators=(',', ':'))}\n\n".encode()
