"""A required rule applies in every mode, and nothing is sent or delivered without it."""

import pytest
from conversations import CHAT, KEY, WIRES, spell
from replies.seen import App

import sdkguard
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.keeper import Keeper
from sdkguard.testing import Provider, call

every_wire = pytest.mark.parametrize("wire", WIRES)
both_ways = pytest.mark.parametrize("stream", [False, True])
every_mode = pytest.mark.parametrize("mode", ["repair", "report", "raise"])
ASKED = ("user", "My word is plover.")


class Blocked(ValueError):
    pass


def block(_):
    raise Blocked("no")


@sdkguard.required
def password(request):
    request.map_text(lambda text: text.replace("plover", "[word]"))


@sdkguard.required
@sdkguard.reply_rule
def password_in_reply(reply):
    reply.text.replace({"plover": "[word]"})


def sent(app):
    return b"".join(request.raw for request in app.provider.requests)


@every_wire
@both_ways
@every_mode
def test_it_applies_in_every_mode(wire, stream, mode):
    app = App(wire, "Yes, plover.", stream=stream, rules=[password, password_in_reply], mode=mode)
    assert app.ask(ASKED).text == "Yes, [word]."
    assert b"[word]" in sent(app) and b"plover" not in sent(app)
    assert [event.rule for event in app.events] == ["password", "password-in-reply"]


@every_wire
def test_under_report_the_other_rules_still_change_nothing(wire):
    def shouting(request):
        request.map_text(str.upper)
        request.on_reply(lambda reply: reply.text.map(str.lower))

    app = App(wire, "Yes.", rules=[password, shouting], mode="report")
    assert app.ask(ASKED).text == "Yes."
    assert b"My word is [word]." in sent(app)


@every_wire
@both_ways
@every_mode
def test_its_exception_reaches_the_caller_and_nothing_is_sent(wire, stream, mode):
    app = App(wire, "Yes.", stream=stream, rules=[sdkguard.required(block)], mode=mode)
    with pytest.raises(Blocked) as caught:
        app.ask(ASKED)
    assert (caught.value.__notes__, sent(app)) == (["sdkguard: raised by the required rule block."], b"")


@every_wire
@both_ways
@pytest.mark.parametrize("aio", [False, True])
def test_so_does_that_of_a_reply_rule_or_an_inverse(wire, stream, aio):
    @sdkguard.required
    def with_inverse(request):
        request.on_reply(lambda reply: reply.text.map(block))

    for rule in (with_inverse, sdkguard.required(sdkguard.reply_rule(lambda reply: reply.on_call(block)))):
        app = App(wire, ["Yes.", call("look")], stream=stream, aio=aio, rules=[rule])
        with pytest.raises(Blocked):
            app.ask(ASKED)
        assert len(app.provider.requests) == 1


def test_a_request_that_cannot_be_read_is_not_sent():
    provider = Provider()
    client = sdkguard.wrap(provider.openai(), rules=[password])
    with pytest.raises(sdkguard.InvalidConversation, match=r"'password' could not run: messages\[0\] is not an"):
        client.chat.completions.create(model="m", messages=["plover"])
    assert provider.requests == []


@both_ways
def test_after_a_bug_of_ours_it_still_applies_or_the_call_fails(stream, failing_open, monkeypatch):
    monkeypatch.setattr("sdkguard.context.fitter.Fitter.fit", block)
    app = App(CHAT, "Yes, plover.", stream=stream, rules=[password, password_in_reply], max_input_tokens=900)
    assert app.ask(ASKED).text == "Yes, [word]."
    for owner, name in ((Keeper, "receive"), (RequestBuilder, "build")):
        monkeypatch.setattr(owner, name, block)
        with pytest.raises(sdkguard.InvalidConversation, match="sdkguard itself failed"):
            app.ask(ASKED)
    assert b"plover" not in sent(app)


def test_a_remembered_call_is_masked_too():
    """The caller has lost a call, so the guard puts back the one that it remembers, after the user's rules."""
    app = App(CHAT, [call("log_in", word="plover").with_options(id="c7")], rules=[password])
    app.ask(ASKED)
    app.ask(ASKED, ("results", ("c7", "done")))
    assert b"log_in" in app.provider.requests[1].raw and b"plover" not in sent(app)


@every_mode
def test_without_a_client(mode, monkeypatch):
    body = {KEY[CHAT]: spell(CHAT, [ASKED])}
    assert sdkguard.repair(body, rules=[password], mode=mode).body["messages"][0]["content"] == "My word is [word]."
    with pytest.raises(Blocked):
        sdkguard.repair(body, rules=[sdkguard.required(block)], mode=mode)
    with pytest.raises(sdkguard.InvalidConversation, match="'password' could not run"):
        sdkguard.repair({"messages": ["plover"]}, rules=[password], mode=mode)
    monkeypatch.setenv("SDKGUARD", "off")
    assert "plover" not in str(sdkguard.repair(body, rules=[password], mode=mode).body)
