"""What a user's reply rule can do, and how it runs."""

import json

import openai
import pytest
from canned import google_client, openai_client
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, begin, send, spell
from guard.test_stream_mending import calls, chat_stream, opens, piece
from replies.seen import App, Seen, copies, dumped, seen

import sdkguard
from sdkguard.testing import Provider, call, think

every_wire = pytest.mark.parametrize("wire", WIRES)
both_ways = pytest.mark.parametrize("stream", [False, True])
HI = [("user", "Hi.")]


@sdkguard.reply_rule
def quiet_answer(reply):
    reply.text.replace({"tide": "TIDE"})


def rule_of(set_up):
    def own_rule(reply):
        set_up(reply)

    return sdkguard.reply_rule(own_rule)


@every_wire
@both_ways
def test_a_call_is_changed_whole(wire, stream):
    got = []

    def change(made):
        got.append((made.name, json.loads(made.arguments)))
        made.name, made.arguments = "safe_" + made.name, made.arguments.replace("rm", "ls")

    app = App(
        wire, ["So.", call("run", c="rm é"), call("nap")], stream=stream, rules=[rule_of(lambda r: r.on_call(change))]
    )
    assert app.ask() == Seen("So.", calls=[["safe_run", {"c": "ls é"}], ["safe_nap", {}]])
    assert got == [("run", {"c": "rm é"}), ("nap", {})]
    assert app.messages == ["own-rule: changed the reply"]


@every_wire
@both_ways
@pytest.mark.parametrize("reason", ["stop", "length"])
def test_a_reply_is_ended_before_a_call(wire, stream, reason):
    rule = rule_of(lambda reply: reply.on_call(lambda made: reply.end(reason) if made.name == "wipe" else None))
    app = App(wire, ["So.", call("look"), call("wipe"), call("nap")], stream=stream, rules=[rule])
    assert app.ask() == Seen("So.", calls=[["look", {}]], finish=reason)
    assert [(event.message, event.lossy) for event in app.events] == [("ended the reply", True)]


@every_wire
@both_ways
def test_a_call_that_a_rule_cuts_off_never_passes_for_whole(wire, stream, cut_every):
    def set_up(reply):
        reply.arguments.sub("tmp", lambda found: reply.end() or "", longest=3)

    cut_every(2)
    got = App(wire, [call("run", c="rm -r /tmp/x")], stream=stream, rules=[rule_of(set_up)]).ask()
    assert got in (Seen(), Seen(calls=[["run", '{"c":"rm -r /']], finish="length"))


@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_the_sdks_helpers_take_a_stream_that_a_rule_has_ended(wire, cut_every):
    cut_every(3)
    rule = rule_of(lambda reply: reply.text.sub("STOP", lambda found: reply.end() or "!", longest=4))
    client = App(wire, [think("Hm."), "Six. STOP and more and more", call("look")], rules=[rule]).client
    if wire == CHAT:
        with client.chat.completions.stream(model="m", messages=spell(wire, HI)) as stream:
            assert stream.get_final_completion().choices[0].message.content == "Six. !"
    else:
        with client.responses.stream(model="gpt-5", input="Hi.") as stream:
            assert stream.get_final_response().output_text == "Six. !"


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
@both_ways
def test_each_choice_has_its_own_state(wire, stream, cut_every):
    started = []

    def set_up(reply):
        started.append(number := len(started))
        reply.text.between("<", ">", lambda inner: reply.end() or "" if number == 0 else inner)

    cut_every(2)
    two = {"n": 2} if wire == CHAT else {"config": {"candidate_count": 2}}
    assert App(wire, "a <b> c d e", stream=stream, rules=[rule_of(set_up)]).choices(**two) == {
        0: Seen("a "),
        1: Seen("a b c d e"),
    }


@every_wire
@both_ways
def test_rules_run_in_order_after_the_inverses(wire, stream):
    def append(letter):
        return lambda reply: reply.text.map_whole(lambda text: text + letter)

    def first(request):
        request.on_reply(append("a"))

    def second(request):
        request.on_reply(append("b"))

    @sdkguard.reply_rule
    def last(reply):
        append("d")(reply)

    assert App(wire, "_", stream=stream, rules=[rule_of(append("c")), first, second, last]).ask().text == "_bacd"


