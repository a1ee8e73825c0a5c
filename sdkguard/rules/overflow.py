"""Recognises an overflow by its numbers and the words around them. No code or wording is common to all hosts."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from sdkguard.history.request import Request
from sdkguard.rules.causes import other_cause
from sdkguard.rules.clues import Clues
from sdkguard.rules.clues.sizes import ABOVE, OUTPUT, PROMPT, WINDOW, Role, Size, is_round, of_fields, plain, sizes
from sdkguard.rules.refusal import Refusal

USEFUL_OUTPUT = 1024  # with less room for the answer than this, the history gives way and not the cap
ESTIMATE_ERROR = 1.2  # how far off the size of text may be, until usage has been reported for it
_LEAST_LIMIT = 1000  # a lower one, on characters or on a minute's tokens, is not one that a cut could meet

# These patterns are for the text that `plain` gives.
_TOO_MUCH = re.compile(
    rf"{ABOVE}|\btoo (?:long|large|big|many|much)|overflow|\b(?:not|nt|cannot|to) fit\b|\bis full\b|\breached\b|<="
    r"|\b(?:at most|up to|(?:less|fewer) than|out of|reduce|shorten|range of|limited to)\b|(?:not|nt) enough"
)
_MEASURE = re.compile(r"\b(?:tokens?|length|size|long(?:er)?|larger?|big|bytes?|char(?:acter)?s?|[km]i?b)\b")
_WHOLE = re.compile(
    rf"{PROMPT}|\b(?:context|payload|tokens|token (?:count|limit|length|number|exceeds))\b"
    r"|\brequest body|\b(?:request|message|body|text)(?: entity| content| fields that)?"
    r" (?:size|length|bytes|(?:is |was |are )?too|exceed)"
)
# What else can be too large. No cut is sure to cure it.
_PART = re.compile(
    r"\b(?:tools?|functions?|calls?|names?|ids?|descriptions?|stop|schemas?|enum|grammar|propert\w+|metadata|keys?"
    r"|images?|files?|audio|videos?|pdf|pages?|documents?|attachments?|media|base64|ur[il]s?|headers?|signature"
    r"|thinking|reasoning|budget tokens|cache|cached|blocks|instructions|system|batch|logprobs|logit|temperature"
    r"|top [kp]|time|timeout|timed|deadline|busy|responses?|used|took|wait\w*|retries|attempts|depth"
    r"|nest\w+|memory|small|short)\b"
)
# A gateway's own words may come before the clause, and say anything.
_PROMPT_TOO_LONG = re.compile(
    r"(?:^|[:-]) ?(?:the |your )?(?:prompt|input)(?: length| tokens?| token count)? (?:is )?too long"
)
_CODE = re.compile(r"\b(?:error|code|status|exception)\b")
_PATH = re.compile(r"\b(?:messages|input|contents)\.?[.\[]\d{1,9}\]?((?:\.?\[\d{1,9}\]|\.\w{1,100}){0,20})")
_TEXT_FIELD = re.compile(r"\.(?:content|text|output)(?:\.str)?$")
_TOO_MANY = re.compile(r"\b(?:array|list|items|elements|turns)\b|(?:too many|number of|\d) messages|messages? count")
_IN_BULK = re.compile(
    r"\b(?:size|string|body|payload|entity|bytes?|char(?:acter)?s?|text fields)\b|request (?:is )?too large(?! for)"
)
_PER_MINUTE = re.compile(r"\btokens?\b.{0,30}(?:per |/ ?|a )min|\bi?tpm\b|per.minute.{0,20}token")
_OTHER_PERIOD = re.compile(r"per (?:hour|day|week|month)|\b(?:tp[hd]|daily|monthly|otpm)\b|output tokens per")


@dataclass(frozen=True, slots=True)
class Overflow:
    """The sizes that an overflow error states, in tokens. With `bulk` they are bytes or characters."""

    limit: int | None = None
    prompt: int | None = None
    output: int | None = None  # set where the output cap counts against the limit
    excess: int | None = None
    bulk: bool = False
    blames_output: bool = False  # it gives no sizes, but says that the output cap counts too
    per_minute: bool = False  # the limit is the account's, and not the model's window
    most_items: int | None = None  # the limit is on the number of messages


def read_overflow(
    refusal: Refusal, request: Request | None = None, estimate: Callable[[Request], float] | None = None
) -> Overflow | None:
    """The request, and a function that estimates its tokens, settle what the error leaves open."""
    reading = _Reading(refusal, request, estimate)
    if _PER_MINUTE.search(reading.text):
        return reading.over_minute()
    if not refusal.may_be_repaired:
        return None
    return reading.overflow()


class _Reading:
    def __init__(self, refusal: Refusal, request: Request | None, estimate: Callable[[Request], float] | None) -> None:
        self._refusal, self._request, self._estimate = refusal, request, estimate
        self._raw = Clues(refusal, request).text if request else refusal.text
        self.text = plain(self._raw)
        self._sizes = [size for size in sizes(self.text + of_fields(refusal.fields)) if size.unit != "time"]
        self._cap = max(request.wire.output_cap(request.body) or 0, 0) if request else 0

    def over_minute(self) -> Overflow | None:
        """Waiting cures a rate limit, unless this request alone is above it. The SDK's retries of a 429 come first."""
        if self._refusal.is_denied or _OTHER_PERIOD.search(self.text):
            return None
        # One error may list several quotas.
        found = sizes("\n".join(line for line in self.text.split("\n") if re.search("token|tpm|requested", line)))
        limits = {size.value for size in found if size.role is Role.LIMIT and size.unit != "time"}
        if not limits or min(limits) < _LEAST_LIMIT:
            return None
        limit = max(limits)
        if requested := _first([size for size in found if size.unit in ("", "tokens")], Role.REQUESTED):
            return replace(self._split(limit, requested), per_minute=True) if requested > limit else None
        # Some hosts do not count cached input, and some only count what has been used already.
        is_unsure = any(size.role in (Role.USED, Role.ROOM, Role.GIVEN) for size in self._sizes)
        if is_unsure or self._tokens() <= limit * ESTIMATE_ERROR or self._asks_for_caching():
            return None
        return Overflow(limit, per_minute=True)

    def overflow(self) -> Overflow | None:
        if excess := self._negative_cap():
            return Overflow(excess=excess)
        claims = [line for line in self.text.split("\n") if _TOO_MUCH.search(line) or self._states_limit(line)]
        if any(_is_about_window(claim) or _PROMPT_TOO_LONG.search(claim) for claim in claims):
            return self._in_tokens()
        paths = _PATH.findall(self._raw)
        if not all(map(_TEXT_FIELD.search, paths)) or other_cause(self._refusal) or _OTHER_PERIOD.search(self.text):
            return None
        # A short line may name the parameter.
        labels = [line for line in self.text.split("\n") if len(line) < 60 and not _CODE.search(line)]
        if any(map(_PART.search, (*claims, *labels))):
            return None
        if claims and _TOO_MANY.search(self.text) and "token" not in self.text:
            return None if paths else self._in_items()
        is_whole = any((paths or _WHOLE.search(line)) and _MEASURE.search(line) for line in claims)
        if not (is_whole or self._refusal.status == 413):
            return None
        if "token" in self.text or (is_whole and not paths and not _IN_BULK.search(self.text)):
            return self._in_tokens()
        limit, size = _first(self._sizes, Role.LIMIT), _first(self._sizes, Role.PROMPT, Role.GIVEN, Role.REQUESTED)
        return None if limit and limit < _LEAST_LIMIT else Overflow(limit, size, bulk=True)

    def _states_limit(self, line: str) -> bool:
        """Whether a sentence gives a limit, and the error a size that is above it."""
        if not (limit := _first(sizes(line), Role.LIMIT)):
            return False
        counted = (Role.PROMPT, Role.OUTPUT, Role.GIVEN, Role.REQUESTED)
        is_above = sum(size.value for size in self._sizes if size.role in counted) >= limit
        return is_above or bool(re.search(r"\bmax\w* (?:context|input|prompt) \w+ is", line))

    def _negative_cap(self) -> int | None:
        """vLLM's default cap is what the prompt leaves. -1 is the caller's own, which on other servers means no cap."""
        got = next((size.value for size in self._sizes if size.value < -1), 0)
        is_own = self._request and self._request.wire.output_cap(self._request.body) == got
        return -got if re.search(r"\bcap (?:must|should) be", self.text) and not is_own else None

    def _in_items(self) -> Overflow | None:
        most = _first(self._sizes, Role.LIMIT)
        if not re.search(r"\b(?:messages?|input|contents|turns)\b", self.text) or not most or most < 3:
            return None
        return None if self._request and len(self._request.entries) <= most else Overflow(most_items=most)

    def _in_tokens(self) -> Overflow | None:
        found = [size for size in self._sizes if size.unit in ("", "tokens") and size.value > 0]
        limits = [size for size in found if size.role is Role.LIMIT and not _is_code(size, found)]
        windows = [size for size in limits if re.search(WINDOW, size.words)]
        limit = _first(windows or limits, Role.LIMIT)
        counts_output = bool(re.search(OUTPUT, self.text)) or _first(found, Role.GIVEN) == self._cap
        if counts_output and not windows and self._is_about_cap_alone(limits):
            return None
        prompt = _prompt(found)
        total = _first([size for size in found if size.value != limit], Role.REQUESTED, Role.GIVEN)
        output = _first(found, Role.OUTPUT)
        if total == self._cap and counts_output and not output:
            total, output = None, total
        if output and total and total > output:
            prompt = total - output
        excess = _first(found, Role.EXCESS)
        if limit and excess and not (prompt or total):
            total = limit + excess
        if not limit:
            return Overflow(prompt=prompt or total, excess=excess, blames_output=counts_output and not excess)
        if total and not output and (not prompt or total - prompt != self._cap):
            return self._split(limit, total)
        if not output and self._cap and self._is_cap_to_blame(limit, prompt, counts_output=counts_output):
            output = self._cap
        # Some servers stop counting at the first token too many.
        is_least = prompt and re.search(rf"(?:at least|passed|bound for) {prompt}\b", self.text)
        return Overflow(limit, None if is_least else prompt, output)

    def _is_about_cap_alone(self, limits: list[Size]) -> bool:
        """Then the rule `output-limit` lowers it."""
        if (room := _first(self._sizes, Role.ROOM)) and room >= min(self._cap or room, USEFUL_OUTPUT):
            return True
        claims = "\n".join(line for line in self.text.split("\n") if _TOO_MUCH.search(line))
        if not re.search(rf"{PROMPT}|\btotal\b|context length exceeded", claims):
            return not room
        return any(re.search(OUTPUT, size.words) and not re.search(PROMPT, size.words) for size in limits[:1])

    def _is_cap_to_blame(self, limit: int, prompt: int | None, *, counts_output: bool) -> bool:
        if prompt:
            return prompt < limit < prompt + self._cap or (counts_output and "+" in self.text)
        tokens = self._tokens()
        return counts_output or 0 < tokens * ESTIMATE_ERROR < limit < tokens * ESTIMATE_ERROR + self._cap

    def _split(self, limit: int, total: int) -> Overflow:
        """A total may include the output cap. It does if that brings it nearer to our own estimate."""
        cap = self._cap
        if 0 < cap <= total and (cap == total or self._tokens() < total - cap / 2):
            return Overflow(limit, total - cap or None, cap)
        return Overflow(limit, total)

    def _tokens(self) -> float:
        request = self._request
        return self._estimate(request) if request and self._estimate else 0

    def _asks_for_caching(self) -> bool:
        return self._request is not None and "'cache_control'" in repr(self._request.body)


def _is_about_window(claim: str) -> bool:
    """`Too long for the context window` is an overflow, unless only some other part is said to be."""
    if not (window := re.search(rf"{WINDOW}|context overflow|^ ?total tokens", claim)):
        return False
    return not _PART.search(claim[: window.start()]) or bool(re.search(rf"{PROMPT}|\brequest\b", claim))


def _is_code(size: Size, found: list[Size]) -> bool:
    """MiniMax ends its errors with their code, as in `exceeds limit (2013)`."""
    return len(found) == 1 and "(#)" in size.words and size.value < 10_000 and not is_round(size.value)


def _first(found: list[Size], *roles: Role) -> int | None:
    """Servers write 0 or -1 for a size that they do not know."""
    return next((size.value for size in found if size.role in roles and 0 < size.value < 10**12), None)


def _prompt(found: list[Size]) -> int | None:
    """An error may list the prompt's parts, as in `900 of text input, 100 of tool input`."""
    parts = {size.value for size in found if size.role is Role.PROMPT and re.search("# (?:of|in) ", size.words)}
    return sum(parts) if 0 < sum(parts) < 10**12 else _first(found, Role.PROMPT)
