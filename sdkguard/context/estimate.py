"""Estimates tokens without a tokenizer.

Bytes / 4 undercounts numbers, ids and base64 by half or more. Tokenizers split where the kind of character changes,
so this counts kinds and changes. Reported usage then corrects it for each model and conversation.
"""

import json
import string
from typing import Any

from sdkguard.wires.media import media_type

IMAGE = 1_000  # hosts charge by pixels, in the hundreds to low thousands
_BYTES_PER_FILE_TOKEN = 100
_OPAQUE = frozenset({"thoughtSignature", "thought_signature", "signature", "encrypted_content", "fingerprint"})
_DATA = frozenset({"response", "result", "output", "args", "arguments"})  # an object here reaches the model as JSON
as_json = json.JSONEncoder(ensure_ascii=False, skipkeys=True, default=repr).encode
_LONGEST_COUNTED = 2**20  # characters. Of a longer text, pieces from all over it are counted.
_MOST_MEASURED = 16_384
_measured: dict[int, float] = {}  # a history brings the same texts on every turn; by hash, so none is kept alive


def _kind(byte: int) -> str:
    if byte >= 0x80:  # UTF-8: continuation bytes, then the first bytes of characters of two, three and four
        return "-" if byte < 0xC0 else "2" if byte < 0xE0 else "3" if byte < 0xF0 else "4"
    kinds = ((string.ascii_lowercase, "a"), (string.ascii_uppercase, "A"), (string.digits, "0"), (" \t", " "))
    return next((kind for members, kind in kinds if chr(byte) in members), ".")


_KINDS = "".join(map(_kind, range(256))).encode()


def of_text(text: str) -> float:
    if len(text) < 12 and text.isascii():
        return 1 + len(text) / 6
    key = hash(text)
    if (tokens := _measured.get(key)) is None:
        if len(_measured) >= _MOST_MEASURED:
            _measured.clear()
        tokens = _measured[key] = _counted(text)
    return tokens


def _counted(text: str) -> float:
    if len(text) > _LONGEST_COUNTED:
        piece = _LONGEST_COUNTED // 256
        sample = "".join(text[at : at + piece] for at in range(0, len(text), len(text) // 128))
        return _counted(sample) * len(text) / len(sample)
    count = text.encode(errors="surrogatepass").translate(_KINDS).count
    tokens = 1 + 0.14 * count(b"a") + 0.25 * count(b"A") + 0.4 * count(b"0") + 0.75 * count(b".")
    tokens += 0.5 * (count(b" a") + count(b" A") + count(b".a")) + 0.7 * (count(b" 0") + count(b".0"))
    tokens += 0.9 * (count(b"a0") + count(b"0a") + count(b"A0") + count(b"0A") + count(b"aA")) + 0.25 * count(b"    ")
    if text.isascii():
        return tokens
    return tokens + 0.4 * count(b"2") + count(b"3") + 2 * count(b"4") + 0.3 * (count(b" 2") + count(b" 3"))


def of_data(value: Any) -> float:
    """Arguments or a result, in which everything is text to the model, even what looks like an image."""
    if isinstance(value, str):
        return of_text(value)
    if isinstance(value, dict | tuple):
        members = list(value.values()) if isinstance(value, dict) else value
        if any(type(member) is str and len(member) > _LONGEST_COUNTED for member in members):
            return sum(map(of_data, members))  # writing it as JSON would copy it, to count a few marks more
    return of_text(as_json(value))


def of_result(value: Any) -> float:
    """A list may hold content parts. An object is data, unless it is the screenshot of a computer call."""
    is_data = isinstance(value, dict) and value.get("type") != "computer_screenshot"
    return of_data(value) if is_data else of_value(value)


def of_value(value: Any, guesses: float = 1.0) -> float:
    """Any part of a request. Media and opaque state, whose cost can only be guessed, count `guesses` times."""
    if isinstance(value, str):
        return of_text(value)
    if isinstance(value, dict):
        if (kind := media_type(value)) is not None:
            return guesses * _of_media(kind, _length(value))
        total = 1.0
        for key, inner in value.items():
            if not isinstance(inner, str):
                total += 2 + (
                    of_result(inner) if key in _DATA and isinstance(inner, dict) else of_value(inner, guesses)
                )
            elif key in _OPAQUE or (key == "data" and value.get("type") == "reasoning.encrypted"):
                total += guesses * len(inner) / 8  # it stands for reasoning that is several times shorter
            else:
                total += 1 + len(str(key)) / 8 + of_text(inner)
        return total
    if isinstance(value, list | tuple):
        return 1 + sum([of_value(member, guesses) for member in value])
    return 1 + len(repr(value)) / 2.5 if isinstance(value, int | float) else 1


def _length(value: Any) -> int:
    if isinstance(value, dict):
        return sum(map(_length, value.values()))
    return len(value) if isinstance(value, str | bytes) else 0


def _of_media(kind: str, length: int) -> float:
    if kind.startswith("text"):
        return max(1, length / 5)
    return IMAGE if kind.startswith("image") else max(IMAGE, length / _BYTES_PER_FILE_TOKEN)