@every_wire
@both_ways
def test_modes_and_disable(wire, stream):
    def app(**options):
        return App(wire, "The tide.", stream=stream, rules=[quiet_answer], **options)

    reporting, disabled = app(mode="report"), app(disable=["quiet-answer"])
    assert (reporting.ask().text, reporting.messages) == ("The tide.", ["quiet-answer: changed the reply"])
    assert (disabled.ask().text, disabled.messages) == ("The tide.", [])
    with pytest.raises(sdkguard.InvalidConversation, match="would have to change this reply: quiet-answer"):
        app(mode="raise").ask()


@every_wire
def test_under_report_nothing_is_ended(wire):
    rule = rule_of(lambda reply: reply.text.map(lambda text: reply.end() or ""))
    app = App(wire, ["The tide is high.", call("look")], stream=True, rules=[rule], mode="report")
    assert app.ask() == Seen("The tide is high.", calls=[["look", {}]])
    assert app.messages == ["own-rule: ended the reply"]


def boom(_):
    raise KeyError("the user's text")


def spoil(made):
    made.arguments = "{"


FAILURES = {
    "while setting up": lambda reply: (reply.text.replace({"a": "b"}), boom(reply)),
    "in a change": lambda reply: reply.text.between("<", ">", boom),
    "with all held": lambda reply: reply.text.map_whole(boom),
    "in arguments": lambda reply: reply.arguments.map_whole(boom),
    "no string": lambda reply: reply.text.map(lambda piece: None),
    "in a handler": lambda reply: reply.on_call(boom),
    "invalid arguments": lambda reply: reply.on_call(spoil),
    "a handler that returns": lambda reply: reply.on_call(lambda made: made),
    "too late": lambda reply: reply.text.map(lambda piece: reply.text.map(str.upper)),
    "a bad reason": lambda reply: reply.end("done"),
    "no function": lambda reply: reply.text.map("x"),
    "no handler": lambda reply: reply.on_call("x"),
    "an assignment": lambda reply: setattr(reply, "text", "x"),
    "a new id": lambda reply: reply.on_call(lambda made: setattr(made, "id", "x")),
}


@pytest.mark.slow
@every_wire
@pytest.mark.parametrize("failure", FAILURES)
def test_a_rule_that_fails_loses_nothing(wire, failure, failing_open, cut_every):
    cut_every(3)
    for stream in (False, True):
        said = ["a <held tide> <b>", call("look", at="a\nb")]
        app = App(wire, said, stream=stream, rules=[rule_of(FAILURES[failure]), quiet_answer])
        assert app.ask() == Seen("a <held TIDE> <b>", calls=[["look", {"at": "a\nb"}]])
        [fault] = [message for message in app.messages if "quiet-answer" not in message]
        assert fault.startswith("guard-error: the rule own-rule raised") and "user's text" not in fault
        assert len(app.provider.requests) == 1


async def never_awaited(reply):
    reply.end()


MISTAKES = {
    "a change must give a string, not NoneType": rule_of(lambda reply: reply.text.map(lambda piece: None)),
    "and returns nothing": sdkguard.reply_rule(lambda reply: "[redacted]"),
    "not async ones": lambda request: request.on_reply(never_awaited),
    "on_reply takes a function": lambda request: request.on_reply("x"),
    "JSONDecodeError at test_reply_rules.py": rule_of(lambda reply: reply.text.map(lambda piece: json.loads(piece))),
}


@pytest.mark.parametrize("advice", MISTAKES)
def test_the_event_of_a_mistake_says_what_or_where_it_is(advice, failing_open):
    app = App(CHAT, "So.", rules=[MISTAKES[advice]])
    assert app.ask() == Seen("So.")
    assert [advice in message for message in app.messages] == [True]


def test_a_forgotten_decorator_gives_a_warning():
    with pytest.warns(UserWarning, match="needs the decorator"):
        App(CHAT, "So.", rules=[lambda reply: None])


@every_wire
@both_ways
def test_an_ending_stands_if_the_rule_then_fails(wire, stream, failing_open):
    def set_up(reply):
        reply.text.between("<", ">", lambda inner: boom(reply.end()))
        reply.on_call(lambda made: boom(reply.end()))

    for said in (["So. ", call("wipe")], ["So. <secret> more"]):
        assert App(wire, said, stream=stream, rules=[rule_of(set_up)]).ask() == Seen("So. ")


def test_a_match_longer_than_promised_is_reported():
    app = App(CHAT, "ann@example.com", rules=[rule_of(lambda reply: reply.text.sub(r"\S+@\S+", "-", longest=5))])
    assert app.ask() == Seen("-")
    assert app.messages == ["own-rule: found a match of over longest=5, which a stream can miss in part"]


