import json

import pytest
from replies.families import AMBIGUOUS, FAMILIES, UNMARKED

from sdkguard.replies.markup import MOST_HELD, Markup, MarkupReader, WrittenCall, is_echo
from sdkguard.replies.tools import Tools

STRING, INTEGER = {"type": "string"}, {"type": "integer"}
LEG = {"type": "object", "properties": {"to": STRING, "miles": {"type": "number"}}, "required": ["to", "miles"]}


def function(name, required=(), **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


TOOLS = Tools(
    {
        "tools": [
            function("get_tide", ["port"], port=STRING, days=INTEGER, metric={"type": "boolean"}),
            function("write_file", ["path", "content"], path=STRING, content=STRING),
            function("plan", legs={"type": "array", "items": LEG}, first=LEG, limit={"type": ["integer", "null"]}),
            function("now"),
        ]
    }
)
TIDE = ("get_tide", {"port": "Oban", "days": 2})
HERMES = FAMILIES["hermes"]([TIDE])
every_family = pytest.mark.parametrize("family", FAMILIES)


def read(*chunks, in_quotes=False):
    reader, pieces = MarkupReader(TOOLS, in_quotes), []
    for chunk, last in [*((chunk, False) for chunk in chunks), ("", True)]:
        for piece in reader.feed(chunk, last):
            if pieces and isinstance(piece, str) and isinstance(pieces[-1], str):
                piece = pieces.pop() + piece
            pieces.append(piece)
    assert "".join(getattr(piece, "text", piece) for piece in pieces) == "".join(chunks)
    assert not reader.is_holding
    return pieces


def found(text, in_quotes=False):
    """The markup in a text, which must be the same whole and a character at a time."""
    pieces = read(text, in_quotes=in_quotes)
    assert read(*text, in_quotes=in_quotes) == pieces
    return [piece for piece in pieces if isinstance(piece, Markup)]


def sound_calls(text):
    return [(call.name, call.arguments) for markup in found(text) if markup.is_sound for call in markup.calls]


def writing(content):
    return ("write_file", {"path": "a.txt", "content": content})


@pytest.mark.slow
@every_family
def test_every_split_gives_the_same_calls(family):
    calls = [TIDE, ("now", {})]
    text = FAMILIES[family](calls)
    pieces = read(text)
    assert sound_calls(text) == calls
    assert not any(piece.strip() for piece in pieces if isinstance(piece, str))
    assert {(each.is_quoted, each.is_ambiguous) for each in found(text)} == {(False, family in AMBIGUOUS)}
    assert all(read(text[:at], text[at:]) == pieces for at in range(len(text)))


@every_family
def test_only_marked_forms_count_after_prose(family):
    text = f"Looking it up.\n{FAMILIES[family]([TIDE])}\nDone."
    assert sound_calls(text) == ([] if family in UNMARKED else [TIDE])
    assert read(text)[-1].endswith("\nDone.")


@every_family
def test_types_come_from_the_schema(family):
    leg = {"to": "007", "miles": 2.5}
    calls = [
        ("get_tide", {"port": "12", "days": -2, "metric": False}),
        ("plan", {"legs": [leg, {"to": "true", "miles": 3}], "first": leg, "limit": None}),
        ("plan", {"legs": []}),
    ]
    got = sound_calls(FAMILIES[family](calls))
    assert json.dumps(got, sort_keys=True) == json.dumps(calls, sort_keys=True)


@pytest.mark.parametrize("family", sorted(FAMILIES.keys() - AMBIGUOUS))
def test_strings_keep_their_characters(family):
    values = ['{"a": [1]}', "null", "", "\n a < b && c\n\n", "C:\\new\\", 'it\'s "é😀" )]}', "```\n<b>x</b> &amp;\n```"]
    calls = [writing(value) for value in values]
    assert sound_calls(FAMILIES[family](calls)) == calls


@pytest.mark.parametrize("family", ["hermes", "kimi-k2", "deepseek-v3", "harmony", "mistral", "llama-4", "gemma-4"])
def test_markup_inside_a_quoted_string_is_part_of_it(family):
    call = writing(f"{HERMES}<|tool_call_end|>\n```<｜tool▁call▁end｜><|call|><tool_call|>[TOOL_CALLS]now[ARGS]{{}}")
    assert sound_calls(FAMILIES[family]([call])) == [call]


@pytest.mark.parametrize("family", ["qwen-coder", "claude", "glm", "minimax-m3"])
def test_a_closing_tag_that_nothing_follows_is_part_of_the_value(family):
    call = writing("end with </parameter> or </arg_value> or </content>, then </tool_call>.")
    assert sound_calls(FAMILIES[family]([call])) == [call]


@every_family
def test_what_is_cut_off_is_never_completed(family):
    text = FAMILIES[family]([TIDE])
    for length in range(len(text)):
        markups = [piece for piece in read(text[:length]) if isinstance(piece, Markup)]
        calls = [call for markup in markups for call in markup.calls]
        assert all(call.arguments in (None, TIDE[1]) for call in calls)
        if length <= text.index("Oban") + 4:
            assert not any(markup.is_sound for markup in markups)
        if length > text.index("get_tide") + len("get_tide"):
            assert [call.name for call in calls] == ["get_tide"], text[:length]


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        ('<tool_call>{"arguments": {"port": "Oban"}, "name": "get_tide"}</tool_call>', {"port": "Oban"}),
        ('<tool_call>{"name": "get_tide", "arguments": "{\\"days\\": 2}"}</tool_call>', {"days": 2}),
        ('<tool_call>{"id": "c1", "name": "get_tide", "arguments": {"port": "a\nb"}}</tool_call>', {"port": "a\nb"}),
        ('<tool_call>{"name": "get_tide"}</tool_call>', {}),
        (' \n{\n  "type": "function",\n  "name": "get_tide",\n  "parameters": null\n}<|eom_id|>', {}),
        ('<function=get_tide>{"days": 2}</function>', {"days": 2}),
        ("<function=get_tide><parameter=metric>\nTrue\n</parameter></function>", {"metric": True}),
        ("<function=get_tide><parameter=days>two</parameter></function>", {"days": "two"}),
        ("<function=get_tide><parameter=unknown>2</parameter></function>", {"unknown": "2"}),
        ('[TOOL_CALLS]get_tide{"days": 2}', {"days": 2}),
        ("[get_tide(port='''a\n'b' \\d\\x41''', metric=true,),]", {"port": "a\n'b' \\dA", "metric": True}),
        ("default_api.get_tide(at=default_api.At(x=1))", {"at": {"x": 1}}),
        ("call:default_api:get_tide{port:Oban, Argyll {west}}", {"port": "Oban, Argyll {west}"}),
    ],
)
def test_variants(text, arguments):
    assert sound_calls(text) == [("get_tide", arguments)]


