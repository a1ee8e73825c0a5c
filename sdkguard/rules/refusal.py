"""Reads an error body. Hosts put it in an array, nest it in a gateway's error, or send it inside a 200."""

import json
import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from sdkguard.rules.quotes import Quotes
from sdkguard.state.lesson import Reach

_MOST_TEXT = 8_000
_MOST_NODES = 2_000
_ECHOES = ("input", "failed_generation", "ctx")  # these quote the conversation, which must not be taken for an error
_MESSAGES = ("", "message", "msg", "detail", "error", "raw")
_ESCAPED_QUOTE = re.compile(r"""\\{1,8}(?=['"])""")
_FORBIDDEN = re.compile(r"""extra_forbidden['"], ?['"]loc['"]: ?[(\[]([^)\]]{1,300})""")
_RATE_LIMIT = re.compile(r"rate[_ ]?limit|tokens per (min|day)|RESOURCE_EXHAUSTED", re.IGNORECASE)
_TOO_LARGE_TO_WAIT = re.compile(r"request too large.{0,300}tokens per min.{0,30}limit:? [1-9]", re.IGNORECASE)
_NEVER_REPAIRED = re.compile(
    r"insufficient_quota|invalid_api_key|API key not valid"
    r"|^content_filter$|content management policy|inappropriate content|^invalid_prompt$",
    re.IGNORECASE | re.MULTILINE,
)
_TRANSIENT = re.compile(
    # A busy or broken server, also behind a gateway that answers with a 400.
    r"timed[ _]out|timeout while|deadline[ _]exceeded|temporar|try (again )?later|too many requests|throttl|overloaded"
    r"|\b(is|too) busy|繁忙"
    r"|unavailable|bad gateway|connection (error|failed|reset|refused)|^(internal_)?server_error$"
    r"|\b(status|code|http)\b\W{0,3}(408|425|429|5\d\d)\b"
    # A download, unless the file is said to be gone or closed to the host.
    r"|(download|cannot fetch|failed to fetch)(?!.*\b(status|code|http)\b\W{0,3}(40[1-4]|410)\b)"
    # The model has written something that its server cannot parse.
    r"|failed_generation|tool_use_failed|json_validate_failed|output_parse_failed|failed to call a function",
    re.IGNORECASE | re.MULTILINE,
)
# llama.cpp and Ollama answer these faults of the request itself with a 500, and do so every time.
_PERMANENT = re.compile(
    r"exceed_context_size_error|provide the mmproj|jinja|system (message|role)|roles must"
    r"|raise_exception|at row \d+, column \d+|chat.template|schema conversion failed",
    re.IGNORECASE,
)
_FAILED_GENERATION = re.compile(r"^(tool_use_failed|output_parse_failed)$", re.MULTILINE)
_OUT_OF_CREDIT = re.compile(r"insufficient_quota|usage_limit_reached|billing_", re.IGNORECASE)
# For an error that gives no number. The first that matches counts, since a general type comes with a specific code.
_STATUS_BY_WORDS = (
    (429, r"rate[_ ]?limit|too[_ ]many[_ ]requests|resource_exhausted|quota|usage_limit|^slow_down$"),
    (401, r"invalid_api_key|API key not valid|^authentication_error$|^unauthenticated$"),
    (403, r"^permission_(denied|error)$"),
    (404, r"^(model_)?not_found(_error)?$"),
    (503, r"overloaded|unavailable"),
    (504, r"^(gateway_timeout|deadline_exceeded)$"),
    (500, r"^(internal_)?server_error$|^internal(_error)?$"),
    (400, r"^invalid_\w+$|^bad_?request|^failed_precondition$|content[_ ](filter|policy|management)|_policy|^safety$"),
    (400, r"data_?inspection_?failed|inappropriate content|moderation|^sensitive"),
)


