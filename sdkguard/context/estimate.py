"""Estimates tokens without a tokenizer.

Bytes / 4 undercounts numbers, ids and base64 by half or more. Tokenizers split where the kind of character changes,
so this counts kinds and changes. Reported usage then corrects it for each model and conversation (see `Scale`).
"""

import string
from dataclasses import dataclass
from typing import Any

IMAGE = 1_000  # hosts charge by pixels, in the hundreds to low thousands
_BYTES_PER_FILE_TOKEN = 100
_OPAQUE = frozenset({"thoughtSignature", "thought_signature", "signature", "encrypted_content"})


def _kind(byte: int) -> str:
    if byte >= 0x80:  # UTF-8: continuation bytes, then the first bytes of characters of two, three and four
        return "-" if byte < 0xC0 else "2" if byte < 0xE0 else "3" if byte < 0xF0 else "4"
    kinds = ((string.ascii_lowercase, "a"), (string.ascii_uppercase, "A"), (string.digits, "0"), (" \t", " "))
    return next((kind for members, kind in kinds if chr(byte) in members), ".")


_KINDS = "".join(map(_kind, range(256))).encode()


def of_text(text: str) -> float:
    if len(text) < 12 and text.isascii():
        return 1 + len(text) / 6
    count = text.encode(errors="surrogatepass").translate(_KINDS).count
    tokens = 1 + 0.14 * count(b"a") + 0.25 * count(b"A") + 0.4 * count(b"0") + 0.75 * count(b".")
    tokens += 0.5 * (count(b" a") + count(b" A") + count(b".a")) + 0.7 * (count(b" 0") + count(b".0"))
    tokens += 0.9 * (count(b"a0") + count(b"0a") + count(b"A0") + count(b"0A") + count(b"aA")) + 0.25 * count(b"    ")
    return tokens if text.isascii() else tokens + 0.4 * count(b"2") + 0.9 * count(b"3") + 2 * count(b"4")


def of_value(value: Any) -> float:
    if isinstance(value, str):
        if value.startswith("data:") and ";base64," in value[:120]:
            return _of_media(value[5:], len(value))
        return of_text(value)
    if isinstance(value, dict):
        if (kind := _media_type(value)) is not None:
            return _of_media(kind, len(str(value.get("data") or "")))
        total = 1.0
        for key, inner in value.items():
            # Opaque state stands for reasoning that is several times shorter than its base64.
            opaque = key in _OPAQUE or (key == "data" and value.get("type") == "reasoning.encrypted")
            total += len(inner) / 8 if opaque and isinstance(inner, str) else 1 + len(str(key)) / 8 + of_value(inner)
        return total
    if isinstance(value, list | tuple):
        return 1 + sum(map(of_value, value))
    return 1 + len(repr(value)) / 2.5 if isinstance(value, int | float) else 1


def _media_type(value: dict[str, Any]) -> str | None:
    if value.get("type") in ("image_url", "input_image", "computer_screenshot", "image_generation_call"):
        return "image"
    if "data" in value or "fileUri" in value or "file_uri" in value or "uri" in value:
        kind = (
            value.get("mimeType")
            or value.get("mime_type")
            or ("audio" if value.get("format") in ("wav", "mp3") else None)
        )
        return kind if isinstance(kind, str) else None
    return None


def _of_media(kind: str, length: int) -> float:
    if kind.startswith("text"):
        return max(1, length / 5)
    return IMAGE if kind.startswith("image") else max(IMAGE, length / _BYTES_PER_FILE_TOKEN)


def is_media(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return _media_type(value) is not None or value.get("type") in ("file", "input_file", "input_audio")


@dataclass(frozen=True, slots=True)
class Scale:
    """Turns estimates into a provider's tokens: a request estimated at `estimate` is known to have had `tokens`.

    Only what is new beyond that is converted at the model's `rate`.
    """

    rate: float = 1.0
    estimate: float = 0.0
    tokens: float = 0.0

    def to_tokens(self, estimate: float) -> float:
        if estimate < self.estimate:
            return estimate * self.tokens / self.estimate
        return self.tokens + (estimate - self.estimate) * self.rate

    def to_estimate(self, tokens: float) -> float:
        if 0 < tokens < self.tokens:
            return tokens * self.estimate / self.tokens
        return max(0.0, self.estimate + (tokens - self.tokens) / self.rate)
