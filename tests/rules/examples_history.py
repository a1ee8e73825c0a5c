"""Examples for the rules about the shape of the history. test_every_rule.py describes their form."""

import base64
from itertools import pairwise

from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, sound, spell
from rules.example import Example
from rules.shapes import (
    AGAIN,
    ANSWER,
    ASK,
    DATA,
    FOREIGN,
    GEMINI_3,
    GEMINI_3_6,
    RULE,
    TOOL,
    answer,
    answers,
    asks,
    assistant,
    calling,
    chat,
    content,
    contents,
    function_call,
    items,
    message,
    output,
    reasoning,
    system,
    text,
    tool,
    tool_call,
    user,
)

from sdkguard.rules.turns import CALL_AFTER_USER
from sdkguard.testing import error


def on(wires, rule, title, *turns, model=None, **facts):
    """One example for each wire, beside a sound conversation."""
    return [
        Example(
            rule,
            f"{title}, {wire}",
            {KEY[wire]: spell(wire, turns), **({"model": model} if model else {})},
            wire,
            valid=None if model else {KEY[wire]: sound(wire)},
            **facts,
        )
        for wire in wires
    ]


def like(host, model=None):
    """A gateway that hides who answers, so that nothing is known before the error."""
    return {"host": "gateway.example", "provider": {"like": host, "like_model": model}}


def wants_one_content(request):
    """The simulated provider reads neighbouring model contents as one. Here a call must follow the user's turn."""
    for before, after in pairwise(request.body["contents"]):
        if before["role"] == "model" and any("functionCall" in part for part in after["parts"]):
            return error(400, CALL_AFTER_USER + " turn.")
    return "ok"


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
    Example(
        "split-model-turn",
        "words, then the call",
        {"contents": [content("user", ASK), content("model", ANSWER), *spell(GEMINI, [CALL, RESULT])]},
        GEMINI,
        provider={"script": wants_one_content},
        keep=(ANSWER, DATA),
    ),
]

NEXT, HI, ON = user(AGAIN), content("user", ASK), content("user", AGAIN)
ROUND = (calling(), tool())
BLANK = assistant("")

CONTENT = [
    Example("empty-tool-calls", "and no text", chat(user(), assistant(None, tool_calls=[]), NEXT), **like("openai")),
    Example(
        "empty-content",
        "null result",
        chat(user(), calling(), tool(None)),
        valid=chat(user(), calling(), tool(""), BLANK, user("")),
    ),
    Example("empty-content", "a refusal", chat(user(), assistant(None, refusal=ANSWER), NEXT), keep=(ANSWER,)),
    Example(
        "empty-content",
        "Kimi",
        chat(user(), BLANK, NEXT),
        host="kimi",
        valid=chat(user(), calling(content=""), tool("")),
    ),
    Example(
        "empty-content",
        "Claude",
        chat(user([text(""), text(ASK)]), calling(content=[text("")]), tool()),
        host="anthropic",
        keep=(ASK, DATA),
    ),
    Example(
        "empty-content", "only instructions", chat(system(), model="gemini-2.5-flash"), host="google", keep=(RULE,)
    ),
    Example(
        "empty-content", "no content", items(user(), {"role": "assistant"}, function_call(), output(None)), RESPONSES
    ),
    Example(
        "empty-content",
        "no parts",
        contents(HI, content("model"), content("user", {}, AGAIN), systemInstruction={"parts": [{}]}),
        GEMINI,
        keep=(AGAIN,),
        valid=contents(HI, content("model", ANSWER, ""), ON),
    ),
    Example(
        "content-wrong-type",
        "an object, rows and strings",
        chat(user([ASK]), calling(), tool({"at": DATA}), calling(), tool([{"type": "tide", "m": 4}])),
        keep=(ASK, DATA, "tide"),
        valid=chat(user([text(ASK)]), calling(), tool([text(DATA)])),
    ),
    Example(
        "content-wrong-type", "an output", items(user(), function_call(), output({"at": DATA})), RESPONSES, keep=(DATA,)
    ),
    Example(
        "content-part-type",
        "each role's",
        items(user([text(ASK)]), assistant([text(ANSWER, "input_text")]), NEXT),
        RESPONSES,
        keep=(ASK, ANSWER),
        valid=items(user([text(ASK, "input_text")])),
    ),
    Example(
        "content-part-type",
        "from other APIs",
        chat(user([text(ASK, "input_text")]), assistant([{"type": "thinking", "thinking": "Hm."}, text(ANSWER)]), NEXT),
        keep=(ASK, ANSWER),
    ),
    Example(
        "content-not-string",
        "Groq",
        chat(user(), calling(content=[]), tool()),
        host="groq",
        valid=chat(user([text(ASK)])),
    ),
]