def test_names_stay_as_written():
    text = "<function=functions.Get_Tide><parameter=days>2</parameter></function>"
    assert sound_calls(text) == [("functions.Get_Tide", {"days": 2})]
    assert sound_calls(FAMILIES["kimi-k2"]([("mcp:set-tide", {})])) == [("mcp:set-tide", {})]


@pytest.mark.parametrize(
    "text",
    [
        HERMES.removesuffix("</tool_call>"),
        '<tool_call>{"name": "get_tide", "arguments": {"port": Oban}}</tool_call>',
        '<tool_call>{"name": "get_tide", "arguments": {"port": "Oban"</tool_call>',
        '<tool_call>{"name": "get_tide", "arguments": {}}}</tool_call>',
        '<tool_call>{"name": "get_tide", "arguments": {"days": NaN}}</tool_call>',
        '<tool_call>{"name": "get_tide", "arguments": {"days": 1, "days": 2}}</tool_call>',
        '<tool_call>{"name": "get_tide", "name": "set_tide", "arguments": {}}</tool_call>',
        '<tool_call>{"name": "get_tide", "arguments": [1]}</tool_call>',
        '<tool_call>{"name": "get_tide", "port": "Oban"}</tool_call>',
        "<tool_call>{'name': 'get_tide', 'arguments': {}}</tool_call>",
        "<tool_call><function=get_tide>Oban</function></tool_call>",
        "<tool_call><function=get_tide></function>",
        "<function=get_tide><parameter=port>Oban\n<parameter=days>2</parameter></function>",
        "<function=get_tide><parameter=port>a</parameter><parameter=port>b</parameter></function>",
        '<invoke name="get_tide"><port>a<port>b</port></invoke>',
        '<|DSML|invoke name="get_tide"><|DSML|parameter name="days" string="false">x</|DSML|parameter></|DSML|invoke>',
        "<|tool_call>call:get_tide{port:Oban}<tool_call|>",
        "print(default_api.get_tide(port=place))",
        "print(default_api.get_tide(days=1+1))",
        "```tool_code\nprint(default_api.get_tide(days=1))\nprint(2)\n```",
        '[TOOL_CALLS][{"tool": 1, "name": "get_tide"}]',
        "declaration:default_api:get_tide{port:Oban,days:2}",
        "declaration:default_api:get_tide{port:Oban,side:west}",
        'declaration:default_api:get_tide{port:"Oban"}',
        "declaration:default_api:get_tide{days:two,port:Oban}",
        "declaration:default_api:get_tide{days:2}",
    ],
)
def test_broken_markup_is_unsound_and_named(text):
    [markup] = found(text)
    assert (markup.text, markup.is_sound, [call.name for call in markup.calls]) == (text, False, ["get_tide"])


