"""Calls of built-in tools and their results pair up, in the shapes that the SDK's types give."""

import openai
import pydantic
import pytest
from items import made as m
from items.made import BY_PROGRAM, CONTAINER, Host, types, user
from openai.types.responses import ResponseInputItem

FILLABLE = {
    "shell": (m.shell(), m.shell_output()),
    "patch": (m.patch(), m.patch_output()),
    "local shell": (m.local_shell(), {"type": "local_shell_call_output", "call_id": "c1", "output": "a.txt"}),
    "tool search": (m.search(), m.found("c1", m.function())),
    "video": (
        m.video(),
        {"type": "video_metadata_call_output", "call_id": "c1", "execution": "client", "output": "3 s"},
    ),
}
fillable = pytest.mark.parametrize(("call", "result"), FILLABLE.values(), ids=list(FILLABLE))


def assert_typed(item):
    if not openai.__version__.startswith(("1.", "2.")):
        # The SDK asks for an `id` on a local shell's output, where the documentation has `call_id`.
        pydantic.TypeAdapter(ResponseInputItem).validate_python({"id": "any", **item})


@fillable
def test_an_unanswered_call_gets_a_result_of_its_kind(call, result):
    host = Host()
    sent = host.accepted(user(), call, user("Still there?"))
    assert len(host.sent) == 1 and sent[:2] == [user(), call] and sent[3:] == [user("Still there?")]
    assert (sent[2]["type"], sent[2]["call_id"]) == (result["type"], "c1")
    assert_typed(sent[2])
    assert [(event.rule, event.lossy) for event in host.events] == [("call-without-result", False)]
    assert host.accepted(*sent) == sent


@fillable
@pytest.mark.parametrize("place", [2, 3, 4])
def test_a_saved_filler_gives_way_to_the_real_result(call, result, place):
    saved = Host().accepted(user(), call, user("Still there?"))
    sent = Host().accepted(*saved[:place], result, *saved[place:])
    assert [item for item in sent if item.get("type") == result["type"]] == [result]


@fillable
def test_a_sound_pair_is_untouched_even_apart(call, result):
    host, history = Host(), [user(), call, m.call("c2"), m.output("c2"), user("Wait."), result]
    assert host.accepted(*history) == history and not host.events
    assert host.accepted(result, previous_response_id="resp_0") == [result]


@fillable
def test_a_result_before_its_call_is_moved(call, result):
    assert Host().accepted(user(), result, call) == [user(), call, result]


@fillable
def test_a_call_that_the_server_holds_is_answered_after_the_error(call, result):
    error = f"No tool output found for {call['type'].replace('_', ' ')} c1."
    host = Host(lambda body: None if body["input"][0].get("type") == result["type"] else error)
    filler, question = host.accepted(user(), previous_response_id="resp_0")
    assert filler["call_id"] == "c1" and filler.get("execution") == call.get("execution") and question == user()
    assert_typed(filler)


@fillable
def test_drop_leaves_out_the_unanswered_step(call, result):
    history = [user(), call, m.shell("c2"), m.shell_output("c2"), user("Still there?")]
    assert Host(unpaired="drop").accepted(*history) == [user(), user("Still there?")]


@pytest.mark.parametrize("result", [m.shell_output(), m.found("c1", m.function())])
def test_a_result_without_its_call_gets_a_stand_in(result):
    _, call, kept = Host().accepted(user(), result)
    assert kept == result and call["call_id"] == "c1" and call["type"] in ("shell_call", "tool_search_call")
    assert_typed(call)


def test_a_search_output_left_over_from_trimming_still_loads_its_tools():
    assert types(Host().accepted(m.found("c1", m.function()), user()))[:2] == ["tool_search_call", "tool_search_output"]


def test_no_patch_is_made_up_for_an_output():
    host = Host()
    assert host.accepted(user(), m.patch_output()) == [user()]
    assert [event.lossy for event in host.events] == [True]


@pytest.mark.parametrize(
    "items",
    [
        [m.shell(environment=CONTAINER)],
        [m.search(execution="server")],
        [m.found(None, execution="server")],
        [m.search(), m.output()],  # recorded traffic shows OpenAI accepting it
        [m.computer()],
        [m.approval_request()],
        [m.program()],
        [m.shell(), m.shell_output(), m.shell_output("c1", "more")],
        [{"type": "future_call", "call_id": "c1"}, {"type": "future_output", "call_id": "c2"}],
    ],
    ids=lambda items: " ".join(types(items)),
)
def test_what_a_host_may_accept_is_untouched(items):
    host = Host()
    assert host.accepted(user(), *items, user()) == [user(), *items, user()] and not host.events


UNMENDABLE = [
    (m.computer(), "No tool output found for computer call c1."),
    (m.screenshot(), "No tool call found for computer call with call_id c1."),
    (m.approval_request(), "The following MCP approval requests do not have an approval: mcpr_1"),
    (m.approval(), "The following MCP approval requests have approval responses but weren't passed as input: mcpr_1"),
]


@pytest.mark.parametrize("is_worded", [True, False])
@pytest.mark.parametrize(("item", "error"), UNMENDABLE, ids=[item["type"] for item, _ in UNMENDABLE])
def test_what_cannot_be_made_up_is_dropped_after_the_refusal(item, error, is_worded):
    host = Host(lambda body: item in body["input"] and (error if is_worded else "Bad request."))
    sound = [m.computer("c0"), m.screenshot("c0"), m.approval_request("mcpr_0"), m.approval("mcpr_0")]
    thought = [] if item["type"].endswith(("_output", "_response")) else [m.reasoning(1)]
    assert host.accepted(user(), *sound, *thought, item, user()) == [user(), *sound, user()]
    assert any(event.lossy for event in host.events if event.rule == "unpaired-item")
    before = len(host.sent)
    host.ask(user(), *sound, *thought, item, user(), m.message(), user())
    assert len(host.sent) == before + 1


