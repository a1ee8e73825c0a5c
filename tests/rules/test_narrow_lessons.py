"""A refusal teaches no more than it shows: the next valid request passes untouched."""

import json

import pytest
from conversations import CHAT, GEMINI
from rules import shapes as s
from rules.builders import ask, asks, image, png, refusing, says, tool, with_tools

import sdkguard
from sdkguard.rules import RULES
from sdkguard.rules.hosts import TABLE
from sdkguard.rules.reference import describe
from sdkguard.testing import Provider, error

TOOLS, PLAIN = with_tools(CHAT, tool()), {"messages": [s.user()]}
NAMED = {"type": "function", "function": {"name": "tide"}}
URL = "http://127.0.0.1/chart.png"
LINKED = {"messages": [asks(CHAT, "Look.", {"type": "image_url", "image_url": {"url": URL}}), s.assistant(), s.user()]}
SPACE = "messages: final assistant content cannot end with trailing whitespace"


def prefilled(content):
    return {"messages": [s.user(), s.assistant(content)]}


def sent(provider):
    return {key: value for key, value in provider.requests[-1].body.items() if key != "model"}


def ends_in_space(body):
    content = body["messages"][-1]["content"]
    return (content if isinstance(content, str) else content[-1]["text"])[-1:].isspace()


