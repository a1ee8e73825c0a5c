"""Reads an error as people paste it: in a traceback or a log, escaped, wrapped, or beside its request.

The request may have any shape that `check` reads, but for a YAML cassette or a message on each line.
"""

import contextlib
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sdkguard.cli.check.conversation import Conversation
from sdkguard.cli.check.limits import BadInput
from sdkguard.cli.check.search import Search
from sdkguard.cli.check.values import Values
from sdkguard.rules.refusal import Refusal, read_refusal
from sdkguard.wires.view import mapping

_MOST_READ = 8_000  # as much as the guard reads of an error
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,30}m")
_FRAME = re.compile(
    r'^([ |]{1,40})File "[^\n]*(?:\n\1 [^\n]*)*', re.MULTILINE
)  # with its source, which may say anything
_STATUS = re.compile(r"""(?:^|Error:? |code\W{1,4}|status\W{1,4}|HTTP(?:/[\d.]{1,3})? )([45]\d\d)(?![\d,]\d)\b""", re.I)
_ESCAPED_SPACE = re.compile(r"(?<!\\)\\+[nrt]")
_ESCAPED_ASCII = re.compile(r"(?<!\\)\\+u00([2-7][0-9a-fA-F])")
# What the SDKs, the guard and Python put around the host's words.
_SDKS_WORDS = re.compile(r"\bError code: \d{3}(?: - )?|\b(?:Client|Server|API)Error: \d{3} (?:[A-Z_]{2,40}|None)\. ")
_NOTE = re.compile(r"^sdkguard: .*|^Traceback \(most recent call last\):", re.MULTILINE)
_ERROR_KEYS = ("error", "errors", "detail", "message", "msg")


class Pasted(NamedTuple):
    readings: list[Refusal]  # each way to read the error. A status of 0 means that the text gives none
    error: Refusal  # the one that is nearest to what the guard has read
    request: Conversation | None


def read(pasted: str) -> Pasted:
    text = _FRAME.sub("", _COLOUR.sub("", pasted)).strip()
    request, bodies, rest, end = None, [], [], 0
    with contextlib.suppress(BadInput):
        for value, start, stop in Values(text).spans():
            # A list in the middle of a line is a part of the request that the error quotes.
            stands_alone = isinstance(value, dict) or not text[max(start - 1, 0) : start].strip("\r\n")
            if stands_alone and not _is_error(value) and (found := _conversations(value)):
                request = found[-1]
                rest.append(text[end:start])
                end = stop
            else:
                bodies.append(value)
    text = "".join([*rest, text[end:]]).strip()
    status = int(statuses[-1]) if (statuses := _STATUS.findall(text)) else 0
    # The last body comes first, since the text around it may say anything.
    body = [*bodies, *filter(_is_error, bodies)][-1:]
    readings = [*(read_refusal(status, each) for each in body), *_as_text(status, text)]
    if body and _is_error(body[0]):
        return Pasted(readings, readings[0], request)
    *_, error = _as_text(status, _NOTE.sub("", _SDKS_WORDS.split(text)[-1]))
    return Pasted(readings, error, request)


def _conversations(value: Any) -> list[Conversation]:
    return [held for held in Search(value, None).held if isinstance(held, Conversation)]


def _is_error(value: Any) -> bool:
    first = value[0] if isinstance(value, list) and value else value
    return any(mapping(first).get(key) for key in _ERROR_KEYS)


def _as_text(status: int, text: str) -> Iterator[Refusal]:
    """The beginning of a long text, and then its end."""
    text = _ESCAPED_ASCII.sub(lambda match: chr(int(match[1], 16)), _ESCAPED_SPACE.sub(" ", text))
    text = " ".join(text.replace("\\", "").split())
    for part in dict.fromkeys((text[:_MOST_READ], text[-_MOST_READ:])):
        yield Refusal(status, part, part)
