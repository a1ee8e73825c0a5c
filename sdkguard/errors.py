"""Reads an error body. Hosts put it in an array, nest it in a gateway's error, or send it inside a 200."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

_MOST_TEXT = 8_000
_MOST_NODES = 2_000
_ECHOES = ("input", "failed_generation", "ctx")  # these quote the conversation, which must not be taken for an error
_ESCAPED_QUOTE = re.compile(r"""\\{1,8}(?=['"])""")
_FORBIDDEN = re.compile(r"""extra_forbidden['"], ?['"]loc['"]: ?[(\[]([^)\]]{1,300})""")
_NOT_OURS = re.compile(
    r"rate[_ ]?limit|tokens per (min|day)|RESOURCE_EXHAUSTED|insufficient_quota|invalid_api_key|API key not valid"
    r"|^content_filter$|content management policy|inappropriate content|^invalid_prompt$",
    re.IGNORECASE | re.MULTILINE,
)


@dataclass(slots=True)
class Refusal:
    """`text` has every message, code and parameter of the body, a line each; `fields` its numbers, by key.

    A pydantic server's places are lines too: `loc: body.x`, and `forbidden: body.x` for a field that it does not know.
    The status is 0 for a fault that the SDK raised before sending, and 200 for an error inside a reply.
    """

    status: int
    text: str
    body: Any = None
    fields: dict[str, int] = field(default_factory=dict)

    @property
    def is_ours(self) -> bool:
        """False for rate limits, authentication and text moderation, which are never retried or worked around."""
        statuses = {self.status, self.fields.get("code"), self.fields.get("status")}
        return not statuses & {401, 402, 403, 429} and not _NOT_OURS.search(self.text)


def read_refusal(status: int, body: Any) -> Refusal:
    refusal = Refusal(status, "", _decoded(body) if isinstance(body, str) else body)
    lines: dict[str, None] = {}
    pending: list[tuple[str, Any]] = [("", refusal.body)]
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
            lines[text := _ESCAPED_QUOTE.sub("", value[:_MOST_TEXT])] = None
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
