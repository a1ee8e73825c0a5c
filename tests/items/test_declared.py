"""Tools and settings that a history declares count as much as those in the request's parameters."""

import json

import pytest
from items import made as m
from items.made import CONTAINER, Host, user

DECLARING = {
    "additional": lambda tool: [m.additional(tool)],
    "search": lambda tool: [m.search("s"), m.found("s", tool)],
    "add": lambda tool: [m.update(tools={"add": m.defined(tool)})],
    "replace": lambda tool: [m.update(tools={"replace": m.defined(tool)})],
}
declaring = pytest.mark.parametrize("declared", DECLARING.values(), ids=list(DECLARING))
COUNT = {"type": "object", "properties": {"count": {"type": "integer"}}}
LIST = {"type": "object", "properties": {"ports": {"type": "array"}}}


def ferry() -> str:
    """When the ferry leaves."""
    return "07:15"


@declaring
def test_a_schema_is_repaired_where_it_stands(declared):
    error = "Invalid schema for function 'ferry': In context=('properties', 'ports'), array schema missing items."
    host = Host(lambda body: '"items"' not in json.dumps(body) and error)
    sent = host.accepted(user(), *declared(m.function(parameters=LIST)))
    assert "ports" in json.dumps(sent) and "tools" not in host.sent[-1]
    assert host.events[0].rule == "tool-schema" and host.events[0].path.startswith(f"input[{len(sent) - 1}].tools")


def test_a_response_schema_is_repaired_in_an_update():
    error = "Invalid schema for response_format 'trip': In context=('properties', 'ports'), array schema missing items."
    host = Host(lambda body: [m.message("{}")] if '"items"' in json.dumps(body) else error)
    sent = host.accepted(m.update(text={"format": {"type": "json_schema", "name": "trip", "schema": LIST}}), user())
    assert "items" in sent[0]["text"]["format"]["schema"]["properties"]["ports"]


@declaring
def test_a_refused_name_has_one_alias_everywhere(declared):
    def answer(body):
        [alias] = {word for word in json.dumps(body).split('"') if word.startswith("port_ferry")}
        return [m.call("c2", alias)]

    host, name = Host(answer), "port.ferry"
    removed = m.update(tools={"remove": [{"type": "function", "name": name}]})
    reply = host.ask(user(), *declared(m.function(name)), m.call("c1", name), m.output(), removed)
    assert name not in json.dumps(host.sent) and reply.output[0].name == name


@declaring
def test_the_applications_tool_wins_over_a_hidden_one(declared):
    host = Host(lambda body: [m.call("c2")], tools=[ferry])
    assert [item.type for item in host.ask(user(), *declared(m.function())).output] == ["function_call"]
    assert len(host.sent) == 1 and "tools" not in host.sent[0]


@declaring
def test_a_reply_is_checked_against_the_declared_schema(declared):
    host = Host(lambda body: [m.call("c2", arguments='{"count": "3"}')])
    reply = host.ask(user(), *declared(m.function(parameters=COUNT)))
    assert json.loads(reply.output[0].arguments) == {"count": 3}


@pytest.mark.parametrize(
    ("changes", "kind"),
    [
        ([], "function_call"),
        ([{"remove": [{"type": "function", "name": "ferry"}]}], "message"),
        ([{"replace": []}], "message"),
        ([{"replace": []}, {"add": [{"reference": {"type": "function", "name": "ferry"}}]}], "function_call"),
    ],
)
def test_markup_only_becomes_a_call_of_a_tool_in_force(changes, kind):
    markup = '<tool_call>{"name": "ferry", "arguments": {}}</tool_call>'
    host = Host(lambda body: [m.message(markup, id="msg_1")], host="localhost")
    history = [item for change in changes for item in (m.update(tools=change), user())]
    assert host.ask(user(), *history, tools=[m.function()]).output[-1].type == kind


