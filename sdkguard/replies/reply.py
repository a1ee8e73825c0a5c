"""What a reply rule is given. This is public API: see docs/own-rules.md."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar, get_args

from sdkguard.events.exceptions import RuleMistake
from sdkguard.history.request import Request
from sdkguard.replies.filters import Between, Change, Matches, Pieces, literals
from sdkguard.replies.run import RuleRun
from sdkguard.wires.editing import Ending, ToolCall

_Function = TypeVar("_Function")


class Reply:
    """One choice of a reply, before any of it has arrived. A rule says what is to happen to it, and returns.

    `text`, `reasoning` and `arguments` are changed passage by passage. A passage is one string in the arguments, or a
    run of text or reasoning, which ends at a finish reason or where something of another kind begins. No match spans
    two passages.

    A change must return a string, and arguments that were a JSON object must stay one. A rule that raises is dropped
    for the rest of the choice: what it held goes out unchanged, unless it has ended the reply. In a test, mark it
    required to get its traceback. With hidden tools it runs anew for each round, and sees their calls before they run.

    Limits:

    - A rule does not reach `logprobs`, refusals, annotations and their offsets, audio, hosted tools' items, or a host's
      own copies of the text, such as OpenRouter's signed `reasoning_details` or the `message` in Perplexity's chunks.
    - Numbers in arguments and in structured output are not text. Only `on_call` and `text.map_whole` or `map` see them.
    - A server that holds the history keeps the reply as the model wrote it, and waits for the result of a call that a
      rule has left out. Continue from the reply before.
    - With `arguments` or `on_call`, a call that Vertex streams in fragments arrives in one piece.
    - A reply that is fetched later, as with `responses.retrieve`, passes no rule.
    """

    def __init__(self, request: Request, run: RuleRun) -> None:
        self._request, self._run = request, run

    @property
    def request(self) -> Request:
        """The request as it was sent, for reading."""
        return self._request

    @property
    def text(self) -> "ReplyText":
        """The answer.

        Where it is structured output, `replace`, `between` and `sub` search each string in it, so the JSON stays valid.
        `map` and `map_whole` get the JSON text itself.
        """
        return ReplyText(self._run, "text", is_json=self._request.wire.replies.is_structured(self._request.body))

    @property
    def reasoning(self) -> "ReplyText":
        """The model's thoughts, or their summary."""
        return ReplyText(self._run, "reasoning")

    @property
    def arguments(self) -> "ReplyText":
        """Each string inside a tool call's arguments, keys too, without its escapes; all of a custom tool's input."""
        return ReplyText(self._run, "arguments")

    def on_call(self, handler: Callable[[ToolCall], None]) -> None:
        """Holds each tool call until it is whole, and gives it to `handler`, which may set its name and arguments."""
        self._run.add_call_handler(_function(handler, "on_call"))

    def end(self, reason: Ending = "stop") -> None:
        """Ends the choice after the text that the running function returns, or before the call that it was given.

        Later calls are left out too, and so is a call whose `arguments` were being changed. If its beginning has been
        streamed, it stays cut off, and "stop" becomes "length". Once every choice has ended, the connection is closed,
        and the stream ends with no usage figures.

        Each wire gets the reason in its own words: "length" is `incomplete` or `MAX_TOKENS`, and "content_filter" is
        `incomplete` or `SAFETY`. For those two, openai's `chat.completions.parse` and its stream helpers raise.
        """
        if reason not in get_args(Ending):
            raise RuleMistake(f"reason must be {' or '.join(map(repr, get_args(Ending)))}")
        self._run.end(reason)

    def report(self, message: str, *, lossy: bool = False) -> None:
        """Makes an event. `message` goes to logs, so it must not quote the reply."""
        self._run.report(message, lossy)

    def _rename(self, names: Mapping[str, str]) -> None:
        """Changes the names of calls without holding their arguments, and of the tools that a reply echoes."""
        self._run.names |= names


class ReplyText:
    """The text, the reasoning or the arguments of a reply. Changes apply in the order in which they are asked for."""

    def __init__(self, run: RuleRun, kind: str, *, is_json: bool = False) -> None:
        self._run = run
        self._search = partial(run.add_filter, kind, in_json=is_json)
        self._map = partial(run.add_filter, kind, in_json=False)

    def replace(self, replacements: Mapping[str, str]) -> None:
        """Replaces each key by its value; the longest wins. It holds back only what could begin a key."""
        is_mapping = isinstance(replacements, Mapping)
        if not (is_mapping and all(isinstance(k, str) and k and isinstance(v, str) for k, v in replacements.items())):
            raise RuleMistake("replace takes a mapping from non-empty strings to strings")
        if replacements:
            self._search(literals(dict(replacements)))

    def between(self, start: str, end: str, change: str | Change, *, unclosed: bool = False) -> None:
        """Replaces two markers and what stands between them by `change`, or by what it returns for the inner text.

        It holds the text from `start` until `end` comes. A span that never ends is only changed with `unclosed=True`.
        """
        if not (isinstance(start, str) and isinstance(end, str) and start and end):
            raise RuleMistake("start and end must be non-empty strings")
        function = change if callable(change) else lambda _: change
        self._search(partial(Between, start, end, function, unclosed=unclosed))

    def sub(
        self, pattern: str | re.Pattern[str], change: str | Callable[[re.Match[str]], str], *, longest: int
    ) -> None:
        """Like `re.sub`, for matches of up to `longest` characters. It holds that many back.

        What the pattern looks at before and after a match counts too. A longer match gives an event, and an empty one
        is skipped.
        """
        if type(longest) is not int or longest < 1:
            raise RuleMistake("longest must be a positive whole number")

        def function(match: re.Match[str]) -> str:
            if len(match[0]) > longest:
                self._run.report(f"found a match of over longest={longest}, which a stream can miss in part", False)
            return change(match) if callable(change) else match.expand(change)

        def unsettled(text: str, start: int) -> int:
            return max(start, len(text) - longest)

        self._search(partial(Matches, re.compile(pattern), function, unsettled, longest))

    def map(self, change: Change) -> None:
        """Replaces each piece by what `change` returns for it. Nothing is held, and a piece may end anywhere."""
        self._map(partial(Pieces, _function(change, "map"), whole=False))

    def map_whole(self, change: Change) -> None:
        """Holds the text until it is complete, and replaces it by what `change` returns for it."""
        self._map(partial(Pieces, _function(change, "map_whole"), whole=True))


def _function(given: _Function, method: str) -> _Function:
    if not callable(given):
        raise RuleMistake(f"{method} takes a function, not {type(given).__name__}")
    return given
