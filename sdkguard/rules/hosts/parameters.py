"""Who refuses which parameters, tool names and values."""

from sdkguard.rules.hosts.known import OPENAI, Enforces, Known
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES

_REASONING = Known("the o-series, GPT-5 and later", r"^(o\d|gpt-[5-9])(?!.*(chat|search))")
_FIXED = Known("the o-series, the first GPT-5 models and GPT-6 Astra", r"^(o\d|gpt-5(-mini|-nano|-\d|$)|gpt-6-astra)")

ROWS: tuple[Enforces, ...] = (
    Enforces("non-json-value", wires=[GEMINI]),  # google-genai sends NaN as it is
    Enforces("tool-name-format", OPENAI, wires=[CHAT, RESPONSES], detail="plain", only="a name's characters"),
    Enforces("unsupported-parameter", OPENAI, _REASONING, [CHAT], '{"path": "max_tokens"}', only="`max_tokens`"),
    Enforces(
        "unsupported-parameter",
        OPENAI,
        _FIXED,
        [CHAT, RESPONSES],
        '{"path": "temperature", "unless": 1}',
        only="`temperature`",
    ),
)
