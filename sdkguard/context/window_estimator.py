"""How much fits: learned from a provider's refusals and from the usage that it reports."""

import time
from dataclasses import replace

from sdkguard.context.estimate import of_value
from sdkguard.context.sizes import parameters_size, request_size, said_size, text_size
from sdkguard.context.window import TokenScale, Window
from sdkguard.history.links import leans_on_server
from sdkguard.history.request import Request
from sdkguard.rules.overflow import ESTIMATE_ERROR, USEFUL_OUTPUT, Overflow
from sdkguard.state.lesson import HOUR, Reach
from sdkguard.wires.media import media_type
from sdkguard.wires.view import Json, mapping, objects

_USABLE_BUDGET = 0.98
_LEAST_BELIEVED = 0.6  # of the estimate, for the usage of a request over the budget. Ollama keeps half its window
_LEAST_FOR_RATE = 400  # below this size, a host's fixed overhead drowns the rate
# With these the host adds text of its own to the prompt: search results, documents, a stored template.
_PARAMETERS_ADDING_INPUT = (
    "web_search_options",
    "search_parameters",
    "enable_search",
    "plugins",
    "data_sources",
    "prompt",
)
_APPLICATIONS_TOOLS = ("function", "custom", "namespace", "apply_patch", "local_shell", "computer")
_DECLARATIONS = {"functionDeclarations", "function_declarations"}


