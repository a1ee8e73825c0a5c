"""Where a request goes."""

import hashlib
from typing import NamedTuple

from sdkguard.wires.base import Wire


class Site(NamedTuple):
    wire: Wire
    host: str
    model: str
    endpoint: str = ""
    account: str = ""  # a digest, never the key itself


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="surrogatepass")).hexdigest()[:32]
