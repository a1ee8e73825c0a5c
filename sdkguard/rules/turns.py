"""Who speaks first and last."""

from sdkguard.request import Request
from sdkguard.rules.rule import CHAT, GEMINI, rule
from sdkguard.view import spans

OPENING = "(The conversation continues.)"


@rule(
    wires=(CHAT, GEMINI),
    errors=["Please ensure that function call turn comes immediately after a user turn or after a function response"],
)
def call_without_user_turn(request: Request) -> None:
    """The history opens with a tool call, which Gemini only takes after a user's turn or a result.

    Puts a short user message first.
    """
    entries = request.entries
    for start, end in spans(entries, joined=True):
        if entries[start].role == "system":
            continue
        if any(entry.calls for entry in entries[start:end]) and not request.on_server:
            request.insert_before(entries[start], request.wire.user(OPENING))
            request.report("added a user message before the opening call", entries[start])
        return
