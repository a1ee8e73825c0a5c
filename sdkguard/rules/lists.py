"""Text in a list of parts where a host wants a string, and the reverse."""

import re
from collections.abc import Iterable

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, RESPONSES, rule
from sdkguard.wires.view import Entry, mapping, without

_NO_LIST = r"\bstr(ing)?\b|'list'|(got|not|type:?) (an? )?(list|array|sequence)|unmarshal array"
_ROLES = ("system", "user", "model", "tool")
_HISTORY, _CONTENT = "history", "content"


def _is_text_list(request: Request, entry: Entry) -> bool:
    content = entry.item.get(request.wire.content.key(entry) or "")
    own = request.wire.content.text_part("", entry.role)["type"]
    return isinstance(content, list | tuple) and all(
        mapping(part).get("type") == own and isinstance(part.get("text"), str) for part in content
    )


def _whose_lists(refusal: Refusal, request: Request, words: list[str]) -> Iterable[str]:
    if "loc: " in refusal.text and not re.search(r"loc: body\.messages\.\S*content", refusal.text):
        return []
    named = Clues(refusal, request).entry
    return sorted({entry.role for entry in ([named] if named else request.entries) if _is_text_list(request, entry)})


@rule(
    wires=(CHAT, RESPONSES),
    errors=[
        "content must be a string",
        "content' : value must be a string",
        "'list object' has no attribute",
        'can only concatenate str (not "list") to str',
        "invalid type: sequence, expected a string",
        "Input should be a valid string",
        "Invalid type for '….content': expected a string, but got an array",
    ],
    learn=_whose_lists,
    loses="the parts' other fields, such as `cache_control`",
    evidence="recorded traffic",
    guesses=[
        Guess(Rung.POINTED, _ROLES, cue=_NO_LIST),
        # On Responses a list of parts is the usual form, and only that of a result is new to some hosts.
        Guess(Rung.PLAIN, lambda _, request: _ROLES if request.wire.content.only_messages else ["tool"]),
    ],
)
def content_not_string(request: Request) -> None:
    """Content is a list of text parts, and the host or its chat template takes only a string from that role.

    Joins the texts, a line each.
    """
    for entry in request.entries:
        if entry.role in request.details and _is_text_list(request, entry):
            parts = entry.item[key := request.wire.content.key(entry) or "content"]
            request.replace(entry, {**entry.item, key: "\n".join(part["text"] for part in parts)})
            lossy = any(any(without(part, "type", "text").values()) for part in parts)
            request.report("joined a message's text parts into a string", entry, lossy=lossy)


def _what_must_be_listed(clues: Clues, request: Request) -> Iterable[str]:
    if not clues.says(
        r"(be|expected|valid|of type) (an? )?(valid )?['`]?(list|array|sequence)(?! with m)"
        r"|'str'.{0,20}has no|string indices"
    ):
        return []
    return (
        [_HISTORY] if isinstance(request.body.get(request.wire.key), str) and not clues.says("content") else [_CONTENT]
    )


@rule(
    wires=(CHAT, RESPONSES),
    errors=["Input must be a list"],
    learn=lambda *_: [_HISTORY],
    guesses=[Guess(Rung.POINTED, _what_must_be_listed)],
)
def content_not_list(request: Request) -> None:
    """The input, or a message's content, is a string, and the host or its chat template takes only a list.

    Sends the same text as a list of one.
    """
    is_text = isinstance(request.body.get(request.wire.key), str)
    for entry in request.entries:
        item = entry.item
        if (
            _CONTENT in request.details
            and entry.role != "tool"
            and isinstance(said := item.get("content"), str)
            and said
        ):
            item = {**item, "content": [request.wire.content.text_part(said, entry.role)]}
        if is_text or item is not entry.item:
            request.replace(entry, item)
            request.report("sent a text as a list of one", entry)