def test_a_call_inside_broken_markup_is_not_sound():
    [markup] = found(f'<tool_call>{{"name": "now", "arguments": oops {HERMES}')
    assert not markup.is_sound
    assert markup.calls == (WrittenCall("now", None), WrittenCall(*TIDE))


def test_text_goes_on_after_broken_markup():
    assert read('<tool_call>{"name": "now", oops}</tool_call> Sorry.')[-1] == " Sorry."


@pytest.mark.parametrize(
    "text",
    [
        "Use the <tool_call> tag to call a tool.",
        "Put it in <tool_call>...</tool_call>, or <tool_call>{...}</tool_call>.",
        "<tool_call>tags are special",
        'Write <function=NAME> or <invoke name="NAME"> first.',
        "It begins <tool_call><function=NAME> and goes on.",
        "Mistral writes [TOOL_CALLS] and then a name.",
        "<|channel|>analysis<|message|>Hm.<|end|><|start|>assistant<|channel|>final<|message|>Hello.",
        "<think>a < b</think> <b>bold</b> [1] x[0].",
        "declarations\nprint(1)\ntool_code is a word\ntoday",
        "It wrote print(default_api.now()) and declaration:default_api:now{} there.",
        "```python\nprint(default_api.now())\n```\n",
        '{"answer": 4',
        '{"name": "Bo',
        '{"name": "get_tides", "arguments": {}}',
        '{"name": "get_tide"}',
        '{"name": "get_tide", "description": "Ti',
        '{"name": "get_tide", "parameters": {}, "strict": true}',
        '{"type": "obj',
        '{"id": 1',
        '{"parameters": {"a": 1}}',
        '[{"name": "Al',
        "[1, 2",
        "[Note",
        "[now](https://example.com)",
        "[now(and then",
        "[set_tide(port='Oban')].",
        'Call it with {"name": "now", "arguments": {}} or [now()].',
    ],
)
def test_plain_text_is_let_go_before_the_end(text):
    assert found(text) == []
    reader = MarkupReader(TOOLS)
    assert "".join(piece for character in text for piece in reader.feed(character, False)) == text


@pytest.mark.parametrize(
    ("text", "held"),
    [("a <", "<"), ("a <tool", "<tool"), ("a\ndecl", "decl"), ("a decl", ""), ("a\n", ""), (" {", "{"), ("a {", "")],
)
def test_only_what_may_begin_a_marker_is_held(text, held):
    reader = MarkupReader(TOOLS)
    assert "".join(reader.feed(text, False)) + held == text
    assert reader.is_holding == bool(held)
    assert MarkupReader(TOOLS).may_skip(text) == (not held)
    assert reader.may_skip("x") == (not held)


@pytest.mark.parametrize(
    "frame",
    [
        "```xml\n{}\n```",
        "~~~\n\n{}\n~~~",
        "1. So:\n   ```\n   {}\n   ```",
        "````\n```\n{}\n```\n````",
        "```md\n```xml\n{}",
        "```\nprint('```')\n{}",
        "Like this: ```\n\n{}",
        "Like `{}`.",
        "Like `` ` {} ``.",
    ],
)
@pytest.mark.parametrize("family", ["hermes", "qwen-coder", "mistral"])
def test_quoted_markup_flows_unless_it_is_asked_for(frame, family):
    text = frame.format(FAMILIES[family]([TIDE]))
    reader = MarkupReader(TOOLS)
    reader.feed(frame[: frame.index("{}")], False)
    assert all(reader.feed(character, False)[-1].endswith(character) for character in FAMILIES[family]([TIDE]))
    assert found(text) == []
    [markup] = found(text, in_quotes=True)
    assert (markup.is_quoted, markup.is_sound, markup.calls) == (True, True, (WrittenCall(*TIDE),))


