"""Who refuses which parameters, tool names and values."""

from sdkguard.hosts.known import Enforces, Known
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES

# An Azure deployment can have any name, so only OpenAI's own address says which model answers.
_OPENAI = Known("OpenAI", r"api\.openai\.com")
_REASONING = Known("the o-series and GPT-5", r"^(o\d|gpt-5)(?!.*(chat|search))")
_FIXED = Known("the o-series and the first GPT-5 models", r"^(o\d|gpt-5(-mini|-nano|-\d|$))")

ROWS: tuple[Enforces, ...] = (
    Enforces("non-json-value", wires=[GEMINI]),  # google-genai sends NaN as it is
    Enforces("tool-name-format", _OPENAI, wires=[CHAT, RESPONSES], detail="plain"),
    Enforces("unsupported-parameter", _OPENAI, _REASONING, [CHAT], '{"path": "max_tokens"}'),
    Enforces("unsupported-parameter", _OPENAI, _FIXED, [CHAT, RESPONSES], '{"path": "temperature", "unless": 1}'),
)
