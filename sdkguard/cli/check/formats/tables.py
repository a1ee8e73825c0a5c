"""Messages that were spread over the cells of a table or the keys of a record. They are named, and not read."""

import re

from sdkguard.cli.check.formats.spans import NUMBERED
from sdkguard.wires.view import Json

CSV = "this is CSV, which sdkguard does not read: save each conversation as a list of messages, in JSON Lines"
FLATTENED = "these messages are flattened to a key for each field, which sdkguard does not read: save them as a list"

_HEADER = re.compile(r"""[\w ."-]*+(?:[,;\t|][\w ."-]*+)++\r?\n""")
_SPEAKER_COLUMN = re.compile(r"role|speaker|sender|author|from|type", re.IGNORECASE)
_SPEAKER_CELL = re.compile(
    r"""(?:^|[,;\t|]) *+"?(?:user|human|assistant)"? *+[,;\t|\r\n]""", re.IGNORECASE | re.MULTILINE
)
_SAYING_COLUMN = re.compile(r"content|text|message|parts|value|utterance|body", re.IGNORECASE)
_JSON_CELL = re.compile(r"""(?:^|[,;\t|])"[\[{][\[{\s]*+""\w+"" ?:""", re.MULTILINE)  # CSV doubles its quotes
_FIRST_ROLE = re.compile(r"(.*[._\[]0\]?[._])role")
_HISTORY = re.compile(r"messages|contents|history")


def is_csv_of_messages(head: str) -> bool:
    """By a file's beginning: a column holds JSON, or each row is a message."""
    if not (header := _HEADER.match(head)):
        return bool(_JSON_CELL.search(head.partition("\n")[0]))
    has_columns = _SPEAKER_COLUMN.search(header[0]) and _SAYING_COLUMN.search(header[0])
    return bool(_JSON_CELL.search(head) or (has_columns and _SPEAKER_CELL.search(head, header.end())))


def is_flattened(record: Json, key: object) -> bool:
    """Whether this key begins a history, as `messages.0.role` does. A span's own keys of that form are read."""
    if not (isinstance(key, str) and key.endswith("role") and (first := _FIRST_ROLE.fullmatch(key))):
        return False
    has_words = f"{first[1]}content" in record or _HISTORY.search(first[1])
    return bool(has_words) and record[key] not in ("assistant", "model") and not NUMBERED.fullmatch(key)