ROLES = [
    Example("developer-role", "DeepSeek", chat(message("developer", RULE), user()), keep=(RULE,), **like("deepseek")),
    Example(
        "invalid-role",
        "Gemini's and LangChain's",
        chat(message("human", ASK), message("model", ANSWER), NEXT),
        keep=(ASK, ANSWER),
        valid=chat(message("developer", RULE), user()),
    ),
    Example(
        "invalid-role",
        "the deprecated function",
        chat(user(), assistant(None, function_call=tool_call()["function"]), message("function", DATA, name="look")),
        host="deepseek",
        keep=(DATA,),
    ),
    Example(
        "invalid-role",
        "OpenAI's",
        contents(content("system", RULE), HI, content("assistant", ANSWER), content("system", "Be brief."), ON),
        GEMINI,
        keep=(RULE, ANSWER, "Be brief."),
        valid=contents(HI, content("model", asks()), content("function", answers())),
    ),
    Example(
        "invalid-role",
        "function",
        contents(HI, content("model", asks()), content("function", answers()), model=GEMINI_3_6),
        GEMINI,
        keep=(DATA,),
    ),
    Example(
        "system-position",
        "Qwen",
        chat(system(), system("Be brief."), user(), assistant(), system("Be kind."), NEXT, model="qwen3.5"),
        host="vllm",
        keep=(RULE, "Be brief.", "Be kind."),
        valid=chat(system(), user()),
    ),
    Example(
        "system-position",
        "Mistral",
        chat(user(), assistant(), system(), NEXT),
        keep=(RULE,),
        valid=chat(system(), system(), user(), system(), NEXT),
        **like("mistral"),
    ),
    Example(
        "role-order",
        "Gemma",
        chat(
            system(),
            assistant(),
            user(),
            NEXT,
            assistant(),
            assistant("Or seven."),
            user(),
            *ROUND,
            NEXT,
            model="gemma-3",
        ),
        host="llama.cpp",
        keep=(ASK, AGAIN, DATA, "Or seven."),
    ),
    Example(
        "role-order",
        "user after tool",
        chat(user(), *ROUND, NEXT),
        keep=(DATA, AGAIN),
        valid=chat(user(), NEXT),
        **like("vllm", "mistral-large-2411"),
    ),
    Example("role-order", "no user", chat(system(), *ROUND, model="qwen3.5"), host="vllm", keep=(DATA,)),
    Example(
        "ends-with-model-turn",
        "Mistral",
        chat(user(), assistant()),
        host="mistral",
        keep=(ANSWER,),
        valid=chat(user(), assistant(prefix=True)),
    ),
    Example(
        "ends-with-model-turn",
        "Claude",
        chat(user(), assistant(), model="anthropic/claude-sonnet-4.6"),
        host="openrouter",
    ),
    Example(
        "ends-with-model-turn",
        "two on llama.cpp",
        chat(user(), assistant(), assistant("And")),
        host="llama.cpp",
        keep=(ANSWER, "And"),
        valid=chat(user(), assistant()),
    ),
    Example(
        "ends-with-model-turn",
        "an alias",
        contents(HI, content("model", ANSWER)),
        GEMINI,
        provider={"like_model": GEMINI_3_6},
        keep=(ANSWER,),
    ),
]

PARTS = [
    Example(
        "mixed-response-parts",
        "a flat list",
        contents(content("user", ASK, asks(), answers())),
        GEMINI,
        keep=(ASK, DATA),
        valid=contents(HI, content("model", asks()), content("user", answers(), AGAIN)),
    ),
    Example(
        "mixed-response-parts",
        "text last",
        contents(HI, content("model", asks()), content("user", answers(), AGAIN, " "), model=GEMINI_3_6),
        GEMINI,
        keep=(DATA, AGAIN),
    ),
    Example(
        "split-results",
        "Vertex",
        contents(HI, content("model", asks(), asks()), content("user", answers()), content("user", answers("07:10"))),
        GEMINI,
        "vertex",
        keep=(DATA, "07:10"),
    ),
]

