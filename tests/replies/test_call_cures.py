"""The cures for a call's arguments and name, and for the finish reason."""

import json

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES
from replies.local import assert_untouched, declared, exchange, outcome, schema
from replies.seen import Seen

from sdkguard.testing import call, cut_off, finish

AS_TEXT = (CHAT, RESPONSES)  # Google's wires have arguments as an object
OBAN, WICK = {"port": "Oban"}, {"port": "Wick"}


def raw(name, arguments):
    return call(name).with_options(arguments=arguments)


CURES = [
    ("empty-arguments", "ports", "", {}),
    ("empty-arguments", "ports", " \n", None),
    ("empty-arguments", "ports", "null", {}),
    ("arguments-encoded-twice", "tide", json.dumps(json.dumps(OBAN)), OBAN),
    ("arguments-encoded-twice", "tide", json.dumps(json.dumps(json.dumps(OBAN))), OBAN),
    ("unescaped-arguments", "write", '{"text": "a\n\tb \\"c\\""}', {"text": 'a\n\tb "c"'}),
    ("unescaped-arguments", "write", r'{"path": "a\nb", "text": "\d+\.\*"}', {"path": "a\nb", "text": r"\d+\.\*"}),
    ("unescaped-arguments", "write", r'{"text": "C:\users"}', {"text": r"C:\users"}),
    ("joined-calls", "tide", '{"port": "Oban"} {"port":"Oban"}', OBAN),
    ("joined-calls", "ports", "{}{}", {}),
    (
        "argument-type",
        "tide",
        '{"port": "1", "days": "2", "metric": "false"}',
        {"port": "1", "days": 2, "metric": False},
    ),
    ("argument-type", "tide", '{"port": "Oban", "berth": 12}', {"port": "Oban", "berth": "12"}),
    ("argument-type", "route", json.dumps({"legs": '[{"hours": "1.5"}]'}), {"legs": [{"hours": 1.5}]}),
]


@pytest.mark.parametrize("wire", AS_TEXT)
@pytest.mark.parametrize(("rule", "name", "given", "wanted"), CURES)
def test_arguments(wire, rule, name, given, wanted):
    said = ["Looking.", raw(name, given), call("tide", port="Wick")]
    assert outcome(wire, said) == (Seen("Looking.", calls=[[name, wanted or {}], ["tide", WICK]]), {rule})
    assert_untouched(wire, said, forms=(None, 3), disable=[rule])


@pytest.mark.parametrize(("wire", "forms"), [(CHAT, (None, 3)), (RESPONSES, (None,))])
def test_arguments_as_an_object(wire, forms):
    reply, _ = exchange(wire, raw("tide", OBAN), None)
    assert json.dumps(json.dumps(OBAN)) in json.dumps(reply)
    assert outcome(wire, raw("tide", OBAN), forms) == (Seen(calls=[["tide", OBAN]]), {"arguments-as-object"})


def test_several_faults_in_one_call():
    given = json.dumps('{"port": "Ob\nan", "days": "2"}{"port": "Wick", "days": "3"}')
    got, rules = outcome(CHAT, [raw("functions.tide:0", given), finish("stop")])
    assert got.calls == [["tide", {"port": "Ob\nan", "days": 2}], ["tide", {"port": "Wick", "days": 3}]]
    assert len(rules) == 6


@pytest.mark.parametrize("wire", WIRES)
def test_types_and_names_on_every_wire(wire):
    said = call("functions.tide", port="7", days="2")
    wanted = Seen(calls=[["tide", {"port": "7", "days": 2}]]), {"argument-type", "wrong-tool-name"}
    assert outcome(wire, said) == outcome(wire, said, aio=True, forms=(None, 4)) == wanted


@pytest.mark.parametrize("wire", AS_TEXT)
def test_joined_calls_keep_their_order(wire):
    said = [raw("tide", '{"port": "Oban"}\n{"port": "Wick"}'), call("ports"), raw("tide", '{"port":"1"}{"port":"2"}')]
    got, rules = outcome(wire, said)
    ports = [arguments.get("port") for _, arguments in got.calls]
    assert (ports, rules) == (["Oban", "Wick", None, "1", "2"], {"joined-calls"})


LEFT_ALONE = [
    ("tide", ""),  # something is required
    ("tide", "null"),
    ("unknown", ""),
    ("tide", '"Oban"'),
    ("tide", json.dumps('{"port": "Ob')),
    ("write", r'{"text": "C:\new\dir"}'),
    ("write", r'{"text": "it\'s"}'),
    ("write", '{"text": "a "5" b\n"}'),
    ("tide", '{"port": "Oban"}{"text": "a"}'),
    ("tide", '{}{"port": "Oban"}'),
    ("ports", '{}{"a": 1}'),
    ("tide", '{"port": "Oban"} and so on'),
    ("unknown", '{"a": 1}{"a": 2}'),
    ("tide", '{"port": "Oban", "days": "two"}'),
    ("tide", '{"port": "Oban", "days": "2.5"}'),
    ("tide", '{"port": "Oban", "days": "007"}'),
    ("tide", '{"port": "Oban", "days": ""}'),
    ("tide", '{"port": "Oban", "metric": "yes"}'),
    ("tide", '{"port": 1.10, "other": "2"}'),
    ("route", '{"legs": [{"hours": "NaN"}]}'),
    ("route", json.dumps({"legs": '[{"to": "a"'})),
    ("write", json.dumps({"path": "true", "text": '{"a": 1}{"b": "\\d"}\n\u00e9\U0001f600'})),
    ("tides", "{}"),
    ("functions.wipe", "{}"),
]