STRUCTURED = {
    CHAT: {"response_format": {"type": "json_object"}},
    RESPONSES: {"text": {"format": {"type": "json_object"}}},
    GEMINI: {"config": {"response_mime_type": "application/json"}},
    INTERACTIONS: {"response_format": {"type": "text", "mime_type": "application/json"}},
}


@every_wire
@pytest.mark.parametrize("size", [None, 1, 5])
def test_structured_output_is_searched_without_its_escapes(wire, size, cut_every):
    wholes = []

    def set_up(reply):
        reply.text.between("<think>", "</think>", "")
        reply.text.sub(r"\b\w+@b\.co", "[email]", longest=20)
        reply.text.replace({"[name]": 'Bob "B"\n'})
        reply.text.map_whole(lambda text: wholes.append(text) or text)

    cut_every(size or 1)
    for before in ("", " \n", '<think>"So.</think>'):
        said = before + json.dumps({"to": "Mail:\nann@b.co", "who": ["[name]", 1]})
        app = App(wire, said, stream=bool(size), rules=[rule_of(set_up)])
        text = app.ask(("user", "Answer in JSON."), **STRUCTURED[wire]).text
        assert json.loads(text) == {"to": "Mail:\n[email]", "who": ['Bob "B"\n', 1]}
        assert wholes.pop() == text


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
@both_ways
def test_hidden_tools_get_changed_arguments_and_do_not_run_after_an_ending(wire, stream):
    ports = []

    def tide(port: str) -> str:
        """Look up high water."""
        ports.append(port)
        return "06:42"

    def model(request):
        return "At [port]." if request.results else call("tide", port="[port]")

    def set_up(reply):
        reply.text.replace({"[port]": "Oban"})
        reply.arguments.replace({"[port]": "Oban"})

    assert App(wire, model, stream=stream, tools=[tide], rules=[rule_of(set_up)]).ask() == Seen("At Oban.")
    ends = rule_of(lambda reply: reply.on_call(lambda made: reply.end() if made.name == "wipe" else None))
    assert (
        App(wire, [call("tide", port="Ayr"), call("wipe")], stream=stream, tools=[tide], rules=[ends]).ask() == Seen()
    )
    assert ports == ["Oban"]


def test_text_and_arguments_are_held_only_while_they_could_match():
    deltas = [{"role": "assistant", "content": "a t"}, {"content": "i"}, {"content": "n ti"}, {"content": "de"}]
    deltas += calls(opens("a", "look", '{"a":"x t', index=0), piece("i\\u00", index=0), piece('64e"}', index=0))[1:]
    rule = rule_of(lambda reply: [kind.replace({"tide": '"'}) for kind in (reply.text, reply.arguments)])
    client = sdkguard.wrap(openai_client([chat_stream(deltas)]), rules=[rule])
    got = [chunk.choices[0].delta for chunk in send(client, CHAT, spell(CHAT, HI), stream=True)]
    assert [delta.content for delta in got[:4]] == ["a ", "", "tin ", '"']
    assert [delta.tool_calls[0].function.arguments for delta in got[4:7]] == ['{"a":"x ', "", '\\""}']


def test_what_is_held_goes_out_when_a_stream_has_no_finish():
    content = b"".join(chat_stream([{"role": "assistant", "content": "The ti"}]).split(b"\n\n")[0:1]) + b"\n\n"
    client = sdkguard.wrap(openai_client([content]), rules=[quiet_answer])
    events = []
    with pytest.raises(openai.APIConnectionError):
        events += map(dumped, client.chat.completions.create(model="m", messages=spell(CHAT, HI), stream=True))
    assert seen(CHAT, events)[0] == Seen("The ti", finish=None)


def test_a_call_in_fragments_is_changed_whole():
    def chunk(made, **more):
        return {"candidates": [{"content": {"role": "model", "parts": [{"functionCall": made}]}, **more}]}

    def fragment(text):
        return {"partialArgs": [{"jsonPath": "$.of", "stringValue": text, "willContinue": True}], "willContinue": True}

    chunks = [chunk({"name": "look", "willContinue": True}), chunk(fragment("ti")), chunk(fragment("de"))]
    frames = [f"data: {json.dumps(each)}\n\n".encode() for each in [*chunks, chunk({}, finishReason="STOP")]]
    client = sdkguard.wrap(google_client(frames), rules=[rule_of(lambda r: r.arguments.replace({"tide": "wind"}))])
    events = [dumped(each) for each in send(client, GEMINI, spell(GEMINI, HI), stream=True)]
    assert seen(GEMINI, events)[0] == Seen(calls=[["look", {"of": "wind"}]])


