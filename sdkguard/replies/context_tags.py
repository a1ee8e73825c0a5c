"""How references and notes are shown to the model, and how its echoes of them are kept from the application."""

import re
from functools import partial

from sdkguard.replies.filters import Matches
from sdkguard.replies.reply import Reply

_LONGEST = 500
_TAG = re.compile(rf"⟦(?:ref |note: )[^⟧]{{0,{_LONGEST}}}⟧ ?")
_PARTIAL_TAG = re.compile(
    rf"⟦(?:r|re|ref|n|no|not|note|note:|(?:ref |note: )[^⟧]{{0,{_LONGEST}}}⟧?)?\Z"
)  # a space may follow


def ref(at: int) -> str:
    return f"ref {at + 1}"


def ref_tag(at: int) -> str:
    return f"⟦{ref(at)}⟧"


def note_tag(text: str) -> str:
    return f"⟦note: {text}⟧"


def remove_echoes(reply: Reply) -> None:
    """A reply rule. Only text that has begun like a mark is held, until it is clear whether it is one."""

    def removed(_: re.Match[str]) -> str:
        reply.report("removed a context reference that the model had echoed")
        return ""

    reply.text._search(partial(Matches, _TAG, removed, _partial_start))


def _partial_start(text: str, start: int) -> int:
    found = _PARTIAL_TAG.search(text, max(start, len(text) - _LONGEST - len("⟦note: ⟧")))
    return found.start() if found else len(text)