@pytest.mark.parametrize("wire", AS_TEXT)
@pytest.mark.parametrize(("name", "given"), LEFT_ALONE)
def test_what_would_be_a_guess(wire, name, given):
    assert_untouched(wire, raw(name, given), forms=(None, 1))


@pytest.mark.parametrize(
    "allows",
    [{"type": ["integer", "string"]}, {"anyOf": [{"type": "integer"}, {"type": "string"}]}, {}, {"$ref": "#/gone"}],
)
def test_a_string_that_the_schema_allows(allows):
    assert_untouched(CHAT, call("tide", days="2"), forms=(None,), request=declared(CHAT, {"tide": schema(days=allows)}))


def test_types_behind_references():
    leg = {**schema(hours={"anyOf": [{"type": "integer"}, {"type": "null"}]})}
    request = declared(CHAT, {"route": {**schema(leg={"$ref": "#/$defs/Leg"}), "$defs": {"Leg": leg}}})
    assert outcome(CHAT, call("route", leg={"hours": "3"}), request=request)[0].calls == [
        ["route", {"leg": {"hours": 3}}]
    ]


@pytest.mark.parametrize("name", ["functions.tide", "functions.tide:3", "tide<|channel|>commentary", "Tide", " tide"])
def test_names(name):
    assert outcome(CHAT, call(name, **OBAN), forms=(None, 3)) == (Seen(calls=[["tide", OBAN]]), {"wrong-tool-name"})


def test_a_name_that_the_tool_choice_rules_out():
    request = declared(CHAT, tool_choice={"type": "function", "function": {"name": "ports"}})
    assert_untouched(CHAT, call("functions.tide", **OBAN), forms=(None, 3), request=request)


def test_a_name_that_two_tools_match():
    request = declared(CHAT, {"tide": schema(), "Tide": schema()})
    for name in ("TIDE", "Tide"):
        assert_untouched(CHAT, call(name), forms=(None, 3), request=request)


def finish_of(said, size, **setup):
    reply, rules = exchange(CHAT, said, size, **setup)
    return (reply[-1] if size else reply)["choices"][0]["finish_reason"], rules


@pytest.mark.parametrize("size", [None, 4])
def test_finish_reasons(size):
    assert finish_of([call("ports"), finish("stop")], size) == ("tool_calls", {"wrong-finish"})
    assert finish_of(["At six.", finish("tool_calls")], size) == ("stop", {"wrong-finish"})
    for reason in ("length", "content_filter"):
        assert finish_of([call("ports"), finish(reason)], size) == (reason, set())
    for choice in ("required", {"type": "function", "function": {"name": "ports"}}):
        forced = declared(CHAT, tool_choice=choice)
        assert finish_of([call("ports"), finish("stop")], size, request=forced) == ("stop", set())


@pytest.mark.parametrize("wire", AS_TEXT)
@pytest.mark.parametrize("cut", ['{"text": "rm -r /tmp/a', '{"text": "a\nb", "path": "\\', '{"text": "a"}{"text":'])
def test_a_call_that_is_cut_off_is_named_and_never_completed(wire, cut):
    got = outcome(wire, raw("write", cut))
    assert got == (Seen(calls=[["write", cut]], finish="length"), {"wrong-finish"})


def test_a_missing_brace_is_a_cut_only_at_the_output_cap():
    said, usage = raw("tide", '{"port": "Oban"'), {"stream_options": {"include_usage": True}}
    assert_untouched(CHAT, said)
    assert_untouched(CHAT, said, forms=(None,), request=declared(CHAT, max_tokens=500))
    assert_untouched(CHAT, said, forms=(3,), request=declared(CHAT, max_tokens=500, **usage))
    assert_untouched(RESPONSES, said, request=declared(RESPONSES, max_output_tokens=500))
    used = exchange(CHAT, said, None)[0]["usage"]["completion_tokens"]
    assert outcome(CHAT, said, request=declared(CHAT, max_tokens=used))[0].finish == "length"
    assert outcome(CHAT, raw("tide", '{"port": "Oban", "days": 1'))[0].finish == "length"


@pytest.mark.parametrize("wire", AS_TEXT)
def test_no_arguments_at_the_output_limit(wire):
    assert_untouched(wire, [raw("ports", ""), cut_off()])


@pytest.mark.parametrize("wire", [GEMINI, INTERACTIONS])
def test_a_call_without_arguments_on_googles_wires(wire):
    assert_untouched(wire, call("ports"))


def test_without_declared_tools_nothing_proves_a_call_wrong():
    assert_untouched(CHAT, [raw("functions.ports", ""), finish("stop")], request={})
