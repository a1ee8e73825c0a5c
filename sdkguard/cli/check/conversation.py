"""One saved conversation: which wire, host and model it is for, and how it is written back."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from sdkguard.cli.check.formats.unread import Gap, format_of
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.wires import WIRES
from sdkguard.wires.view import Json

_ENDPOINTS = {
    CHAT: re.compile(r"/chat/completions/?$"),
    RESPONSES: re.compile(r"/responses/?$"),
    GEMINI: re.compile(r"(:|%3A)(stream)?generateContent$", re.IGNORECASE),
    INTERACTIONS: re.compile(r"/interactions/?$"),
}
_OTHER_APIS = {
    "Anthropic's API": re.compile(r"/v1/messages(/count_tokens)?$"),
    "Bedrock's Converse API": re.compile(r"/converse(-stream)?$"),
}
_MODEL_IN_PATH = re.compile(r"/models/([^/:%]+)")


@dataclass
class Unread:
    """Messages that cannot be checked."""

    place: str
    why: str
    is_doubtful: bool = False  # beside a conversation, it is taken for something else


@dataclass
class Conversation:
    body: Json
    wire: str
    place: str  # within its document, such as `interactions[2].request.body`
    url: str = ""
    saved_model: str = ""  # named beside it
    gap: Gap | None = None
    bare: list[Any] | None = None  # the document's own list, if it has no body around it
    converted_from: str = ""
    origins: Sequence[int] = ()  # each item's index as it was saved. Empty if they are the same
    read_only: str = ""  # what it stands in, if that cannot be written
    has_reply: bool = False  # it was saved with the model's reply, whose calls have no results yet
    is_doubtful: bool = False  # beside another conversation, it is taken for that one's reply
    is_sequel: bool = False  # it goes on from an input, which is yet to be put before it
    borrowed: int = 0  # how many of its first items are that input's. Their findings are not its own
    is_changed: bool = False

    @property
    def model(self) -> str:
        if isinstance(model := self.body.get("model"), str):
            return model
        return in_path[1] if (in_path := _MODEL_IN_PATH.search(self.url)) else self.saved_model

    @property
    def may_be_translated(self) -> bool:
        """Whether what is foreign in it can be a fault of a request to its wire, and not a format of its own."""
        return bool(wire_at(self.url)) or not (self.converted_from or format_of(self.body.get(WIRES[self.wire].key)))

    def host(self, model: str) -> str:
        is_googles = self.wire in (GEMINI, INTERACTIONS) or model.startswith(("gemini-", "models/"))
        return _split(self.url)[0] or ("generativelanguage.googleapis.com" if is_googles else "api.openai.com")

    def put(self, repaired: Json) -> str | None:
        """Writes a repaired body into the document. If that would lose something, says what it cannot write."""
        if obstacle := self.converted_from or self.read_only:
            return obstacle
        if self.bare is None:
            self.body.clear()
            self.body.update(repaired)
        elif more := repaired.keys() - self.body.keys():
            return f"{min(more)} into a bare list"
        else:
            self.bare[:] = repaired[WIRES[self.wire].key]
        self.is_changed = True
        return None


Held: TypeAlias = Conversation | Unread


def wire_at(url: str) -> str | None:
    return _named_by_path(url, _ENDPOINTS)


def other_api_at(url: str) -> str | None:
    return _named_by_path(url, _OTHER_APIS)


def _named_by_path(url: str, endpoints: dict[str, re.Pattern[str]]) -> str | None:
    path = url and _split(url)[1]
    return next((name for name, endpoint in endpoints.items() if endpoint.search(path)), None) if path else None


def _split(url: str) -> tuple[str, str]:
    try:
        parts = urlsplit(url)
    except ValueError:
        return "", ""
    return parts.hostname or "", parts.path
