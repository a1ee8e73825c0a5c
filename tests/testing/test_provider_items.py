"""The items of built-in tools, searches and programs on Responses, and history that the server holds."""

import openai
import pytest

from sdkguard.testing import Provider, call, item

USER = {"role": "user", "content": "Read the log."}
LONG = "a word about tides " * 100
CHUNK = {"stdout": "06:42", "stderr": "", "outcome": {"type": "exit", "exit_code": 0}}
BY_PROGRAM = {"caller": {"type": "program", "caller_id": "p"}}
UPDATE = {"type": "configuration_update", "reasoning": {"effort": "low"}}


def made(kind, **fields):
    return {"type": kind, "call_id": "c", **fields}


def function(name="tide", **fields):
    return {"type": "function", "name": name, **fields}


def namespace(*tools, name="harbour"):
    return {"type": "namespace", "name": name, "description": "The harbour.", "tools": list(tools)}


def additional(*tools):
    return {"type": "additional_tools", "role": "developer", "tools": list(tools)}


def found(*tools):
    return made("tool_search_output", execution="client", tools=list(tools))


CALL, RESULT = made("function_call", name="tide", arguments="{}"), made("function_call_output", output="06:42")
SHELL, SHELL_OUTPUT = made("shell_call", action={"commands": ["ls"]}), made("shell_call_output", output=[CHUNK])
PATCH = made("apply_patch_call", status="completed", operation={"type": "delete_file", "path": "log"})
PATCH_OUTPUT = made("apply_patch_call_output", status="failed")
SEARCH = made("tool_search_call", execution="client", arguments={"query": "tides"})
LOCAL_SHELL = made("local_shell_call", action={"type": "exec", "command": ["ls"], "env": {}})
PROGRAM = made("program", call_id="p", code="await tide()", fingerprint="c2VhbGVk")
PROGRAM_OUTPUT = made("program_output", call_id="p", result="06:42", status="completed")
CONTAINER = {"environment": {"type": "container_reference", "container_id": "cntr_1"}}

# the call, its output, the refusal of the call alone, and that of the output alone
PAIRS = [
    (SHELL, SHELL_OUTPUT, "No tool output found for shell call c.", "for shell call output with call_id c."),
    (SHELL | {"environment": {"type": "local"}}, SHELL_OUTPUT, "for shell call c.", "No tool call found for shell"),
    (LOCAL_SHELL, made("local_shell_call_output", output=""), "for local shell call c.", "local shell call output"),
    (LOCAL_SHELL, {"type": "local_shell_call_output", "id": "c", "output": ""}, "shell call c.", "with call_id c."),
    (PATCH, PATCH_OUTPUT, "for apply patch call c.", "for apply patch call output with call_id c."),
    (
        made("computer_call", action={"type": "screenshot"}),
        made("computer_call_output", output={"type": "computer_screenshot", "file_id": "file-1"}),
        "for computer call c.",
        "for computer call with call_id c.",
    ),
    (SEARCH, found(), "for tool search call c.", "for tool search output with call_id c."),
    (
        made("video_read_call", execution="client"),
        made("video_read_call_output", execution="client", output="Unreadable."),
        "for video read call c.",
        "for video read call output with call_id c.",
    ),
    (
        {"type": "mcp_approval_request", "id": "mcpr_1", "name": "tide", "server_label": "harbour", "arguments": "{}"},
        {"type": "mcp_approval_response", "approval_request_id": "mcpr_1", "approve": False},
        "do not have an approval: mcpr_1",
        "weren't passed as input: mcpr_1",
    ),
]
each_pair = pytest.mark.parametrize("pair", PAIRS, ids=[pair[0]["type"] for pair in PAIRS])


def send(provider, *items, **body):
    return provider.openai().responses.create(model="gpt-5.5", extra_body={"input": list(items), **body})


def refusal(provider, *items, **body):
    with pytest.raises(openai.BadRequestError):
        send(provider, *items, **body)
    return f"{provider.requests[-1].rule}: {provider.requests[-1].refusal}"


def tokens(*items, **body):
    return send(Provider(), USER, *items, **body).usage.input_tokens


def scripted(given):
    return item(given["type"], **given)


@each_pair
def test_a_call_and_its_output_need_each_other(pair):
    asked, output, unanswered, orphaned = pair
    provider = Provider()
    assert send(provider, USER, asked, output).output_text == "ok"
    assert unanswered in refusal(provider, USER, asked, USER).partition("call-without-result")[2]
    assert orphaned in refusal(provider, USER, output).partition("result-without-call")[2]


