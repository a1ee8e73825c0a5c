"""What looks like a message or a history in any format, whether or not it can be read."""

import re
from typing import Any

from sdkguard.cli.check.formats import langchain
from sdkguard.wires import CHAT, INTERACTIONS, RESPONSES
from sdkguard.wires.view import Json, mapping

_USERS = ("user", "human")
_SPEAKERS = {*_USERS, "assistant", "model", "gpt", "ai", "bot"}
_ROLES = (*CHAT.kinds, *_SPEAKERS)
_ACCOUNTS = ("user", "system", "developer", "bot")  # roles that an account can have too
_SPEAKER_KEY = re.compile(r"(_|message\.)?(role|from|speaker|sender|author|message_?type)", re.IGNORECASE)
_SAYING_KEY = re.compile(r"(_|message\.)?(contents?|parts|blocks|items|text|message|value|utterance)", re.IGNORECASE)
_OWN_FIELDS = ("content", "parts", "output", "result", "arguments", "tools", "artifact")
_ITEM_TYPES = frozenset(RESPONSES.kinds.keys() | INTERACTIONS.kinds.keys()) - {"message"}
_COLON = r"""\\{0,8}["']{1,2} ?: ?\\{0,8}["']{1,2}"""  # with its quotes, which may be escaped or, in CSV, doubled
# A message of the user's or a tool's, in text that is not parsed yet or cannot be.
MENTION = re.compile(
    rf"role{_COLON}(?:user|tool|human)|from{_COLON}human|type{_COLON}(?:human|user_input)|role='(?:user|tool)'"
    r"|- role: user|Human ?Message(?:\(| ==)|additional_kwargs=\{|\nAI: \[\{|UserPromptPart\("
    r"|part_kind|gen_ai\.(?:input\.messages|prompt\.0)"
    # Node's `console.log`, and keys that a logger has flattened
    r"""|role: ['"](?:user|tool)['"],\s{1,80}(?:content|parts|tool_call_id):|(?:messages|contents)[.\[]0\]?\.role ?="""
    r"|(?:messages|contents): \[(?:Array\]|\s{0,80}(?:\[Object\]|\{\s{0,80}(?:role|content|parts):))"
)


def is_message(value: Any) -> bool:
    """Whether this is a member of a history. A record that holds a history is not, whatever its own fields."""
    if not isinstance(value, dict):
        return False
    return _has_signs(value) and not any(_holds_history(key, inner) for key, inner in value.items())


def is_history(value: Any) -> bool:
    if not (isinstance(value, list) and value):
        return False
    return any(map(is_message, value)) or (all(map(langchain.is_pair, value)) and any(map(is_users, value)))


def says_something(message: Json) -> bool:
    """Whether it has more of a message than a role, which an account has too."""
    return message.get("role") is None or "tool_calls" in message or _has_words(message)


def is_users(value: Any) -> bool:
    """Whether it is a message in which the user says something."""
    if not isinstance(value, dict):
        return langchain.is_pair(value) and value[0] in _USERS
    if value.get("role") is None and "parts" in value:
        return value.get("kind") != "response"  # pydantic-ai's word for the model's message
    if value.get("type") == "user_input" or (langchain.is_message(value) and langchain.role_of(value) == "user"):
        return True
    return _speaker(value) in _USERS and _has_words(value)


def _has_signs(value: Json) -> bool:
    """Logs have fields named `role` and `type` too, so those alone are no sign."""
    kind = value.get("type")
    if "role" in value and ("content" in value or "tool_calls" in value):
        return True
    if (role := value.get("role")) in _ROLES and (role not in _ACCOUNTS or len(value) == 1 or _has_words(value)):
        return True
    if isinstance(value.get("parts"), list | dict) or (isinstance(kind, str) and kind in _ITEM_TYPES):
        return True
    return langchain.is_message(value) or (_speaker(value) is not None and _has_words(value))


def _has_words(value: Json) -> bool:
    return any(_SAYING_KEY.fullmatch(str(key)) for key in value)


def _speaker(value: Json) -> str | None:
    """The user or the model, however the field is spelled. A table of columns has a list there."""
    has_content = "content" in value or "contents" in value
    for key, inner in value.items():
        if _SPEAKER_KEY.fullmatch(str(key)) or (has_content and key in ("source", "type")):
            for name in inner.values() if isinstance(inner, dict) else inner if isinstance(inner, list) else [inner]:
                if isinstance(name, str) and name.lower() in _SPEAKERS:
                    return name.lower()
    return None


def _holds_history(key: object, value: Any) -> bool:
    if key in _OWN_FIELDS or not isinstance(value, list | dict | str):
        return False
    if isinstance(value, str):
        return value.startswith(("[", "{")) and key not in ("text", "value") and MENTION.search(value) is not None
    lists = [value] if isinstance(value, list) else [inner for inner in value.values() if isinstance(inner, list)]
    return any(is_users(member) and _has_signs(mapping(member)) for members in lists for member in members)