@dataclass(slots=True)
class Refusal:
    """An error by which a host rejects a request, flattened so that rules can search it.

    `text` has every message, code and parameter of the body, a line each; `fields` has its numbers, by key.
    A pydantic server's places are lines too: `loc: body.x`, and `forbidden: body.x` for a field that it does not know.
    The status is 0 for a fault that the SDK raised before sending, and 200 for an error inside a reply.
    """

    status: int
    text: str
    body: Any = None
    fields: dict[str, int] = field(default_factory=dict)
    quotes: Quotes | None = None  # the refused request's text, once `unquoted` has read it

    @property
    def may_be_repaired(self) -> bool:
        """False if it is denied, and for a rate limit, unless that is said to be too low for this one request."""
        is_rate_limit = 429 in self._statuses or _RATE_LIMIT.search(self.text)
        return not self.is_denied and (not is_rate_limit or bool(_TOO_LARGE_TO_WAIT.search(self.text)))

    @property
    def is_denied(self) -> bool:
        """Whether it is about authentication, billing or text moderation, which are never worked around."""
        return bool(self._statuses & {401, 402, 403} or _NEVER_REPAIRED.search(self.text))

    @property
    def is_transient(self) -> bool:
        """Whether the same request may well be accepted next time."""
        return any(status == 408 or 500 <= status < 600 for status in self._statuses) or bool(
            _TRANSIENT.search(self.text)
        )

    @property
    def is_permanent(self) -> bool:
        """Whether its words show a fault that will be there next time, whatever its status."""
        return bool(_PERMANENT.search(self.text))

    @property
    def is_failed_generation(self) -> bool:
        """Whether the host could not parse what its model wrote."""
        return bool(_FAILED_GENERATION.search(self.text))

    def meant_status(self, default: int = 500) -> int:
        """The status that an error inside a reply stands for."""
        numbers = [self.fields.get(key, 0) for key in ("code", "status", "status_code", "http_status_code")]
        numbers += map(int, re.findall(r"^[45]\d\d$", self.text, re.MULTILINE))
        by_words = (status for status, words in _STATUS_BY_WORDS if re.search(words, self.text, re.I | re.M))
        return next((number for number in numbers if 400 <= number < 600), 0) or next(by_words, default)

    def is_passing(self, *, by_default: bool) -> bool:
        """Whether the same request is worth sending again after an error inside a reply, which may not say."""
        status = self.meant_status(0)
        if self.is_permanent or status in (401, 402, 403) or _OUT_OF_CREDIT.search(self.text):
            return False
        return self.is_transient or status in (408, 429) or status >= 500 or (by_default and not status)

    @property
    def _statuses(self) -> set[int]:
        return {self.status, self.fields.get("code", 0), self.fields.get("status", 0)}

    def unquoted(self, request: Any) -> "Refusal":
        """The refusal without what it only quotes of this request's body."""
        return read_refusal(self.status, self.body, Quotes(request)) if self.status else self


def read_refusal(status: int, body: Any, quotes: Quotes | None = None) -> Refusal:
    refusal = Refusal(status, "", _decoded(body) if isinstance(body, str) else body, quotes=quotes)
    lines: dict[str, None] = {}
    pending: list[tuple[str, Any]] = [("", refusal.body)]
    length = 0
    for _ in range(_MOST_NODES):
        if not pending:
            break
        key, value = pending.pop()
        if isinstance(value, str):
            value = _decoded(value)
        if isinstance(value, dict):
            if isinstance(loc := value.get("loc"), list) and _is_forbidden(value):
                lines["forbidden: " + _path(loc)] = None
            pending += [(name, inner) for name, inner in reversed(value.items()) if name not in _ECHOES]
        elif key == "loc" and isinstance(value, list):  # where a pydantic server found the fault
            lines["loc: " + _path(value)] = None
        elif isinstance(value, list):
            pending += [(key, inner) for inner in reversed(value[:_MOST_NODES])]
        elif isinstance(value, str):
            # A gateway quotes the upstream body inside a sentence of its own, escapes and all.
            text = _ESCAPED_QUOTE.sub("", value[:_MOST_TEXT])
            if text in lines or length >= _MOST_TEXT:
                continue
            length += len(text)
            text = quotes.removed(text, is_message=key in _MESSAGES) if quotes else text
            lines[text] = None
            lines |= {"forbidden: " + _path(re.findall(r"[\w-]+", loc)): None for loc in _FORBIDDEN.findall(text)}
        elif type(value) is int:
            refusal.fields.setdefault(key, value)
    refusal.text = "\n".join(lines)[:_MOST_TEXT]
    return refusal


def _is_forbidden(fault: dict[str, Any]) -> bool:
    return fault.get("type") == "extra_forbidden" or fault.get("msg") == "Extra inputs are not permitted"


def _path(loc: list[Any]) -> str:
    return ".".join(str(step)[:100] for step in loc[:20] if isinstance(step, str | int))


def _decoded(text: str) -> Any:
    if text.lstrip()[:1] not in ("{", "["):
        return text
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


@cache
def wording_pattern(wording: str, gap: int = 200) -> re.Pattern[str]:
    """In a wording, `…` is any text up to `gap` characters, `{}` a word to capture, and `{name}` a number."""
    # Bounded repeats: an error body is untrusted, and may be long.
    wild = {"…": f".{{0,{gap}}}?", "{}": r"([^\s'\"`,]{0,199}[^\s'\"`,.])"}
    number = r"\d{1,3}(?:,\d{3}){1,4}|\d{1,15}"
    wild |= {f"{{{name}}}": f"(?P<{name}>{number})" for name in re.findall(r"\{(\w+)\}", wording)}
    return re.compile("".join(wild.get(p) or re.escape(p) for p in re.split(r"(…|\{\w*\})", wording)), re.IGNORECASE)


def reach_of(refusal: Refusal, *, lossy: bool, named: bool = False, maybe_quoted: bool = False) -> Reach:
    """Who a lesson holds for. `named`: a parameter was refused by name. `maybe_quoted`: the request has its words."""
    if refusal.is_transient:
        # Some servers answer every fault of a request with a 500, and a repair that loses nothing is safe to repeat.
        return Reach.CONVERSATION if refusal.is_permanent or not lossy else Reach.CALL
    return Reach.CONVERSATION if maybe_quoted or (lossy and not named) else Reach.ROUTE
