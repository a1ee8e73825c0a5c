"""Gemini's thought signatures, which come in two base64 alphabets and have placeholders."""

import base64

PLACEHOLDER = "skip_thought_signature_validator"
_TEXTS = (PLACEHOLDER, "context_engineering_is_the_way_to_go")
# Frameworks send either text as it is, or in base64.
_PLACEHOLDERS = frozenset(_TEXTS) | {base64.b64encode(text.encode()).decode().rstrip("=") for text in _TEXTS}


def normal(signature: str) -> str:
    """One spelling for the same bytes: Google answers in the standard alphabet and google-genai resends URL-safe."""
    return signature.replace("+", "-").replace("/", "_").rstrip("=")


def is_real(signature: object) -> bool:
    if not isinstance(signature, str) or not signature:
        return False
    return len(signature) > 48 or normal(signature) not in _PLACEHOLDERS  # no placeholder is longer