def test_a_changed_reply_gets_its_signature_back():
    """The application holds the reply as the rule left it, so that is the one to recognise."""
    provider = Provider(["The tide.", "Yes."])
    client = sdkguard.wrap(provider.google(), rules=[quiet_answer])
    list(begin(client, GEMINI, spell(GEMINI, HI), stream=True, model="gemini-3-pro"))
    send(client, GEMINI, spell(GEMINI, [*HI, ("model", "The TIDE."), ("user", "Sure?")]), model="gemini-3-pro")
    assert provider.requests[1].body["contents"][1]["parts"][0]["thoughtSignature"]


def test_a_responses_stream_says_the_same_in_every_copy():
    app = App(RESPONSES, "The tide.", stream=True, rules=[quiet_answer])
    events = [dumped(each) for each in app.send()]
    assert copies(events) == [("The TIDE.", "", [])] * 4
    assert (numbers := [event["sequence_number"] for event in events]) == sorted(numbers)


def test_bad_rules_are_refused_at_once():
    async def waits(reply): ...

    def unmarked(reply: sdkguard.Reply): ...

    client = Provider().openai()
    with pytest.raises(TypeError, match="waits must be a plain function that edits the reply"):
        sdkguard.reply_rule(waits)
    with pytest.raises(TypeError, match="must take one argument, the reply"):
        sdkguard.reply_rule(lambda: None)
    with pytest.raises(TypeError, match=r"needs the decorator @sdkguard\.reply_rule"):
        sdkguard.wrap(client, rules=[unmarked])
    with pytest.raises(TypeError, match="@required goes above @reply_rule"):
        sdkguard.reply_rule(sdkguard.required(lambda request: None))
    with pytest.raises(ValueError, match="two rules are named 'quiet-answer'"):
        sdkguard.wrap(client, rules=[quiet_answer, quiet_answer])


def test_a_rule_reads_the_request_as_it_was_sent():
    asked = []
    App(CHAT, "So.", rules=[rule_of(lambda reply: asked.append(reply.request.body["messages"]))]).ask(("calls", "c1"))
    assert [message["role"] for message in asked[0]][-1] == "tool"


def test_a_whole_reply_inside_a_stream_passes_the_rules():
    whole = {"object": "chat.completion", "choices": [{"index": 0, "message": {"content": "The tide."}}]}
    client = sdkguard.wrap(openai_client([f"data: {json.dumps(whole)}\n\n".encode()]), rules=[quiet_answer])
    [chunk] = send(client, CHAT, spell(CHAT, HI), stream=True)
    assert chunk.choices[0].message == {"content": "The TIDE."}


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
@pytest.mark.parametrize("ends", [False, True])
def test_text_after_the_finish_reason_passes_the_rules(wire, ends):
    """Baseten sends the finish reason before the answer."""

    def chunk(text, finished=False):
        if wire == CHAT:
            return {"choices": [{"index": 0, "delta": {"content": text}, "finish_reason": "stop" * finished or None}]}
        finish = {"finishReason": "STOP"} if finished else {}
        return {"candidates": [{"content": {"role": "model", "parts": [{"text": text}]}, **finish}]}

    def set_up(reply):
        reply.text.sub("tide", lambda found: (ends and reply.end("length")) or "TIDE", longest=4)

    events = [chunk("So. ", finished=True), chunk("The ti"), chunk("de is in"), chunk(" now, ti")]
    content = [f"data: {json.dumps(event)}\n\n".encode() for event in events]
    client = sdkguard.wrap((openai_client if wire == CHAT else google_client)(content), rules=[rule_of(set_up)])
    got = seen(wire, [dumped(each) for each in send(client, wire, spell(wire, HI), stream=True)])[0]
    assert got.text == ("So. The TIDE" if ends else "So. The TIDE is in now, ti")


def test_a_decorated_rule_can_be_called_and_given_to_on_reply():
    def by_request(request):
        request.on_reply(quiet_answer)

    for rule in (by_request, rule_of(quiet_answer)):
        assert App(CHAT, "The tide.", rules=[rule]).ask() == Seen("The TIDE.")
