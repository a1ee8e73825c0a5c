"""Steps as plain text, for the model to search and read again."""

import json
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from sdkguard.config.options import CONTEXT_TOOLS
from sdkguard.context.estimate import as_json, of_text
from sdkguard.wires.base import Wire
from sdkguard.wires.gemini_fields import get
from sdkguard.wires.kinds import Stays
from sdkguard.wires.media import media_type
from sdkguard.wires.placeholders import only_text
from sdkguard.wires.view import Entry, mapping

_ESCAPE = re.compile(r"\\\\|\\u(?i:d[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|[\da-f]{4})", re.ASCII)
_PIECE = 64  # characters; pages break between pieces


def text_of(wire: Wire, entries: Sequence[Entry]) -> str:
    """System messages are never quoted, nor is what the context tools have quoted before."""
    ours = [call for entry in entries for call in entry.calls if call.name in CONTEXT_TOOLS]
    ids = {call.id for call in ours if call.id}
    lines = []
    for entry in entries:
        if entry.role in ("system", "other") and wire.kind(entry.item).stays is not Stays.NEVER:
            continue
        is_result = any(result.piece is entry.item for result in entry.results)
        if not is_result and (text := wire.text(entry.item)):
            lines.append(f"{entry.role}: {text}")
        for piece in wire.pieces(entry.item) if entry.role == "model" else ():
            if (kind := wire.kind(piece)).by_server is True and (said := get(piece, kind.text)):
                lines.append(f"hosted tool: {_plain(said)}")
        for call in entry.calls:
            if call.name == "compress" or call not in ours:
                lines.append(f"call {call.name}: {_plain(call.args)}" if call.name else f"call: {_plain(call.piece)}")
        for result in entry.results:
            if result.id not in ids and result.name not in CONTEXT_TOOLS:
                said = result.piece.get(wire.kind(result.piece).text) if result.value is None else result.value
                lines.append(f"result: {_plain(said if mapping(said).get('error') else only_text(said))}")
    return unicodedata.normalize("NFC", "\n".join(lines))


def _plain(value: Any) -> str:
    """Text as it is and data as JSON, but without media, and with letters in place of escapes that no search finds."""
    value = _readable(value)
    return value if isinstance(value, str) else as_json(value)


def _readable(value: Any) -> Any:
    if isinstance(value, str) and "\\u" in value and value.lstrip()[:1] in ("{", "["):
        return _ESCAPE.sub(_letter, value)
    if isinstance(value, dict):
        return "[attachment]" if media_type(value) else {key: _readable(inner) for key, inner in value.items()}
    return list(map(_readable, value)) if isinstance(value, list | tuple) else value


def _letter(escape: re.Match[str]) -> str:
    letter: str = json.loads(f'"{escape[0]}"')
    # Half of a surrogate pair is not printable, and no request could carry it.
    return letter if letter.isprintable() and letter not in '"\\' else escape[0]


def page_starts(text: str, room: float) -> list[int]:
    """Where each page of `room` estimated tokens begins. Dense text makes short pages."""
    starts, used = [0], 0.0
    for at in range(0, len(text), _PIECE):
        size = of_text(text[at : at + _PIECE])
        if used and used + size > room:
            starts.append(at)
            used = 0
        used += size
    return starts