@pytest.mark.parametrize(("later", "text"), [([], '{"time": 7}'), ([{"type": "text"}], 'Looking.{"time": 7}')])
def test_an_update_decides_whether_the_answer_is_json(later, text):
    def answer(body):
        is_answered = body["input"][-1].get("type") == "function_call_output"
        return [m.message('{"time": 7}')] if is_answered else [m.message("Looking."), m.call()]

    formats = [{"type": "json_schema", "name": "trip", "schema": COUNT}, *later]
    history = [item for each in formats for item in (m.update(text={"format": each}), user())]
    assert Host(answer, tools=[ferry]).ask(*history).output_text == text


HOSTED = {
    "shell": [m.shell("h", environment=CONTAINER), m.shell_output("h")],
    "shell that does not say so": [m.shell("h"), m.shell_output("h")],
    "search": [m.search("h", "server"), m.found("h", execution="server")],
    "search without its output": [m.search("h", "server")],
    "program": [m.program(), m.program_output()],
}


@pytest.mark.parametrize("hosted", HOSTED.values(), ids=list(HOSTED))
def test_a_hidden_call_beside_a_hosted_one_leads_to_another_round(hosted):
    def answer(body):
        return [m.message("At 07:15.")] if m.output() in body["input"] else [*hosted, m.call()]

    host = Host(answer, tools=[ferry])
    reply = host.ask(user())
    assert [item.type for item in reply.output] == [*m.types(hosted), "message"] and reply.output_text == "At 07:15."
    assert host.sent[1]["input"] == [user(), *hosted, m.call(), m.output()]


@pytest.mark.parametrize("theirs", [m.shell("t"), m.patch("t"), m.search("t"), m.approval_request()], ids=str)
def test_a_hidden_call_beside_one_for_the_application_ends_the_rounds(theirs):
    host = Host(lambda body: [m.call(), theirs], tools=[ferry])
    assert [item.type for item in host.ask(user()).output] == [theirs["type"]] and len(host.sent) == 1


def test_a_rule_that_maps_text_leaves_settings_and_sealed_fields_alone():
    def shout(request):
        request.map_text(str.upper)

    sealed = [
        m.update(reasoning={"effort": "low"}, text={"format": {"type": "json_schema", "name": "n", "schema": COUNT}}),
        {"type": "reasoning_deadline", "id": "rd_1", "deadline": "2027-01-01T00:00:00Z", "reason": "activated"},
        m.video(),
        {"type": "video_metadata_call_output", "call_id": "c1", "execution": "client", "output": "3"},
    ]
    ran = [m.program(), m.program_output(value="seven"), m.shell("s"), m.shell_output("s", "eight")]
    sent = Host(lambda body: [m.message("{}")], rules=[shout]).accepted(user(), *sealed, *ran)
    assert sent[1:5] == sealed and sent[5]["fingerprint"] == "sealed"
    assert sent[6] == m.program_output(value="SEVEN") and sent[8] == m.shell_output("s", "EIGHT")


def test_a_refused_effort_is_changed_in_the_update_that_sets_it():
    error = "Unsupported value: 'xhigh' is not supported with the 'gpt-5.5' model. Supported values are: 'low', 'high'."
    host = Host(lambda body: "xhigh" in json.dumps(body) and error)
    sent = host.accepted(m.update(reasoning={"effort": "xhigh"}), user(), reasoning={"effort": "low"})
    assert (sent[0]["reasoning"], host.sent[-1]["reasoning"]) == ({"effort": "high"}, {"effort": "low"})


def test_a_reply_is_checked_against_the_latest_definition():
    as_text = {"type": "object", "properties": {"count": {"type": "string"}}}
    host = Host(lambda body: [m.call("c2", arguments='{"count": "3"}')])
    changed = m.update(tools={"add": m.defined(m.function("other"), m.function(parameters=as_text))})
    assert host.ask(changed, user(), tools=[m.function(parameters=COUNT)]).output[0].arguments == '{"count": "3"}'
