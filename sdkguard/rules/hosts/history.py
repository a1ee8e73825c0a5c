"""Who refuses which shape of history."""

from sdkguard.rules import ids, parts, reasoning
from sdkguard.rules.hosts.known import (
    ANTHROPIC,
    DASHSCOPE,
    DEEPSEEK,
    GEMINI_3,
    GEMINI_ANY,
    GOOGLE,
    KIMI,
    MISTRAL,
    OPENAI,
    OPENROUTER,
    VERTEX,
    Enforces,
    Known,
)
from sdkguard.rules.replies.reasoning import AS_PARTS, AS_TAGS
from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES
from sdkguard.wires import blanks, signing

_SIGNING = Known("Gemini 3 and later, but for image models", rf"(?:{GEMINI_3.pattern})(?!.*-image)")
# The body of a generateContent request names no model, so `repair()` may be given none.
_GEMINI_OR_UNNAMED = Known(GEMINI_ANY.title, f"{GEMINI_ANY.pattern}|^$")
_GEMINI_2 = Known("Gemini 2.5 and earlier", r"gemini-[12]\.")
_GEMINI_3_6 = Known("Gemini 3.5 Flash-Lite, 3.6 and later", r"gemini-(3\.5-flash-lite|3\.[6-9]|[4-9]\b)")
_CLAUDE_4_6 = Known("Claude 4.6 and later", r"claude-([a-z]+-)?(4[.-][6-9]|[5-9])(?!\d)")
_THINKING = Known("models that think by default", r"^(deepseek-(reasoner|v[4-9])|kimi-k(2\.[5-9]|[3-9]))")

ROWS = (
    Enforces("developer-role", DEEPSEEK, wires=[CHAT]),
    Enforces("invalid-role", GOOGLE, _GEMINI_2, [GEMINI], "model", only="`assistant` and the like"),
    Enforces("invalid-role", GOOGLE, _GEMINI_2, [GEMINI], "system", only="`system`"),
    Enforces("invalid-role", VERTEX, _GEMINI_OR_UNNAMED, [GEMINI], "system", only="`system`"),
    Enforces("empty-tool-calls", OPENAI, wires=[CHAT]),
    Enforces("empty-tool-calls", DASHSCOPE, wires=[CHAT]),
    Enforces("result-not-adjacent", DEEPSEEK, wires=[RESPONSES]),
    Enforces("empty-content", OPENAI, wires=[CHAT], detail=blanks.NULL, only="null content"),
    Enforces("empty-content", GOOGLE, _GEMINI_OR_UNNAMED, [GEMINI], blanks.NULL, only="missing or null parts"),
    Enforces("duplicate-call-id", OPENAI, wires=[CHAT], detail=ids.IN_A_STEP, only="repeats within one step"),
    Enforces("duplicate-call-id", MISTRAL, wires=[CHAT], detail=ids.IN_A_STEP, only="repeats within one step"),
    Enforces("call-id-format", ANTHROPIC, wires=[CHAT], detail=ids.PLAIN, only="an id's characters"),
    Enforces(
        "reasoning-without-follower", OPENAI, wires=[RESPONSES], detail=reasoning.ALONE, only="a missing follower"
    ),
    Enforces(
        "reasoning-without-follower",
        OPENAI,
        wires=[RESPONSES],
        detail=reasoning.UNNAMED,
        only="a follower without an id, after stored and unencrypted reasoning",
    ),
    Enforces(
        "system-position", MISTRAL, wires=[CHAT], detail="after an answer", only="one after an answer or a result"
    ),
    Enforces("split-model-turn", model=GEMINI_3, only="unsigned calls of the current turn"),
    Enforces("call-without-user-turn", model=_GEMINI_OR_UNNAMED, wires=[GEMINI]),
    Enforces("call-without-user-turn", GOOGLE, GEMINI_ANY, [CHAT]),
    Enforces("ends-with-model-turn", GOOGLE, _GEMINI_3_6, [CHAT, GEMINI], "one"),
    Enforces("ends-with-model-turn", MISTRAL, wires=[CHAT], detail="one"),
    Enforces("ends-with-model-turn", ANTHROPIC, _CLAUDE_4_6, [CHAT], "one"),
    Enforces("missing-reasoning-content", DEEPSEEK, wires=[CHAT], only="putting back remembered text"),
    Enforces(
        "missing-reasoning-content", DEEPSEEK, _THINKING, [CHAT], reasoning.BESIDE_CALLS, only="messages with calls"
    ),
    Enforces("missing-reasoning-content", KIMI, _THINKING, [CHAT], reasoning.BESIDE_CALLS, only="messages with calls"),
    Enforces("reasoning-in-content", model=Known("MiniMax", "minimax"), wires=[CHAT], detail=AS_TAGS),
    Enforces("reasoning-in-content", MISTRAL, wires=[CHAT], detail=AS_PARTS),
    Enforces("missing-signature", model=_SIGNING, wires=[GEMINI, INTERACTIONS]),
    Enforces("missing-signature", GOOGLE, _SIGNING, [CHAT]),
    Enforces("missing-signature", OPENROUTER, _SIGNING, [CHAT], signing.IN_DETAILS),
)

# Shapes that some Gemini models take, and then answer with nothing. They are mended for the second try only.
AFTER_SILENCE = {"mixed-response-parts": [parts.TRAILING], "split-results": [""]}
