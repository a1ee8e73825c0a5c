"""Reads the text of an ordinary chat chunk without parsing it, which would add a fifth to the cost of a stream."""

import json
import re

_STRING = re.compile(rb'[^"\\]*+(?:\\.[^"\\]*+)*+')
# A chunk whose one choice has a delta of text. Any other field must be null, or a plain value that means nothing here.
_IDLE = rb'"(?:\w++": ?null|(?!(?:error|usage|finish_reason|index|object)")\w++": ?(?:"[^"\\]*+"|\d++))'
_PLAIN = re.compile(
    rb"""data:\ ?\{ (?: (?: (?P<object>"object":\ ?"chat\.completion\.chunk") | %(idle)s | "choices":\ ?\[\{
        (?: (?: (?P<index>"index":\ ?0) | %(idle)s ) ,\ ? )*+
        "delta":\ ?\{ "content":\ ?"(?P<text>%(string)s)" (?: ,\ ?"\w++":\ ?null )*+ \}
        (?: ,\ ? (?: (?P<late_index>"index":\ ?0) | %(idle)s ) )*+
    \}\] ) (?: ,\ ? | \} ) )+ (?<=\}) \s++"""
    % {b"idle": _IDLE.replace(b" ", rb"\ "), b"string": _STRING.pattern},
    re.VERBOSE,
)
_PADDING = re.compile(rb'(?<="obfuscation":")\w*+"\}\s++\Z')  # OpenAI ends each chunk on a random string


class PlainChunks:
    """Serves one stream. Once a chunk has matched the pattern, those that differ only in their text need no match."""

    def __init__(self) -> None:
        self._head = self._tail = b"\0"  # what stood before and after the text
        self._quotes = 0  # how many a chunk of that shape has

    def text(self, frame: bytes) -> str | None:
        try:
            if frame.startswith(self._head) and 92 not in frame and frame.count(34) == self._quotes:  # \ and "
                end = frame.index(34, start := len(self._head))
                if frame.startswith(self._tail, end):
                    return frame[start:end].decode()
            elif frame.startswith(self._head) and (string := _STRING.match(frame, len(self._head))):
                if frame[string.end() :] == self._tail and string[0]:
                    return str(json.loads(f'"{string[0].decode()}"'))
            found = _PLAIN.fullmatch(frame)
            if not (found and found["text"] and found["object"] and (found["index"] or found["late_index"])):
                return None
            padding = _PADDING.search(frame, found.end("text"))
            self._head = frame[: found.start("text")]
            self._tail = frame[found.end("text") : padding.start() if padding else None]
            self._quotes = frame.count(34) - found["text"].count(34)
            return str(json.loads(b'"%s"' % found["text"]))
        except ValueError:
            return None