@each_pair
@pytest.mark.parametrize("key", ["previous_response_id", "conversation"])
def test_a_call_that_the_server_holds_needs_its_output(pair, key):
    asked, output, unanswered, _ = pair
    provider = Provider([scripted(asked)])
    first = send(provider, USER, conversation="conv_1")
    held = {key: first.id if key == "previous_response_id" else "conv_1"}
    assert unanswered in refusal(provider, USER, **held)
    assert send(provider, output, **held).output_text == "ok"


@pytest.mark.parametrize(
    ("items", "tools"),
    [
        ([SHELL | CONTAINER], []),
        ([SHELL | CONTAINER, SHELL_OUTPUT], []),
        ([SEARCH | {"execution": "server"}], []),
        ([each | {"execution": "server", "call_id": None} for each in (SEARCH, found())], []),
        ([SEARCH, RESULT], []),
        ([PROGRAM, CALL | BY_PROGRAM, RESULT | BY_PROGRAM], []),
        ([PROGRAM, PROGRAM_OUTPUT], []),
        ([CALL | {"caller": {"type": "direct"}}, RESULT], []),
        ([SHELL, SHELL_OUTPUT | {"output": [CHUNK | {"outcome": {"type": "timeout"}}]}], []),
        ([UPDATE, USER, UPDATE], []),
        ([CALL | {"namespace": "harbour"}, RESULT], [namespace(function())]),
        ([CALL, RESULT], [namespace(function()), function()]),
        ([CALL, RESULT, additional(function())], []),
        ([{"type": "tomorrows_call", "call_id": "c"}], []),
    ],
)
def test_these_are_accepted(items, tools):
    assert send(Provider(), USER, *items, tools=tools).output_text == "ok"


@pytest.mark.parametrize(
    ("items", "words"),
    [
        ([SHELL, SHELL_OUTPUT | {"output": "06:42"}], "'input[2].output': expected an array, but got a string"),
        ([SHELL, SHELL_OUTPUT | {"output": [CHUNK | {"outcome": None}]}], "parameter: 'input[2].output[0].outcome'"),
        ([SHELL, SHELL_OUTPUT | {"output": [CHUNK | {"outcome": {"type": "exit"}}]}], "outcome.exit_code'"),
        ([PATCH, made("apply_patch_call_output")], "Missing required parameter: 'input[2].status'"),
        ([PATCH, PATCH_OUTPUT | {"status": "lost"}], "'lost'. Supported values are: 'completed' and 'failed'."),
        ([SEARCH, made("tool_search_output", output="None.")], "Missing required parameter: 'input[2].tools'"),
        ([made("computer_call"), made("computer_call_output", output="None.")], "expected an object"),
        ([SHELL | {"call_id": "c" * 65}], "call-id-format"),
        ([PROGRAM_OUTPUT], "No tool call found for program output with call_id p."),
        ([CALL | BY_PROGRAM, RESULT | BY_PROGRAM], "call-without-program"),
        ([PROGRAM, CALL | BY_PROGRAM], "No tool output found for function call c."),
        ([PROGRAM, CALL | BY_PROGRAM, RESULT], "missing-caller: Missing required parameter: 'input[3].caller'"),
        ([PROGRAM, SHELL | BY_PROGRAM, SHELL_OUTPUT | {"caller": {"type": "direct"}}], "missing-caller"),
        ([additional(function()), CALL, RESULT], "Missing namespace for function_call 'tide'."),
        ([SEARCH, found(namespace(function())), CALL, RESULT], "missing-namespace"),
        ([UPDATE, UPDATE], "Consecutive 'configuration_update' items are not allowed."),
    ],
)
def test_these_are_refused(items, words):
    assert words in refusal(Provider(), USER, *items)


@pytest.mark.parametrize(
    ("place", "path"),
    [
        (lambda tool: {"input": [USER], "tools": [namespace(tool)]}, "tools[0].tools[0]"),
        (lambda tool: {"input": [additional(tool)]}, "input[0].tools[0]"),
        (lambda tool: {"input": [SEARCH, found(namespace(tool))]}, "input[1].tools[0].tools[0]"),
        (
            lambda tool: {"input": [{"type": "configuration_update", "tools": {"add": [{"definition": tool}]}}]},
            "input[0].tools.add[0].definition",
        ),
    ],
)
def test_tools_are_checked_wherever_they_are_declared(place, path):
    no_items = {"type": "object", "properties": {"ports": {"type": "array"}}}
    for tool, key in [(function("a.b"), "name"), (function(parameters=no_items), "parameters")]:
        with pytest.raises(openai.BadRequestError) as caught:
            send(Provider(), **place(tool))
        assert caught.value.param == f"{path}.{key}"