class WindowEstimator:
    def __init__(self, own: Window, hint: Window, budget: int | None) -> None:
        """`own` is what this conversation's refusals have shown, and `hint` what others on its route have."""
        self.window, self.hint, self.scale = own, hint, TokenScale(own.rate)
        self.overflows = 0  # in this call
        self.has_too_many_items = False  # so shorter results would not help
        self.has_too_many_bytes = False  # perhaps in one message
        self._budget = budget
        # A request that was refused before any usage was reported: its size, that of what it says, and its excess.
        self._guess: tuple[float, float, int] | None = None
        self._ceiling: float | None = None  # a size to stay under in this call, whatever the window
        self._output_room: int | None = None  # for output, if lowering the cap is all that it takes

    @property
    def limit(self) -> float | None:
        return min(filter(None, (self.window.limit or self.hint.limit, self._budget)), default=None)

    @property
    def was_refused(self) -> bool:
        """Whether this conversation has overflowed, in this call or within the last hour."""
        return bool(self.window.until)

    def hinted_threshold(self, cap: int | None) -> float | None:
        """The estimated size that others on this route have found to fit."""
        usable = self.hint.usable(cap)
        return usable and (self.scale if self.scale.tokens else TokenScale(self.hint.rate)).to_estimate(usable)

    def resume(self, scale: TokenScale) -> None:
        """Goes on from what was measured on this conversation's previous turn."""
        self.window, self.scale = replace(self.window, rate=scale.rate), scale

    def cut_threshold(self, cap: int | None) -> float | None:
        """The estimated size above which a request with this output cap is cut."""
        sizes = [self._ceiling]
        if not self._output_room and (usable := self.window.usable(cap)):
            sizes.append(self.scale.to_estimate(usable))
        if self._budget:
            sizes.append(replace(self.scale, rate=self._wary_rate).to_estimate(self._budget * _USABLE_BUDGET))
        return min(filter(None, sizes), default=None)

    def markup(self, threshold: float) -> float:
        """How much more of `threshold` new text takes than its estimate, once it has replaced text of known size."""
        return max(1, threshold * self._wary_rate / (self._budget * _USABLE_BUDGET)) if self._budget else 1

    @property
    def _wary_rate(self) -> float:
        """No refusal tells us that a budget was passed, so new text is taken to be dear."""
        return max(self.scale.rate, 1) * ESTIMATE_ERROR

    def may_fit(self, request: Request, threshold: float) -> bool:
        """Whether a request is over `threshold` only by what is guessed. A refusal costs less than a needless cut."""
        if self._budget or self.overflows:
            return False
        return text_size(request) <= threshold * (1 if self.scale.tokens else ESTIMATE_ERROR)

    def lowered_output_cap(self, cap: int | None, size: float) -> int | None:
        """The output cap that fits beside a request of this size, if `cap` does not."""
        if not (cap and self.window.limit and self.window.shared):
            return None
        room = self._output_room or int(self.window.limit - 1.03 * self.scale.to_tokens(size) - 16)
        return room if 16 <= room < cap else None

    def overflowed(self, overflow: Overflow, refused: Request, reach: Reach) -> None:
        """Takes in what the error says, so that the next request comes out smaller."""
        size, cap = request_size(refused), refused.wire.output_cap(refused.body) or 0
        if not (self.was_refused or self.scale.tokens):
            self.resume(TokenScale(self.hint.rate))
        # After a passing fault, all that this call finds out rests on it.
        reach = Reach.CALL if self.window.reach is Reach.CALL else reach
        self.window = replace(self.window, reach=reach, until=time.time() + HOUR)
        self.overflows += 1
        tried_room, self._output_room = self._output_room, None
        self.has_too_many_items, self.has_too_many_bytes = bool(overflow.most_items), bool(overflow.bulk)
        if overflow.most_items:
            self._ceiling = size - sum(of_value(entry.item) for entry in list(refused.entries)[: -overflow.most_items])
        elif overflow.bulk:
            self._ceiling = size * min(
                overflow.limit / overflow.prompt if overflow.limit and overflow.prompt else 1, 0.95
            )
        elif overflow.limit:
            self._learn_stated_limit(overflow, overflow.limit, refused, size, cap, tried_room)
        elif leans_on_server(refused) or _has_files(refused):
            # Its size says nothing of the window.
            self._ceiling = size * 0.95
        else:
            self._guess_limit(overflow, refused, size, cap if overflow.blames_output else 0)

    def _learn_stated_limit(
        self, overflow: Overflow, limit: int, refused: Request, size: float, cap: int, tried_room: int | None
    ) -> None:
        output = overflow.output or 0
        if output and not cap and output < limit:  # the server's own default, which is not ours to lower
            limit, output = limit - output, 0
        # With no count, the prompt is only known to be more than what was left for it. Each refusal doubles the step.
        least = (limit - output) * (1 + 0.1 * (2 ** (self.overflows - 1) - 1) if output else 1)
        tokens = overflow.prompt or max(self.scale.to_tokens(size), least)
        rate = self._rate(refused, size, tokens) if overflow.prompt else self.window.rate
        self.scale = TokenScale(rate, size, tokens)
        # A minute's limit is no window, so it does not become a hint for other conversations.
        stated, shared = not overflow.per_minute, bool(output) or self.window.shared
        self.window = replace(self.window, rate=rate, limit=limit, stated=stated, shared=shared)
        room = int(limit - tokens - 8 if overflow.prompt else limit - 1.03 * tokens - 16)
        was_wrong = tried_room and overflow.prompt  # the host's own count has left room, and that was refused too
        if cap and output and not was_wrong and min(cap, USEFUL_OUTPUT) <= room < cap:
            self._output_room = room
        elif not (cap and output) or tried_room:
            self._ceiling = size * 0.95  # whatever the numbers say, this size was refused

    def _guess_limit(self, overflow: Overflow, refused: Request, size: float, cap: int) -> None:
        tokens, excess = self.scale.to_tokens(size), overflow.excess or 0
        limit = _limit_below(tokens, excess)
        if cap > max(tokens, USEFUL_OUTPUT):  # the cap is the larger part, so it gives way first
            limit += cap / 2
        else:
            limit, self._ceiling = limit + cap, size * 0.92
        self._guess = None if cap or self.scale.tokens else (size, said_size(refused), excess)
        self.window = replace(self.window, limit=limit, stated=False, shared=bool(cap))

    def accepted(self, request: Request, tokens: int | None) -> None:
        size, window = request_size(request), self.window
        if tokens and self._seems_truncated(request, tokens):
            tokens = None
        if tokens and tokens > 0 and _shows_all_input(request):
            window = replace(window, rate=self._rate(request, size, tokens))
            if self._guess and not window.stated:  # usage shows how far off that estimate was
                refused, said, excess = self._guess
                times = max(refused / size, said / max(said_size(request), 1))  # masks leave mostly framing
                window = replace(window, limit=_limit_below(tokens * times, excess))
            if window.limit and tokens > window.limit:  # the error was wrong, or the window has grown
                window = replace(window, limit=None)
            self.window, self.scale = window, TokenScale(window.rate, size, tokens)
            is_disproved = self.hint.limit and tokens > self.hint.limit
            self.hint = replace(self.hint, rate=window.rate, limit=None if is_disproved else self.hint.limit)
        elif tokens and 0 < tokens < self.scale.to_tokens(size):
            self.scale = TokenScale(window.rate, size, tokens)  # the host's own additions only make it an upper bound
        elif self.scale.tokens:
            self.scale = TokenScale(window.rate, size, self.scale.to_tokens(size))
        if self.overflows and self.window.stated and self.window.reach is Reach.CONVERSATION:
            self.hint = replace(self.window, reach=Reach.ROUTE)
        self._output_room = self._guess = None

    def _seems_truncated(self, request: Request, tokens: int) -> bool:
        """A server that truncates silently counts only what it kept, which is no measure of this request."""
        if not self._budget or self.scale.to_tokens(text := text_size(request)) <= self._budget:
            return False
        history = text - parameters_size(request, guesses=0)  # hosts do not bill every tool that is declared
        return tokens < _LEAST_BELIEVED * self.scale.rate * history

    def _rate(self, request: Request, size: float, tokens: float) -> float:
        """Only a request that is nearly all text tells what text costs."""
        if size < _LEAST_FOR_RATE or not _shows_all_input(request) or text_size(request) < 0.85 * size:
            return self.window.rate
        # Once results are masked, ids and framing are much of a request. Whether they were billed is not known.
        least, most = tokens / size, tokens / max(said_size(request), 1)
        return min(max(least, min(self.window.rate, most), 0.4), 2.5)


def _limit_below(tokens: float, excess: int) -> float:
    return max(tokens - excess, tokens / 8)  # the excess is exact, and may be more than our estimate of the whole


def _has_files(request: Request) -> bool:
    parts = (part for entry in request.entries if entry.role == "user" for part in request.wire.attachments(entry.item))
    return any(not (media_type(part) or "image").startswith("image") for part in parts)


def _is_run_by_application(tool: Json) -> bool:
    is_local = tool.get("execution") == "client" or mapping(tool.get("environment")).get("type") == "local"
    return is_local or tool.get("type") in _APPLICATIONS_TOOLS or bool(tool.keys() & _DECLARATIONS)


def _shows_all_input(request: Request) -> bool:
    """History on the server and hosted tools add input tokens that the request does not show."""
    tools = objects(request.get("tools"))
    functions = all(map(_is_run_by_application, tools))
    adds_input = any(request.get(key) is not None for key in _PARAMETERS_ADDING_INPUT)
    return functions and not adds_input and not leans_on_server(request)
