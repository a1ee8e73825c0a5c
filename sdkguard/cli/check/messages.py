"""What looks like a message or a history in any format, whether or not it can be read."""

import re
from typing import Any

from sdkguard.cli.check.formats import langchain
from sdkguard.cli.check.formats.unread import SAYING
from sdkguard.wires import INTERACTIONS, RESPONSES
from sdkguard.wires.view import Json, mapping

_USERS = ("user", "human")
_SPEAKERS = (*_USERS, "assistant", "model", "gpt", "ai", "bot")
_SPEAKER_KEYS = ("role", "_role", "from", "speaker", "sender", "author")
_LOOSE_KEYS = ("source", "type")  # in a log, these stand beside a `message` or a `text` that is no one's speech
_OWN_FIELDS = ("content", "parts", "output", "result", "arguments", "tools", "artifact")
_ITEM_TYPES = frozenset(RESPONSES.kinds.keys() | INTERACTIONS.kinds.keys()) - {"message"}
_COLON = r"""\\{0,8}["']{1,2} ?: ?\\{0,8}["']{1,2}"""  # with its quotes, which may be escaped or, in CSV, doubled
# A message of the user's or a tool's in text that could not be parsed.
MENTION = re.compile(
    rf"role{_COLON}(?:user|tool|human)|from{_COLON}human|type{_COLON}human|role='(?:user|tool)'|- role: user"
    r"|Human ?Message(?:\(| ==)|additional_kwargs=\{|\nAI: \[\{|UserPromptPart\("
    r"|gen_ai\.(?:input\.messages|prompt\.0)"
)


def is_message(value: Any) -> bool:
    """Whether this is a member of a history. A record that holds a history is not, whatever its own fields."""
    if not isinstance(value, dict):
        return False
    return _has_signs(value) and not any(_holds_history(key, inner) for key, inner in value.items())


def is_history(value: Any) -> bool:
    return isinstance(value, list) and (
        any(map(is_message, value)) or (bool(value) and all(map(langchain.is_pair, value)))
    )


def says_something(message: Json) -> bool:
    """Whether it has more of a message than a role, which an account has too."""
    return message.get("role") is None or not SAYING.isdisjoint(message) or "tool_calls" in message


def is_users(value: Any) -> bool:
    """Whether it is a message in which the user says something."""
    if not isinstance(value, dict):
        return langchain.is_pair(value) and value[0] in _USERS
    if SAYING.isdisjoint(value):
        return langchain.is_message(value) and langchain.role_of(value) == "user"
    if "parts" in value and value.get("role") is None:
        return value.get("kind") != "response"  # pydantic-ai's word for the model's message
    return value.get("type") == "user_input" or _speaker(value) in _USERS or langchain.role_of(value) == "user"


def _has_signs(value: Json) -> bool:
    kind = value.get("type")
    if (
        "role" in value
        or isinstance(value.get("parts"), list | dict)
        or (isinstance(kind, str) and kind in _ITEM_TYPES)
    ):
        return True
    return langchain.is_message(value) or (not SAYING.isdisjoint(value) and _speaker(value) in _SPEAKERS)


def _speaker(value: Json) -> str | None:
    for key in (*_SPEAKER_KEYS, *(_LOOSE_KEYS if "content" in value else ())):
        if isinstance(name := value.get(key), str):
            return name.lower()
    return None


def _holds_history(key: object, value: Any) -> bool:
    if key in _OWN_FIELDS or not isinstance(value, list | dict | str):
        return False
    if isinstance(value, str):
        return key not in SAYING and value.startswith(("[", "{")) and MENTION.search(value) is not None
    lists = [value] if isinstance(value, list) else [inner for inner in value.values() if isinstance(inner, list)]
    return any(is_users(member) and _has_signs(mapping(member)) for members in lists for member in members)