def test_an_approval_that_the_server_waits_for_is_only_declined_with_degrade():
    def answer(body):
        waiting = {"mcpr_1", "mcpr_2"} - {item.get("approval_request_id") for item in body["input"]}
        return waiting and f"The following MCP approval requests do not have an approval: {', '.join(sorted(waiting))}"

    with pytest.raises(openai.BadRequestError) as raised:
        Host(answer).ask(user(), previous_response_id="resp_0")
    assert "degrade=True" in raised.value.__notes__[0]
    host = Host(answer, degrade=True)
    assert [item.get("approve") for item in host.accepted(user(), previous_response_id="resp_0")] == [
        False,
        False,
        None,
    ]
    assert host.accepted(user("Another."), previous_response_id="resp_9") and len(host.sent) == 4


@pytest.mark.parametrize("call", [m.call(caller=BY_PROGRAM), m.shell(caller=BY_PROGRAM)])
def test_a_filler_has_its_calls_caller(call):
    assert Host().accepted(user(), m.program(), call)[-1]["caller"] == BY_PROGRAM


def test_a_result_is_given_what_it_must_repeat():
    unmarked = {key: value for key, value in m.found("c2").items() if key != "execution"}
    sent = Host().accepted(user(), m.program(), m.call(caller=BY_PROGRAM), m.output(), m.search("c2"), unmarked)
    assert sent[3] == m.output(caller=BY_PROGRAM) and sent[5:] == [m.found("c2")]


def test_the_calls_of_a_missing_program_become_the_models_own_after_a_refusal():
    history = [user(), m.call(caller=BY_PROGRAM), m.output(caller=BY_PROGRAM)]
    assert Host().accepted(*history) == history
    host = Host(lambda body: "caller" in body["input"][1] and "Bad request.")
    assert host.accepted(*history) == [user(), m.call(), m.output()]


def space(name):
    return {"type": "namespace", "name": name, "description": "A port.", "tools": [m.function()]}


def wants_namespace(body):
    is_missing = any(item.get("type") == "function_call" and "namespace" not in item for item in body["input"])
    return is_missing and "Missing namespace for function_call 'ferry'. It does not exist in the default namespace."


@pytest.mark.parametrize(
    ("tools", "loaded", "namespace"),
    [
        ([space("port")], [], "port"),
        ([], [m.search("s"), m.found("s", space("port"))], "port"),
        ([m.function(defer_loading=True)], [], "ferry"),
        ([], [m.additional(m.function())], "ferry"),
    ],
)
def test_a_call_gets_the_only_namespace_that_it_can_have(tools, loaded, namespace):
    host = Host(wants_namespace)
    assert host.accepted(user(), *loaded, m.call(), m.output(), tools=tools)[-2] == m.call(namespace=namespace)
    host.answer = lambda body: None
    assert host.accepted(user(), m.call(), m.output(), tools=[m.function(), space("port")])[1] == m.call()


def test_a_namespace_is_never_guessed_among_several():
    host = Host(wants_namespace)
    with pytest.raises(openai.BadRequestError):
        host.ask(user(), m.call(), m.output(), tools=[space("north"), space("south")])
    assert not any("namespace" in body["input"][1] for body in host.sent)


def test_a_programs_calls_on_the_server_are_answered_with_their_caller():
    calls = [m.call("c1", caller=BY_PROGRAM), m.shell("c2", caller=BY_PROGRAM), m.call("c3", caller=BY_PROGRAM)]
    host = Host(lambda body: None if "previous_response_id" in body else [m.program(), *calls])
    sent = host.accepted(m.output("c3", caller=BY_PROGRAM), previous_response_id=host.ask(user()).id)
    assert [(item["type"], item["call_id"], item["caller"]) for item in sent] == [
        (f"{call['type']}_output", call["call_id"], BY_PROGRAM) for call in calls
    ]


@fillable
@pytest.mark.parametrize("id", [None, "abcdefgh123", "other"])
def test_a_result_whose_id_is_lost_or_mangled_gets_its_calls(call, result, id):
    call, right = call | {"call_id": "call_abcdefgh123"}, result | {"call_id": "call_abcdefgh123"}
    assert Host().accepted(user(), call, result | {"call_id": id}) == [user(), call, right]


def test_a_new_question_answers_a_programs_call_on_the_server_once():
    host = Host(lambda body: None if "previous_response_id" in body else [m.program(), m.call(caller=BY_PROGRAM)])
    filler, _ = host.accepted(user("Stop."), previous_response_id=host.ask(user()).id)
    assert filler["caller"] == BY_PROGRAM and len(host.sent) == 2


def test_reasoning_may_lead_to_what_the_server_puts_out():
    history = [user(), m.program(), m.reasoning(1), m.program_output(), m.message(id="msg_1"), user()]
    assert Host().accepted(*history) == history


def test_an_approval_whose_reasoning_is_lost_goes_with_its_request():
    error = "Item 'mcpr_1' of type 'mcp_approval_request' was provided without its required 'reasoning' item: 'rs_1'."
    host = Host(lambda body: m.approval_request() in body["input"] and error)
    assert host.accepted(user(), m.approval_request(), m.approval(), user()) == [user(), user()]
    assert len(host.sent) == 2 and all(event.lossy for event in host.events)


def test_a_running_program_outlives_the_refusal_of_an_abandoned_one():
    host = Host(lambda body: m.program("old") in body["input"] and "No tool output found for program old.")
    running = [user("Again."), m.program(), m.call(caller=BY_PROGRAM), m.output(caller=BY_PROGRAM)]
    assert host.accepted(user(), m.program("old"), *running) == [user(), *running]