LONG = "gateway-" + "0123abcd" * 8
CALLS = [
    Example(
        "duplicate-call-id",
        "in a step",
        chat(user(), calling(tool_call(), tool_call()), tool(), tool("07:10")),
        keep=(DATA, "07:10"),
        valid=chat(user(), *ROUND, *ROUND),
        **like("openai"),
    ),
    Example(
        "call-id-format",
        "a shared prefix",
        chat(
            user(),
            calling(tool_call(LONG + "a"), tool_call(LONG + "b")),
            tool(id=LONG + "a"),
            tool("07:10", LONG + "b"),
        ),
        keep=(DATA, "07:10"),
        valid=chat(user(), calling(tool_call(LONG[:40])), tool(id=LONG[:40])),
    ),
    Example("call-id-format", "Mistral", chat(user(), *ROUND), host="mistral", keep=(DATA,)),
    Example(
        "call-id-format",
        "Kimi's on Claude",
        chat(
            user(),
            calling(tool_call("functions.look:0")),
            tool(id="functions.look:0"),
            model="anthropic/claude-sonnet-4.6",
        ),
        host="openrouter",
        valid=chat(user(), *ROUND),
    ),
    Example(
        "call-id-format", "Responses", items(user(), function_call(LONG), output(call_id=LONG)), RESPONSES, keep=(DATA,)
    ),
    Example(
        "vertex-call-id",
        "in another order",
        contents(
            HI, content("model", asks(id="a"), asks(id="b")), content("user", answers(id="b"), answers("07:10", id="a"))
        ),
        GEMINI,
        "vertex",
        {"refuse": ["vertex-call-id"]},
        keep=(DATA, "07:10"),
    ),
    Example(
        "history-name-format",
        "calls and speakers",
        chat(user(name="Harbour Master"), calling(tool_call(name=""), tool_call("c2", "a.b")), tool(), tool(id="c2")),
        keep=("Harbour_Master", "a_b"),
    ),
    Example("history-name-format", "Responses", items(user(), function_call(name="look up"), output()), RESPONSES),
    Example(
        "invalid-arguments",
        "cut off",
        chat(
            user(), calling(tool_call(arguments='{"port": "Ob'), tool_call("c2", arguments="")), tool(), tool(id="c2")
        ),
        host="llama.cpp",
        keep=("Ob",),
        valid=chat(
            user(), calling(tool_call(arguments='{ "a":1 }'), tool_call("c2", arguments="[]")), tool(), tool(id="c2")
        ),
    ),
    Example(
        "invalid-arguments",
        "no object",
        chat(user(), calling(tool_call(arguments='"Oban"')), tool()),
        host="dashscope",
        keep=("Oban",),
    ),
    Example("invalid-arguments", "Responses", items(user(), function_call(arguments="{"), output()), RESPONSES, "vllm"),
]

DUMPED = {"parsed": {}, "annotations": [], "refusal": None, "reasoning_content": "Hm.", "index": 0}
FIELDS = [
    Example(
        "extra-field",
        "one at a time",
        chat(user(), assistant(**DUMPED), NEXT),
        host="groq",
        keep=(ANSWER,),
        valid=chat(user(), assistant(reasoning="Hm."), NEXT),
    ),
    Example("extra-field", "all at once", chat(user(), assistant(**DUMPED), NEXT), host="mistral", keep=(ANSWER,)),
    Example(
        "extra-field",
        "model_dump",
        items(user(), reasoning(status=None), function_call(id="fc_1", parsed_arguments={}, async_=None), output()),
        RESPONSES,
        valid=items(user(), {**answer(), "status": "completed"}, NEXT),
    ),
    Example("missing-field", "llama.cpp", items(user(), assistant(), NEXT), RESPONSES, "llama.cpp", keep=(ANSWER,)),
]

