"""The files that a name stands for, and their bytes."""

import contextlib
import gzip
import io
import json
import os
import re
import sys
import zlib
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple, cast

from sdkguard.cli.check.formats.tables import is_csv_of_messages
from sdkguard.cli.check.limits import MIB, BadInput
from sdkguard.cli.check.messages import MENTION

_GZIP = b"\x1f\x8b"
_JSON = re.compile(r'[\s\[]*+\{\s*+"')
# These names promise data, also when a log is rotated. Archives and tables are here so that they are never passed over.
_DATA = re.compile(
    r"\.(jsonl?|ndjson|log|gz|tgz|zip|zst|bz2|xz|tar|parquet|arrow|pkl|pickle|sqlite3?|db)([.-][\d._-]+)?$",
    re.IGNORECASE,
)
# Messages in these are examples, or code that makes them.
_SOURCE = re.compile(r"\.(md|mdx|rst|html?|ipynb|py[ci]?|[cm]?[jt]sx?|go|rs|java|kt|cs|rb|php|sh)$", re.IGNORECASE)


class Member(NamedTuple):
    """Something in a folder."""

    path: str
    is_wanted: bool
    fault: str = ""


def members_of(folder: str) -> Iterator[Member]:
    """At any depth, in the order of their names. A folder that several links lead to is read once."""
    waiting, seen = [folder], set()
    while waiting:
        path = waiting.pop()
        try:
            if path != folder and os.path.basename(path).startswith("."):
                yield Member(path, False)
            elif not os.path.isdir(path):
                yield Member(path, _is_wanted(path))
            elif (real := os.path.realpath(path)) not in seen:
                seen.add(real)
                waiting += [os.path.join(path, name) for name in sorted(os.listdir(path), reverse=True)]
        except OSError as error:
            yield Member(path, True, error.strerror or str(error))


def _is_wanted(path: str) -> bool:
    """A file whose name tells nothing is read if it begins with JSON, or its first MiB has a message."""
    if not os.path.isfile(path):  # a pipe, a device or a broken link
        return bool(_DATA.search(path)) and not os.path.exists(path)
    if _DATA.search(path) or _SOURCE.search(path):
        return not _SOURCE.search(path)
    with open(path, "rb") as stream:
        head = stream.read(MIB)
    text = head.decode(json.detect_encoding(head[:4]), "replace")
    return bool(head.startswith(_GZIP) or _JSON.match(text) or MENTION.search(text) or is_csv_of_messages(text))


class Opened(NamedTuple):
    stream: io.BufferedReader
    stored: io.BufferedReader  # before it is unpacked


@contextlib.contextmanager
def opened(path: str) -> Iterator[Opened]:
    """gzip is told by its first bytes. Where it is damaged, all before that is read, and then the fault is raised."""
    if path == "-" and sys.stdin is None:
        raise BadInput("standard input is closed")
    with contextlib.nullcontext(sys.stdin.buffer) if path == "-" else open(path, "rb") as given:
        stored = cast(io.BufferedReader, given)
        if not stored.peek(2).startswith(_GZIP):
            yield Opened(stored, stored)
            return
        unpacked = _Unpacked(stored)
        try:
            yield Opened(io.BufferedReader(unpacked, 2**16), stored)
        except BadInput:
            if not unpacked.fault:
                raise
        if unpacked.fault:
            raise BadInput(unpacked.fault)


class _Unpacked(io.RawIOBase):
    def __init__(self, stored: BinaryIO) -> None:
        self._gzip, self.fault = gzip.GzipFile(fileobj=stored), ""

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return 0 if self.fault else self._gzip.readinto1(buffer)
        except EOFError:
            self.fault = "the gzip data is cut off"
        except (gzip.BadGzipFile, zlib.error):
            self.fault = "the gzip data is damaged"
        return 0
