"""What `google_cures` and its callers both know about google-genai's arguments."""

from typing import Any

from sdkguard.view import Json, mapping
from sdkguard.wires.gemini.fields import get

REFUSALS = (ValueError, TypeError, AttributeError)  # pydantic lets the last two through from the SDK's own validators


def schema_of(config: Any) -> Json:
    """The response schema, if it is given as a dict."""
    is_plain = isinstance(config, dict)
    return mapping(get(config, "responseSchema") if is_plain else getattr(config, "response_schema", None))
