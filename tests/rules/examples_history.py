"""Examples for the rules about the shape of the history. test_every_rule.py describes their form."""

from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, sound, spell
from rules.example import Example

ASK, AGAIN, ANSWER, DATA = "When is high water?", "And the ferry?", "At six.", "06:42"
GEMINI_3 = "gemini-3-flash-preview"


def told(wire, *turns, **more):
    return {KEY[wire]: spell(wire, turns), **more}


def on(wires, rule, title, *turns, model=None, **facts):
    """One example for each wire, beside a sound conversation."""
    more = {"model": model} if model else {}
    valid = {} if model else {"valid": lambda wire: {KEY[wire]: sound(wire)}}
    return [
        Example(rule, f"{title}, {w}", told(w, *turns, **more), w, **{k: v(w) for k, v in valid.items()}, **facts)
        for w in wires
    ]


Q, CALL, RESULT = ("user", ASK), ("calls", "c1"), ("results", ("c1", DATA))

PAIRING = [
    *on(WIRES, "call-without-result", "then a question", Q, CALL, ("user", AGAIN), keep=(AGAIN,)),
    *on(WIRES, "result-without-call", "fresh", Q, RESULT, keep=(DATA,)),
    *on((CHAT, GEMINI, INTERACTIONS), "result-not-adjacent", "late", Q, CALL, ("user", AGAIN), RESULT, keep=(DATA,)),
    *on([RESPONSES], "result-not-adjacent", "DeepSeek", Q, CALL, ("user", AGAIN), RESULT, host="deepseek"),
    *on((CHAT, GEMINI, INTERACTIONS), "duplicate-result", "twice", Q, CALL, RESULT, RESULT, keep=(DATA,)),
    *on([CHAT], "result-mismatch", "no id", Q, CALL, ("results", (None, DATA)), keep=(DATA,)),
    *on([GEMINI], "call-without-user-turn", "trimmed", CALL, RESULT, keep=(DATA,)),
    *on((GEMINI, INTERACTIONS), "missing-signature", "rebuilt", Q, CALL, RESULT, model=GEMINI_3),
    *on([CHAT], "missing-signature", "Google", Q, CALL, RESULT, model=GEMINI_3, host="google"),
    *on([CHAT], "missing-signature", "OpenRouter", Q, CALL, RESULT, model=GEMINI_3, host="openrouter"),
    *on(
        [GEMINI],
        "split-model-turn",
        "a content for each call",
        *(Q, CALL, ("calls", "c2"), ("results", ("c1", DATA), ("c2", DATA))),
        model=GEMINI_3,
    ),
]

EXAMPLES = [*PAIRING]