THOUGHT = [{"type": "reasoning_text", "text": "Hm."}]
REASONING = [
    Example(
        "reasoning-in-content",
        "back to MiniMax",
        chat(user(), calling(reasoning_content="The table is needed."), tool(), model="MiniMax-M3"),
        host="minimax",
        options={"enable": ["reasoning-in-content"]},
        keep=("The table is needed.",),
        refused=False,
    ),
    Example(
        "missing-reasoning-content",
        "DeepSeek",
        chat(user(), *ROUND, model="deepseek-v4-flash", tools=[TOOL]),
        host="deepseek",
        valid=chat(user(), calling(reasoning_content=""), tool(), assistant(), NEXT, tools=[TOOL]),
    ),
    Example(
        "missing-reasoning-content",
        "Kimi",
        chat(user(), *ROUND, calling(reasoning_content=""), tool()),
        valid=chat(user(), *ROUND, thinking={"type": "disabled"}),
        **like("kimi", "kimi-k2.5"),
    ),
    Example(
        "reasoning-without-follower",
        "alone, and before an item without id",
        items(user(), reasoning(), NEXT, reasoning("rs_2"), assistant(), NEXT),
        RESPONSES,
        keep=(ANSWER,),
        valid=items(user(), reasoning(), answer(), NEXT),
        **like("openai"),
    ),
    Example(
        "foreign-reasoning-item",
        "plain text",
        items(
            user(), reasoning(content=THOUGHT), answer(), NEXT, reasoning("rs_2", summary=None), answer("msg_2"), NEXT
        ),
        RESPONSES,
        keep=(ANSWER, "rs_2"),
    ),
    Example(
        "foreign-reasoning-item",
        "llama.cpp",
        items(user(), reasoning(), answer(), NEXT),
        RESPONSES,
        "llama.cpp",
        valid=items(user(), reasoning(content=THOUGHT), answer(), NEXT),
    ),
    Example(
        "invalid-encrypted-content",
        "another account's",
        items(user(), reasoning(encrypted_content=FOREIGN), answer(), NEXT, store=False),
        RESPONSES,
        keep=(ANSWER,),
    ),
    Example(
        "unstored-item-id",
        "store is off",
        items(user(), reasoning(), answer(), NEXT, store=False),
        RESPONSES,
        keep=(ANSWER,),
        valid=items(user(), reasoning(), answer(), NEXT),
    ),
    Example(
        "item-id-format",
        "made up",
        items(user(), reasoning(""), function_call(id="c1"), output(), answer("__fake_id__"), NEXT),
        RESPONSES,
        keep=(DATA, ANSWER),
        valid=items(user(), answer(), NEXT),
    ),
    Example(
        "duplicate-item-id",
        "same and different",
        items(user(), answer(), answer(), NEXT, answer(said="At noon."), NEXT),
        RESPONSES,
        keep=(ANSWER, "At noon."),
    ),
    Example(
        "dead-reference",
        "gone",
        items(user(), {"type": "item_reference", "id": "fc_1"}, output()),
        RESPONSES,
        options={"degrade": True},
        keep=(DATA,),
    ),
]

SIGNED = {"extra_content": {"google": {"thought_signature": FOREIGN}}}
DETAIL = {"type": "reasoning.encrypted", "id": "c1", "data": FOREIGN, "format": "google-gemini-v1", "index": 0}
SIGNATURES = [
    Example(
        "invalid-signature",
        "in every turn",
        contents(
            HI,
            content("model", {"text": ANSWER, "thoughtSignature": FOREIGN[::-1]}),
            ON,
            content("model", asks(FOREIGN), asks()),
            content("user", answers(), answers()),
            model=GEMINI_3,
        ),
        GEMINI,
        "vertex",
        keep=(ANSWER, DATA),
    ),
    Example(
        "invalid-signature",
        "encoded twice",
        contents(
            HI,
            content("model", asks(base64.b64encode(FOREIGN.encode()).decode())),
            content("user", answers()),
            model=GEMINI_3,
        ),
        GEMINI,
    ),
    Example(
        "invalid-signature", "Google", chat(user(), calling(tool_call(**SIGNED)), tool(), model=GEMINI_3), host="google"
    ),
    Example(
        "invalid-signature",
        "OpenRouter",
        chat(user(), calling(reasoning_details=[DETAIL]), tool(), model=f"google/{GEMINI_3}"),
        host="openrouter",
    ),
    Example(
        "invalid-signature",
        "Interactions",
        items(
            *spell(INTERACTIONS, [Q]),
            {"type": "thought", "signature": FOREIGN},
            *spell(INTERACTIONS, [CALL, RESULT]),
            model=GEMINI_3,
        ),
        INTERACTIONS,
    ),
    Example(
        "missing-signature",
        "OpenRouter's on Google",
        chat(user(), calling(reasoning_details=[DETAIL]), tool(), model=GEMINI_3),
        host="google",
    ),
    Example(
        "missing-signature",
        "Google's on OpenRouter",
        chat(user(), calling(tool_call(**SIGNED)), tool(), model=f"google/{GEMINI_3}"),
        host="openrouter",
    ),
]


def remembers_fc_1(request):
    """The simulated provider only checks this for items that it issued itself."""
    if any(item.get("id") == "fc_1" for item in request.body["input"]):
        return error(
            400, "Item 'fc_1' of type 'function_call' was provided without its required 'reasoning' item: 'rs_1'."
        )
    return "ok"


FOLLOWERS = [
    Example(
        "follower-without-reasoning",
        "a call",
        items(user(), function_call(id="fc_1"), output()),
        RESPONSES,
        provider={"script": remembers_fc_1},
        valid=items(user(), function_call(id="fc_2"), output()),
        keep=(DATA,),
    ),
]

EXAMPLES = [*PAIRING, *CONTENT, *ROLES, *PARTS, *CALLS, *FIELDS, *REASONING, *FOLLOWERS, *SIGNATURES]
