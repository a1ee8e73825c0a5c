"""Defects that the flow itself cures, since that takes the store or the reply. They are named here like any rule."""

from sdkguard.rules.rule import CHAT, GEMINI, INTERACTIONS, RESPONSES, BuiltInRule

CONTEXT_OVERFLOW = BuiltInRule(
    "context-overflow",
    doc="""The request does not fit the model's context window, or `max_input_tokens`. Or it has too many bytes or
    messages, or more tokens than a whole per-minute limit. An error is read by its numbers and the words around them,
    in English or Chinese, also inside a 200 stream before any output. A 413 without words counts as too many bytes.

    Lowers the output cap if that is the cause. Otherwise masks old tool results, then leaves out the oldest whole
    steps, and keeps that cut in place on later turns. The newest result is shortened only if it cannot fit. A history
    that the server holds is sent again with `truncation="auto"`. Nothing is cut if something else is too large, such
    as a name, a schema, the list of tools, an image or a quota.
    """,
    loses="old tool results, old steps, the middle of huge results, or room for output",
    evidence="recorded traffic",
)
DROPPED_STATE = BuiltInRule(
    "dropped-state",
    doc="""The application has dropped a signature or reasoning that came with an earlier reply.

    Puts back the value that the provider issued, if it is remembered for this very conversation. A real value is never
    overwritten, but a placeholder counts as absent, as does a `reasoning_content` of only spaces or full stops. That
    field goes only to a host that demands it; behind a gateway, from its first refusal on. If the host refuses the
    restored request and no rule explains why, it goes again without the restored state.
    """,
    always=True,
    evidence="documentation",
)
UNKNOWN_REFUSAL = BuiltInRule(
    "unknown-refusal",
    doc="""The host refuses a request in words that no rule knows, or in none.

    Tries what the error points at, then the plain form that the strictest hosts take, then the request without what
    the answer can spare: three guesses at most. With `degrade=True`, a fourth leaves out sampling and thinking
    parameters. History is never cut. If nothing has helped, one more request goes without the hidden tools. If no
    guess is accepted, the first error stands. With a status other than 400, 415 or 422, there is a guess only if the
    error says what is wrong with the request, or wraps a chat template's exception or an upstream's 400.
    """,
    loses="earlier reasoning, signatures, attachments and hosted tools' items; fields that the API does not define",
    runs="after the error",
    evidence="design",
)
MALFORMED_STREAM = BuiltInRule(
    "malformed-stream",
    doc="""Chunks lack or repeat an index, id, type, role, name or their parts, which breaks the SDKs' accumulators.
    Or a Responses stream lacks the events that open and close the response, an item or a part.

    Fills in what is missing and leaves out what is repeated. A Responses stream that comes to `[DONE]` with all
    its items whole gets its `response.completed`. Text and arguments are never changed.
    """,
    wires=(CHAT, RESPONSES, GEMINI),
    always=True,
    evidence="recorded traffic",
)
EMPTY_REPLY = BuiltInRule(
    "empty-reply",
    doc="""The model stops with no text and no call, or after nothing but reasoning.

    Asks once more, and delivers the second reply whatever it holds. On Gemini, text that followed the last responses
    then gets a content of its own. Refusals, filters and replies that reached the output limit are passed on. So is
    white space with no reasoning beside it, and a reply that one of your own rules has emptied or ended.
    """,
    always=True,
    evidence="recorded traffic",
)
FAILED_GENERATION = BuiltInRule(
    "failed-generation",
    doc="""The model has written a call that cannot be parsed, and nothing else: the error `tool_use_failed`, or the
    finish reason `MALFORMED_FUNCTION_CALL`.

    Asks again within the client's own retry budget, and once even if it has none.
    """,
    always=True,
    evidence="recorded traffic",
)
ERROR_IN_REPLY = BuiltInRule(
    "error-in-reply",
    doc="""A reply with status 200 holds an error, such as an overload, which the SDK's own retries never see.

    Before any output, sends the request again within the client's own retry budget, if the error may pass. Otherwise
    raises the SDK's exception for the status that the error stands for. An error may pass if it stands for a 408, a
    429 or a 5xx, says that it is temporary, or has no status and is unknown to every rule. Used-up credit does not
    pass. An error that a request rule can cure is repaired instead.
    """,
    always=True,
    evidence="recorded traffic",
)
DROPPED_CONNECTION = BuiltInRule(
    "dropped-connection",
    doc="""The connection breaks or the stream closes before any output, or a whole reply stops short of its end.

    Sends the request again within the client's own retry budget, which it shares with the SDK's retries. Only those
    that google-genai has made before are not counted, since it does not report them. A `background` request, or one in
    a Responses `conversation`, is not sent again: the first may still be running, or be stored.
    """,
    always=True,
)
CUT_STREAM = BuiltInRule(
    "cut-stream",
    doc="""A stream closes with no sign that the reply is over, so a part of an answer would pass for all of it.

    Delivers what has come, and then raises the SDK's exception for a lost connection. No hidden tool runs. A stream is
    over once each choice has a finish reason, or at `[DONE]`, its wire's last event, or a closing chunk with only the
    usage. Disable this rule for a host that sends none of these.
    """,
    always=True,
)
STALLED_STREAM = BuiltInRule(
    "stalled-stream",
    doc="""A stream brings only keep-alives, and each of them starts the caller's timeout again.

    Counts that timeout from the last data, and raises the SDK's exception when it has run out. It checks when a
    keep-alive arrives, so the exception can come up to two of them late. Time that your own code takes does not count,
    and without a timeout there is no deadline. White space ahead of a whole reply still starts the timeout again,
    since the SDK reads that body by itself.
    """,
    wires=(CHAT, RESPONSES, INTERACTIONS),
    always=True,
)
REPEATED_HIDDEN_CALL = BuiltInRule(
    "repeated-hidden-call",
    doc="""A hidden tool gives the same result to the same call for the third time.

    Ends the rounds: the model is asked once more, with tool use off.
    """,
    always=True,
    evidence="design",
)
CACHE_MISS = BuiltInRule(
    "cache-miss",
    doc="""A request continues a conversation but changes its beginning, so the prompt cache cannot serve the rest.

    Changes nothing. The event names the first changed place, the kind of change, and about how many tokens it costs.
    It comes when the reply ends. Sampling parameters, null fields, cache markers and the order of a message's keys
    are no change, but the order of tools and of a schema's keys is. Of a history on the server, only the model, tools,
    response schema and instructions are compared.
    """,
    runs='with `enable=["cache-miss"]`',
    evidence="design",
    is_optional=True,
)
RULES = (
    DROPPED_STATE,
    CONTEXT_OVERFLOW,
    UNKNOWN_REFUSAL,
    MALFORMED_STREAM,
    EMPTY_REPLY,
    FAILED_GENERATION,
    ERROR_IN_REPLY,
    DROPPED_CONNECTION,
    CUT_STREAM,
    STALLED_STREAM,
    REPEATED_HIDDEN_CALL,
    CACHE_MISS,
)