# The wording, what the host refuses, a refused request, its repair, and valid neighbours.
CASES = {
    "auto tool choice": (
        '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set',
        lambda body: "tools" in body and body.get("tool_choice", "auto") == "auto",
        TOOLS,
        {"messages": TOOLS["messages"]},
        [TOOLS | {"tool_choice": choice} for choice in (NAMED, "required", "none")],
    ),
    "forced choice while thinking": (
        "Thinking mode does not support this tool_choice",
        lambda body: "tool_choice" in body and "reasoning_effort" not in body,
        TOOLS | {"tool_choice": "required"},
        TOOLS,
        [TOOLS | {"tool_choice": "required", "reasoning_effort": "none"}],
    ),
    "temperature and top_p": (
        "`temperature` and `top_p` cannot both be specified for this model. Please use only one.",
        lambda body: {"temperature", "top_p"} <= body.keys(),
        PLAIN | {"temperature": 0, "top_p": 0.5},
        PLAIN | {"temperature": 0},
        [PLAIN | {"top_p": 0.5}, PLAIN | {"temperature": 0.2}],
    ),
    "n": (
        "'n' : number must be at most 1",
        lambda body: body.get("n", 1) > 1,
        PLAIN | {"n": 2},
        PLAIN,
        [PLAIN | {"n": 1}],
    ),
    "logprobs": (
        "Logprobs is not enabled for this model",
        lambda body: body.get("logprobs"),
        PLAIN | {"logprobs": True},
        PLAIN,
        [PLAIN | {"logprobs": False}],
    ),
    "a penalty that is refused even at zero": (
        "Penalty is not enabled for this model",
        lambda body: "presence_penalty" in body,
        PLAIN | {"presence_penalty": 0},
        PLAIN,
        [PLAIN],
    ),
    "whitespace": (SPACE, ends_in_space, prefilled(" It is \n"), prefilled(" It is"), [prefilled("It is")]),
    "whitespace in parts": (
        SPACE,
        ends_in_space,
        prefilled([s.text("It "), s.text("is "), s.text("\n")]),
        prefilled([s.text("It "), s.text("is")]),
        [{"messages": [s.user(), s.assistant("It "), s.assistant("is")]}],
    ),
    "prefill while thinking": (
        "Assistant response prefill is incompatible with enable_thinking.",
        lambda body: body["messages"][-1]["role"] == "assistant" and "reasoning_effort" not in body,
        prefilled("It is"),
        {"messages": [s.user(), s.assistant("It is"), s.user("Continue.")]},
        [prefilled("It is") | {"reasoning_effort": "none"}],
    ),
    "a later system message": (
        "Only user and assistant roles are supported, with the exception of an initial optional system message!",
        lambda body: any(message["role"] == "system" for message in body["messages"][1:]),
        {"messages": [s.system(), s.user(), s.assistant(), s.system("Be brief."), s.user()]},
        {"messages": [s.system(), s.user(), s.assistant(), s.user("Be brief."), s.user()]},
        [{"messages": [s.system(), s.user()]}],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_a_lesson_repairs_its_fault_and_spares_valid_neighbours(case):
    wording, is_faulty, faulty, repaired, neighbours = CASES[case]
    provider, client = refusing(CHAT, wording, is_faulty, degrade=True)
    for _ in range(2):
        ask(client, CHAT, faulty)
        assert sent(provider) == repaired
    assert [each.status for each in provider.requests] == [400, 200, 200]
    for valid in neighbours:
        ask(client, CHAT, valid)
        assert sent(provider) == valid


def test_several_choices_are_not_given_up_without_degrade():
    _, client = refusing(CHAT, *CASES["n"][:2])
    with pytest.raises(Exception, match=r"degrade=True would allow .*leaving out n"):
        ask(client, CHAT, PLAIN | {"n": 2})


@pytest.mark.parametrize(
    ("wording", "returns"),
    [
        (f"Timeout while downloading {URL}.", True),
        ("Download multimodal file timed out", True),
        (f"Error while downloading {URL}. Upstream status code: 503.", True),
        (f"Error while downloading {URL}. Upstream status code: 404.", False),
    ],
)
def test_an_image_returns_after_a_fault_that_passes(wording, returns):
    provider = Provider([error(400, wording), "ok", "ok"])
    client = sdkguard.wrap(provider.openai())
    for _ in range(2):
        ask(client, CHAT, LINKED)
    assert [URL in json.dumps(each.body) for each in provider.requests] == [True, False, returns]


def test_a_tools_image_is_moved_before_the_users_are_given_up():
    def is_faulty(body):
        return any(each["role"] == "tool" and not isinstance(each["content"], str) for each in body["messages"])

    provider, client = refusing(CHAT, "content must be a string", is_faulty)
    chart, shot = image(CHAT, png("chart")), image(CHAT, png("shot"))
    history = [asks(CHAT, "Look.", chart), s.calling(), s.tool([shot]), says(CHAT, "Yes."), s.user()]
    ask(client, CHAT, {"messages": history})
    assert all(json.dumps(part) in json.dumps(sent(provider)) for part in (chart, shot))


def test_a_schema_refused_for_no_clear_reason_does_not_taint_others():
    odd = tool(parameters={"type": "object", "properties": {"odd": {"type": "string"}}})
    provider, client = refusing(
        GEMINI,
        "* GenerateContentRequest.tools[0].function_declarations[0].parameters: something new",
        lambda body: "odd" in json.dumps(body["tools"][0]["functionDeclarations"][0].get("parameters")),
    )
    for declaration in (odd, odd, tool()):
        ask(client, GEMINI, with_tools(GEMINI, declaration))
    assert [each.status for each in provider.requests] == [400, 200, 200, 200]
    assert sent(provider)["tools"] == with_tools(GEMINI, tool())["tools"]


@pytest.mark.parametrize(
    ("wording", "fields", "named"),
    [
        ("'messages.1' : property 'reasoning_content' is unsupported", {"reasoning_content": "x"}, "reasoning_content"),
        ("'messages.1' : property '4111-1111' is unsupported", {"4111-1111": "x"}, "a field"),
        ("Value is not a string: null", {"refusal": None, "private_word": None}, "refusal, null fields"),
    ],
)
def test_a_removed_field_is_named_if_the_host_or_our_table_named_it(wording, fields, named):
    _, client = refusing(CHAT, wording, lambda body: fields.keys() & body["messages"][1].keys())
    with sdkguard.capture() as events:
        ask(client, CHAT, {"messages": [s.user(), s.assistant() | fields, s.user()]})
    assert [event.message for event in events] == [f"removed {named}, which this host does not take"]


def test_the_manual_says_which_part_of_a_rule_runs_before_sending():
    # Their details choose a repair, not a part of the defect.
    whole = ("ends-with-model-turn", "missing-signature", "reasoning-in-content")
    assert [row for row in TABLE if row.detail and not row.only and row.rule not in whole] == []
    runs = {rule.name: describe(rule).runs for rule in RULES}
    assert "Vertex (gemini-generate), only for `system`." in runs["invalid-role"]
