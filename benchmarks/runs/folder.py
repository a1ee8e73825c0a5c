"""Reads recorded runs: one a line, as a JSON list of texts."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path

_SHAPE = "a run is a JSON list of texts: the system prompt, the task, then steps and their outputs in turn"


class BadInput(Exception):
    pass


def runs_in(folder: Path) -> Iterator[list[str]]:
    if not folder.is_dir():
        raise BadInput(f"{folder}: {'not a folder' if folder.exists() else 'no such folder'}")
    paths = sorted([*folder.glob("*.jsonl"), *folder.glob("*.jsonl.gz")])
    if not paths:
        raise BadInput(f"{folder}: no *.jsonl or *.jsonl.gz files")
    for path in paths:
        for number, line in enumerate(io.StringIO(_text(path), newline=None), 1):
            if (line := line.removeprefix("\ufeff")).strip():  # joined files have a mark each
                yield _run(line, f"{path}:{number}")


def _text(path: Path) -> str:
    try:
        data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise BadInput(f"{path}:{line}: not UTF-8 or UTF-16 text") from None
    except (OSError, EOFError, zlib.error) as error:
        raise BadInput(f"{path}: cannot be read: {error}") from None
    if not text.strip():
        raise BadInput(f"{path}: the file is empty")
    return text


def _run(line: str, place: str) -> list[str]:
    try:
        texts = json.loads(line.rstrip())
    except json.JSONDecodeError as error:
        raise BadInput(f"{place}: not JSON at column {error.colno}; {_SHAPE}, all on one line") from None
    except (ValueError, RecursionError):  # a huge number, or deep nesting
        texts = None
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise BadInput(f"{place}: not a list of texts; {_SHAPE}")
    if len(texts) < 3:
        raise BadInput(f"{place}: no step; {_SHAPE}")
    return texts