@pytest.mark.parametrize(
    ("items", "tool", "expected"),
    [([], namespace(function()), "harbour"), ([SEARCH, found(function())], function(defer_loading=True), "tide")],
)
def test_a_call_comes_with_its_namespace_and_must_keep_it(items, tool, expected):
    provider = Provider([call("tide").with_options(id="c")])
    thought, issued = (each.to_dict() for each in send(provider, USER, *items, tools=[tool]).output)
    assert send(provider, USER, *items, thought, issued, RESULT, tools=[tool]).output_text == "ok"
    assert issued.pop("namespace") == expected
    assert "missing-namespace" in refusal(provider, USER, *items, thought, issued, RESULT, tools=[tool])


def test_a_deferred_tool_costs_nothing_until_it_is_loaded():
    tool = function(description=LONG, defer_loading=True)
    assert tokens(tools=[tool]) == tokens()
    assert tokens(additional(tool), tools=[namespace(tool)]) == tokens(additional(), tools=[namespace()])
    assert tokens(SEARCH, found(tool), tools=[tool]) > tokens(SEARCH, found(), tools=[tool]) + 400


def test_a_programs_calls_and_results_cost_nothing():
    rows = RESULT | {"output": LONG}
    assert tokens(PROGRAM, CALL | BY_PROGRAM, rows | BY_PROGRAM) == tokens(PROGRAM) < tokens(PROGRAM, CALL, rows) - 400


def test_a_script_sees_the_calls_that_the_application_answers():
    seen = []
    provider = Provider(lambda request: seen.append(request) or "ok")
    hosted = [each | {"call_id": "h"} for each in (SHELL | CONTAINER, SHELL_OUTPUT)]
    send(provider, USER, *hosted, SHELL, SHELL_OUTPUT)
    assert seen[0].history[1:] == (("c", "shell", {"commands": ["ls"]}), ("c", "shell", "06:42"))
    assert seen[0].answered


def test_scripted_items_stream_in_their_order_with_ids():
    reply = [item("tool_search_call", execution="server", arguments={"query": "tides"}), "Found.", scripted(SHELL)]
    client = Provider([reply, reply]).openai()
    events = [e.to_dict(warnings=False) for e in client.responses.create(model="gpt-4.1", input="Go.", stream=True)]
    added, done = ([e["item"] for e in events if e["type"].endswith(f"item.{stage}")] for stage in ("added", "done"))
    assert done == events[-1]["response"]["output"]
    assert [each["type"] for each in done] == ["tool_search_call", "message", "shell_call"]
    assert added[0] == done[0] and done[0]["id"].startswith("tsc_") and done[0]["call_id"].startswith("call_")
    assert client.chat.completions.create(model="gpt-4.1", messages=[USER]).choices[0].message.content == "Found."


@pytest.mark.parametrize("key", ["previous_response_id", "conversation"])
def test_a_chain_overflows_unless_the_server_may_truncate_it(key):
    provider = Provider(lambda request: " ".join(text[0] for text in request.texts if LONG in text), window=1000)
    held = {"conversation": "conv_1"} if key == "conversation" else {}

    def ask(number, **body):
        reply = send(provider, USER | {"content": f"{number} {LONG}"}, **held, **body)
        held.update({} if key == "conversation" else {key: reply.id})
        return reply

    assert [ask(1).output_text, ask(2).output_text] == ["1", "1 2"]
    for number in (3, 4):
        assert "context-overflow" in refusal(provider, USER | {"content": LONG}, **held)
        reply = ask(number, truncation="auto")
        assert reply.output_text == f"{number - 1} {number}" and reply.usage.input_tokens <= 1000


def test_truncation_takes_an_output_with_its_call_and_never_the_last_item():
    provider = Provider(lambda request: f"{len(request.history)} left", window=100)
    assert send(provider, USER, CALL | {"arguments": LONG}, RESULT, USER, truncation="auto").output_text == "1 left"
    assert "context-overflow" in refusal(provider, USER, USER | {"content": LONG}, truncation="auto")