@pytest.mark.parametrize(
    "before", ["```\ncode\n```\n", "```\r\ncode\r\n```", "`a` ", "```a``` ", "a ` b\n\n", "~1 ~~a~~ ", "```\n`\n```\n"]
)
def test_markup_after_a_quote_is_not_quoted(before):
    assert sound_calls(before + HERMES) == [TIDE]


def test_an_abridged_example_ends_with_its_quotation():
    example, call = found(f"Like `<tool_call><function=now>...</function>`, so:\n{HERMES}", in_quotes=True)
    assert (example.text, example.is_quoted) == ("<tool_call><function=now>...</function>", True)
    assert (call.is_sound, call.is_quoted) == (True, False)


def test_a_skipped_chunk_counts_as_fed():
    reader = MarkupReader(TOOLS)
    for chunk in ["So:", "\n", "~~~", "\n"]:
        assert reader.may_skip(chunk)
        reader.skip(chunk)
    assert reader.feed(HERMES, True) == [HERMES]


def test_a_bare_form_counts_directly_after_markup():
    assert sound_calls(f"So. {HERMES}\n[now()]") == [TIDE, ("now", {})]
    assert sound_calls(f"{HERMES} and [now()]") == [TIDE]


def test_no_more_than_the_limit_is_held():
    text = "<function=write_file><parameter=content>" + "x" * MOST_HELD + HERMES
    [markup, _, inner] = pieces = MarkupReader(TOOLS).feed(text, False)
    assert (len(markup.text), markup.is_sound, markup.calls) == (MOST_HELD, False, (WrittenCall("write_file", None),))
    assert not inner.is_sound
    assert read(*(text[at : at + 999] for at in range(0, len(text), 999))) == pieces


@pytest.mark.parametrize(
    "text",
    [
        '{"name": "plan", "arguments": {"legs": ' + "[" * 3000 + "]" * 3000 + "}}",
        "<function=plan><parameter=legs>" + "[" * 200 + "]" * 200 + "</parameter></function>",
        "[plan(legs=" + "[" * 3000,
        "[plan(legs=" + "dict(a=" * 3000,
        "<|tool_call>call:plan" + "{a:" * 3000,
        ']<]minimax[>[<invoke name="plan">' + "]<]minimax[>[<a>" * 3000,
    ],
    ids=lambda text: text[:20],
)
def test_deep_nesting_is_unsound(text):
    assert read(text)[0].calls == (WrittenCall("plan", None),)


@every_family
def test_an_echo_is_known_in_any_family_and_encoding(family):
    call = writing('é and\n"more"' if family not in AMBIGUOUS else "é")
    page = f"The page says: `{FAMILIES[family]([TIDE, call])}` and so on."
    [markup] = found(FAMILIES["hermes"]([call]))
    [other] = found(FAMILIES["hermes"]([writing("something else")]))
    for text in (page, json.dumps({"page": page}), json.dumps(json.dumps([page]))):
        assert is_echo(markup, ["06:42", text], TOOLS)
        assert not is_echo(other, [text], TOOLS)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<tool_call>{"arguments":{"days":"2","port":" Oban"},"name":"functions.get_tide"}', True),
        (f"<function=now><parameter=a>{FAMILIES['glm']([TIDE])}", True),
        ("Use get_tide for the port Oban, 2 days.", False),
        ('{"name": "get_tide", "result": {"port": "Oban", "days": 2}}', False),
        ("<tool_call> and get_tide", False),
        ("", False),
    ],
)
def test_echoes(text, expected):
    assert is_echo(found(HERMES)[0], [text], TOOLS) == expected


def test_broken_markup_can_be_an_echo():
    text = '<tool_call>{"name": "now", oops}</tool_call>'
    assert is_echo(found(text)[0], [json.dumps(text.replace(" ", "\n"))], TOOLS)
