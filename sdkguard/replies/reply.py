"""What a reply rule is given. This is public API: see docs/reply-rules.md."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import get_args

from sdkguard.history.request import Request
from sdkguard.replies.filters import Between, Change, Filter, Matches, Pieces, literals
from sdkguard.replies.run import RuleRun
from sdkguard.wires.editing import Ending, ToolCall


class Reply:
    """One choice of a reply, before any of it has arrived. A rule says what is to happen to it, and returns.

    `text` is the answer, `reasoning` the model's thoughts, and `arguments` the strings inside its tool calls.
    `request` is the request as it was sent, for reading.
    """

    def __init__(self, request: Request, run: RuleRun) -> None:
        self.request = request
        self.text = ReplyText(partial(run.add_filter, "text"))
        self.reasoning = ReplyText(partial(run.add_filter, "reasoning"))
        self.arguments = ReplyText(partial(run.add_filter, "arguments"))
        self._run = run

    def on_call(self, handler: Callable[[ToolCall], object]) -> None:
        """Holds each tool call until it is whole, and gives it to `handler`, which may set its name and arguments."""
        self._run.add_call_handler(handler)

    def end(self, reason: Ending = "stop") -> None:
        """Ends the choice after the text that the running function returns, or before the call that it was given."""
        if reason not in get_args(Ending):
            raise ValueError(f"reason must be {' or '.join(map(repr, get_args(Ending)))}, not {reason!r}")
        self._run.end(reason)

    def report(self, message: str, *, lossy: bool = False) -> None:
        """Makes an event. `message` goes to logs, so it must not quote the reply."""
        self._run.report(message, lossy)

    def _rename(self, names: Mapping[str, str]) -> None:
        """Changes the names of calls without holding their arguments, and of the tools that a reply echoes."""
        self._run.names |= names


class ReplyText:
    """The text, the reasoning or the arguments of a reply. Changes apply in the order in which they are asked for."""

    def __init__(self, add: Callable[[Callable[[], Filter]], None]) -> None:
        self._add = add

    def replace(self, replacements: Mapping[str, str]) -> None:
        """Replaces each key by its value. It holds back only what could be the beginning of a key."""
        if not all(isinstance(old, str) and old and isinstance(new, str) for old, new in replacements.items()):
            raise ValueError("replace takes a mapping from non-empty strings to strings")
        if replacements:
            self._add(literals(dict(replacements)))

    def between(self, start: str, end: str, change: str | Change, *, unclosed: bool = False) -> None:
        """Replaces two markers and what stands between them by `change`, or by what it returns for the inner text.

        It holds the text from `start` until `end` comes. A span that never ends is only changed with `unclosed=True`.
        """
        if not (isinstance(start, str) and isinstance(end, str) and start and end):
            raise ValueError("start and end must be non-empty strings")
        function = change if callable(change) else lambda _: change
        self._add(partial(Between, start, end, function, unclosed=unclosed))

    def sub(
        self, pattern: str | re.Pattern[str], change: str | Callable[[re.Match[str]], str], *, longest: int
    ) -> None:
        """Like `re.sub`, for matches of up to `longest` characters. It holds that many back."""
        if type(longest) is not int or longest < 1:
            raise ValueError(f"longest must be a positive whole number, not {longest!r}")
        function = change if callable(change) else lambda match: match.expand(change)

        def unsettled(text: str, start: int) -> int:
            return max(start, len(text) - longest)

        self._add(partial(Matches, re.compile(pattern), function, unsettled, longest))

    def map(self, change: Change) -> None:
        """Replaces each piece by what `change` returns for it. Nothing is held, and a piece may end anywhere."""
        self._add(partial(Pieces, change, whole=False))

    def map_whole(self, change: Change) -> None:
        """Holds the text until it is complete, and replaces it by what `change` returns for it."""
        self._add(partial(Pieces, change, whole=True))
