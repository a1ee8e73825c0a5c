"""One request and its response: an entry of the log, and what the transports send from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Exchange:
    """An entry of ``Provider.requests``. ``raw`` is the request's bytes, and ``body`` their JSON.

    ``refusal`` is an error's message, and ``rule`` the name of the check that failed. An error inside a stream has
    status 200. The tokens are those billed, so a refused request has none. ``signatures`` holds the signatures and
    encrypted reasoning that were issued, in standard base64. Under ``serve()``, ``chunks_read`` says how far the
    response was written. A count, a compaction or a cache has the ``wire`` whose history it carries.
    """

    url: str
    headers: dict[str, str] = field(repr=False)
    raw: bytes = field(repr=False)
    body: Any = field(default=None, repr=False)
    wire: str | None = None
    model: str | None = None
    status: int = 200
    refusal: str | None = None
    rule: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    signatures: list[str] = field(default_factory=list, repr=False)
    streamed: bool = False
    response_headers: dict[str, str] = field(default_factory=dict, repr=False)
    chunks: list[bytes] = field(default_factory=list, repr=False)
    chunks_read: int = 0
    closed: bool = False
    dropped: bool = False  # the connection breaks after the last chunk

    @property
    def response(self) -> bytes:
        return b"".join(self.chunks)


def read_chunks(exchange: Exchange) -> Iterator[bytes]:
    for chunk in exchange.chunks:
        exchange.chunks_read += 1
        yield chunk
