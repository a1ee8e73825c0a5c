"""What the simulated server issues and remembers."""

import base64
import hashlib
import hmac
import random
import string
from collections import OrderedDict
from functools import lru_cache
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")
Json = dict[str, Any]

_ALPHABET = string.ascii_letters + string.digits
_TO_STANDARD = str.maketrans("-_", "+/")


class Recent(OrderedDict[K, V]):
    """A dict that forgets its oldest keys, so that soak runs stay in bounded memory."""

    def __init__(self, limit: int | None) -> None:
        super().__init__()
        self._limit = limit

    def __setitem__(self, key: K, value: V) -> None:
        super().__setitem__(key, value)
        if self._limit is not None and len(self) > self._limit:
            self.popitem(last=False)


def decode(text: Any) -> bytes | None:
    """Base64 in either alphabet, padded or not, as Google reads it."""
    if not isinstance(text, str):
        return None
    bare = text.translate(_TO_STANDARD).rstrip("=")
    try:
        return base64.b64decode(bare + "=" * (-len(bare) % 4), validate=True)
    except ValueError:
        return None


class Memory:
    def __init__(self, seed: int | None, bounded: bool) -> None:
        self._random = random.Random(seed)
        self._secret = self._random.randbytes(16)
        self.histories: Recent[str, list[Json]] = Recent(64 if bounded else None)  # by response or interaction id
        self.conversations: Recent[str, list[Json]] = Recent(64 if bounded else None)
        self.caches: Recent[str, Json] = Recent(64 if bounded else None)
        self.items: Recent[str, Json] = Recent(10_000 if bounded else None)
        self.reasoning_before: Recent[str, str] = Recent(10_000 if bounded else None)

    def id(self, prefix: str, length: int = 24) -> str:
        return prefix + "".join(self._random.choices(_ALPHABET, k=length))

    def item_id(self, prefix: str) -> str:
        return f"{prefix}_{self._random.randbytes(24).hex()}"

    def sign(self, issuer: str, subject: str = "") -> str:
        """A signature carries its own proof, so nothing has to be kept to recognise it."""
        # The fixed bytes encode to "+" and "/", which catches code that confuses the two base64 alphabets.
        payload = b"\x12\xfb\xbe\xff" + self._random.randbytes(33) + _mark(subject)
        return base64.b64encode(payload + _proof(self._secret, issuer, payload)).decode()

    def issued(self, issuer: str, signature: Any) -> bool:
        return isinstance(signature, str) and _proven(self._secret, issuer, signature)


@lru_cache(maxsize=4096)  # a history brings the same signatures on every turn
def _proven(secret: bytes, issuer: str, signature: str) -> bool:
    raw = decode(signature) or b""
    return raw[-12:] == _proof(secret, issuer, raw[:-12])


def _proof(secret: bytes, issuer: str, payload: bytes) -> bytes:
    return hmac.digest(secret, issuer.encode() + payload, "sha256")[:12]


def signs(signature: Any, subject: str) -> bool:
    """Whether an issued signature was issued for this subject."""
    return (decode(signature) or b"")[-16:-12] == _mark(subject)


def _mark(subject: str) -> bytes:
    return hashlib.sha256(subject.encode(errors="replace")).digest()[:4]
