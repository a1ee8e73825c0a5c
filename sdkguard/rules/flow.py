"""Defects that the flow itself cures, since that takes the store or the reply. They are named here like any rule."""

from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, BuiltInRule

CONTEXT_OVERFLOW = BuiltInRule(
    "context-overflow",
    doc="""The request does not fit the model's context window, or `max_input_tokens`.

    Lowers the output cap if that is the cause. Otherwise shortens oversized tool results and leaves out the oldest
    whole steps, and keeps that cut in place on later turns.
    """,
    loses="old steps, the middle of huge tool results, or room for output",
    evidence="recorded traffic",
)
DROPPED_STATE = BuiltInRule(
    "dropped-state",
    doc="""The application has dropped a signature or reasoning that came with an earlier reply.

    Puts back the value that the provider issued, if it is remembered for this very conversation.
    """,
    always=True,
    evidence="documentation",
)
MALFORMED_STREAM = BuiltInRule(
    "malformed-stream",
    doc="""Chunks lack or repeat an index, id, type, role, name or their parts, which breaks the SDKs' accumulators.

    Fills in what is missing and leaves out what is repeated. Text and arguments are never changed.
    """,
    wires=(CHAT, RESPONSES, GEMINI),
    always=True,
    evidence="recorded traffic",
)
EMPTY_REPLY = BuiltInRule(
    "empty-reply",
    doc="""Gemini answers with nothing, or with the finish reason `MALFORMED_FUNCTION_CALL` and no content.

    Asks once more, before anything has reached the caller, with text that followed the last responses in a content of
    its own. Safety blocks and `MAX_TOKENS` are passed on.
    """,
    wires=(GEMINI,),
    always=True,
)
RULES = (DROPPED_STATE, CONTEXT_OVERFLOW, MALFORMED_STREAM, EMPTY_REPLY)
