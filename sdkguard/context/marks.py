"""How references and notes are shown to the model, and how its echoes of them are kept from the application."""

import re

from sdkguard.view import Json
from sdkguard.wires.replies import Replies

_LONGEST = 500
_MARK = re.compile(rf"⟦(?:ref |note: )[^⟧]{{0,{_LONGEST}}}⟧ ?")
_BEGUN = re.compile(rf"⟦(?:r|re|ref|n|no|not|note|note:|(?:ref |note: )[^⟧]{{0,{_LONGEST}}})?\Z")


def ref(at: int) -> str:
    return f"ref {at + 1}"


def tag(at: int) -> str:
    return f"⟦{ref(at)}⟧"


def note(text: str) -> str:
    return f"⟦note: {text}⟧"


class EchoFilter:
    """Only text that has begun like a mark is held, until it is clear whether it is one."""

    def __init__(self, replies: Replies) -> None:
        self.found = False
        self._replies = replies
        self._held = ""
        self._after_mark = False  # a space that follows belongs to the mark
        self._template: Json = {}

    def whole(self, reply: Json) -> Json:
        return self._replies.map_text(reply, self._scrubbed, self._scrubbed)

    def feed(self, event: Json) -> list[Json]:
        final, has_text = self._replies.finishes(event), False

        def delta(text: str) -> str:
            nonlocal has_text
            has_text = True
            if not text and not final:
                return text
            text = self._held + (text.removeprefix(" ") if self._after_mark else text)
            begun = None if final else _BEGUN.search(text)
            text, self._held = (text[: begun.start()], begun[0]) if begun else (text, "")
            self._after_mark = not begun and any(m.end() == len(text) and m[0][-1] == "⟧" for m in _MARK.finditer(text))
            return self._scrubbed(text)

        mapped = self._replies.map_text(event, delta, self._scrubbed)
        if has_text:
            self._template = event
            return [mapped]
        # An empty chunk may come in the middle of a mark.
        return [*self.flush(), mapped] if final or self._replies.is_output(event) else [mapped]

    def flush(self) -> list[Json]:
        held, self._held = self._held, ""
        return [self._replies.text_event(self._template, held)] if held else []

    def _scrubbed(self, text: str) -> str:
        text, count = _MARK.subn("", text)
        self.found = self.found or count > 0
        return text
