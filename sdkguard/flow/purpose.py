"""A side call carries a history to something other than a reply. Its `Purpose` says how it differs from a real call."""

import re
from dataclasses import dataclass

ITEMS_REFUSED = "items-refused"  # a lesson, beside the rules' own: the types of item that this route has refused


@dataclass(frozen=True, slots=True)
class Purpose:
    fields: frozenset[str] | None  # those that a repair may add, since the route takes them; None for all of a call's
    is_measure: bool = False  # it measures the real call, so it gets that call's hidden tools and cut
    is_prefix: bool = False  # later requests continue it, so it is never cut, and its end stays open
    is_repaired: bool = True  # False where only the user's own rules run
    doubtful_items: tuple[str, ...] = ()  # types of item that are left out once the route has refused the request
    final_errors: str = ""  # a pattern for the route's own errors, which no repair cures

    def is_final(self, error: str) -> bool:
        """Whether a refusal in these words stands, with no other request tried."""
        return not self.is_repaired or bool(self.final_errors and re.search(self.final_errors, error, re.IGNORECASE))


def _fields(names: str) -> frozenset[str]:
    return frozenset(names.split())


COMPACT = Purpose(
    _fields(
        "model input instructions previous_response_id tools reasoning image service_tier safety_identifier"
        " prompt_cache_key prompt_cache_options prompt_cache_retention"
    ),
    # The SDK's types allow these here, but the endpoint is reported to refuse them.
    doubtful_items=("configuration_update",),
)
COUNT_RESPONSES = Purpose(
    _fields(
        "model input instructions previous_response_id conversation tools tool_choice parallel_tool_calls reasoning"
        " text truncation personality"
    ),
    is_measure=True,
)
COUNT_GEMINI = Purpose(_fields("contents systemInstruction"), is_measure=True)
COUNT_GEMINI_REQUEST = Purpose(None, is_measure=True)  # with `generateContentRequest`
COUNT_VERTEX = Purpose(_fields("contents systemInstruction tools generationConfig"), is_measure=True)
# The reply spells out each part that was sent. A repair would shift those, and a hidden result would show in them.
LIST_TOKENS = Purpose(_fields("contents"), is_repaired=False)
CACHE = Purpose(
    _fields("contents systemInstruction tools toolConfig"),
    is_prefix=True,
    final_errors="too small|minimum token count|min_total_token_count",
)
