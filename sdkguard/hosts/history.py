"""Who refuses which shape of history."""

from sdkguard.hosts.known import DEEPSEEK, GEMINI_3, GOOGLE, OPENROUTER, Enforces
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES

ROWS = (
    Enforces("result-not-adjacent", DEEPSEEK, wires=[RESPONSES]),
    Enforces("call-without-user-turn", wires=[GEMINI]),
    Enforces("call-without-user-turn", GOOGLE),
    Enforces("missing-reasoning-content", DEEPSEEK, wires=[CHAT]),
    Enforces("split-model-turn", model=GEMINI_3),
    Enforces("missing-signature", model=GEMINI_3, wires=[GEMINI, INTERACTIONS]),
    Enforces("missing-signature", GOOGLE, GEMINI_3, [CHAT]),
    Enforces("missing-signature", OPENROUTER, GEMINI_3, [CHAT], "reasoning_details"),
)
