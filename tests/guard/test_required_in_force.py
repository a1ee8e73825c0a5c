"""No layer of options, off switch or seam lets a request out without a required rule."""

import asyncio
import dataclasses
import subprocess
import sys

import openai
import pytest
from conversations import (
    CHAT,
    GEMINI,
    INTERACTIONS,
    KEY,
    MODEL,
    RESPONSES,
    WIRES,
    begin,
    connect,
    needs_interactions,
    orphaned,
    send,
    sound,
    spell,
)

import sdkguard
from sdkguard import sdks
from sdkguard.api.own_rules import as_rule
from sdkguard.config import settings
from sdkguard.sdks import patching
from sdkguard.state.effects import Raised
from sdkguard.testing import Provider

every_way = pytest.mark.parametrize(("stream", "aio"), [(False, False), (True, False), (False, True), (True, True)])
ran = []


@pytest.fixture(autouse=True)
def fresh(monkeypatch):
    monkeypatch.setattr(settings, "wrapped_rules", {})
    ran.clear()


def rule(name, *, required=False, repair=None):
    return dataclasses.replace(as_rule(repair or (lambda request: ran.append(name))), name=name, required=required)


MASK, AUDIT, TIDY = rule("mask", required=True), rule("audit", required=True), rule("tidy")


def rules_run(client):
    ran.clear()
    send(client, CHAT, sound(CHAT))
    return ran


def test_inner_rules_replace_only_the_ordinary_ones():
    sdkguard.install(rules=[rule("installed"), AUDIT])
    client = sdkguard.wrap(Provider().openai(), rules=[TIDY, MASK])
    assert rules_run(client) == ["audit", "tidy", "mask"]
    with sdkguard.using(rules=[rule("outer"), rule("block", required=True), MASK]):
        assert rules_run(client) == ["audit", "mask", "outer", "block"]
        with sdkguard.using(rules=[]):
            assert rules_run(client) == ["audit", "mask", "block"]
    assert rules_run(client) == ["audit", "tidy", "mask"]


def test_another_rule_of_the_same_name_does_not_displace_a_required_one():
    client = sdkguard.wrap(Provider().openai(), rules=[MASK])
    with sdkguard.using(rules=[dataclasses.replace(TIDY, name="mask")], disable=["mask"]):
        assert "mask" in rules_run(client)
    with sdkguard.using(rules=[dataclasses.replace(MASK, required=False)]):
        assert rules_run(client) == ["mask"]


def test_disable_can_name_a_wrapped_rule_but_no_typo():
    client = sdkguard.wrap(Provider().openai(), rules=[TIDY])
    with sdkguard.using(disable=["tidy"]):
        assert rules_run(client) == []
    with pytest.raises(ValueError, match=r"unknown rule 'tidi' \(did you mean 'tidy'"):
        sdkguard.using(disable=["tidi"])
    with pytest.raises(ValueError, match="unknown rule 'tidy'"):
        sdkguard.wrap(Provider().openai(), disable=["tidy"])


def test_disabling_a_required_rule_is_an_error_where_that_is_known():
    refused = pytest.raises(ValueError, match="'mask' is a required rule")
    with refused:
        sdkguard.install(rules=[MASK], disable=["mask"])
    with sdkguard.install(rules=[MASK]), refused:
        sdkguard.wrap(Provider().openai(), disable=["mask"])
    sdkguard.wrap(Provider().openai(), rules=[MASK])
    with refused:
        sdkguard.using(disable=["mask"])


def test_disabling_a_required_rule_has_no_effect_elsewhere():
    ordinary = sdkguard.wrap(Provider().openai(), rules=[rule("mask")])
    with sdkguard.using(disable=["mask"]):
        assert rules_run(ordinary) == []
        assert rules_run(sdkguard.wrap(Provider().openai(), rules=[MASK])) == ["mask"]


@pytest.mark.parametrize("wire", WIRES)
def test_the_off_switch_leaves_only_the_required_rules(wire, monkeypatch):
    def tide() -> str:
        """Look up high water."""

    monkeypatch.setenv("SDKGUARD", "off")
    provider = Provider()
    client = sdkguard.wrap(connect(provider, wire), rules=[TIDY, MASK], tools=[tide], max_input_tokens=1)
    with sdkguard.capture() as events, pytest.raises(Exception, match="400"):
        send(client, wire, orphaned(wire))
    assert (set(ran), events, len(provider.requests), "tools" in provider.requests[0].body) == ({"mask"}, [], 1, False)


@pytest.mark.slow
def test_the_off_switch_does_not_keep_the_seams_from_being_patched():
    program = """
import os, sdkguard
from sdkguard.testing import Provider
os.environ["SDKGUARD"] = "off"
client = sdkguard.wrap(Provider().openai(), rules=[sdkguard.required(lambda _: print("ran"))])
client.with_options(timeout=5).responses.create(model="m", input="Hi")
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout == "ran\n"


UNGUARDABLE = {
    "differs from the `stream`": lambda client: begin(client, CHAT, sound(CHAT), extra_body={"stream": True}),
    "is an iterator": lambda client: begin(client, RESPONSES, iter(sound(RESPONSES))),
    "not a dict": lambda client: client.post("/chat/completions", cast_to=object, body=sound(CHAT)),
}


@pytest.mark.parametrize("options", [{"mode": "report"}, {"mode": "raise"}, {"disable": ["non-json-value"]}])
@pytest.mark.parametrize("reason", UNGUARDABLE)
@pytest.mark.parametrize("aio", [False, True])
def test_a_call_that_the_flow_cannot_take_is_not_sent(reason, options, aio):
    provider = Provider()
    client = sdkguard.wrap(provider.openai(aio=aio), rules=[MASK], **options)
    with pytest.raises(sdkguard.InvalidConversation, match=f"required rule 'mask' could not run: .*{reason}") as caught:
        reply = UNGUARDABLE[reason](client)
        asyncio.run(reply)
    assert isinstance(caught.value, openai.BadRequestError)
    assert provider.requests == []


@every_way
@pytest.mark.parametrize("wire", WIRES)
def test_a_call_that_a_seam_cannot_read_is_not_sent(wire, stream, aio, failing_open, monkeypatch):
    for seam in ("openai.seam", "google.seam", "google.interactions"):
        monkeypatch.setattr(f"sdkguard.sdks.{seam}.read_route", None)
    provider = Provider()
    client = sdkguard.wrap(connect(provider, wire, aio=aio), rules=[MASK])
    with pytest.raises(sdkguard.InvalidConversation, match="'mask' could not run: reading the call raised") as caught:
        send(client, wire, sound(wire), stream=stream, aio=aio)
    assert (getattr(caught.value, "status_code", None) or caught.value.code, provider.requests) == (400, [])


@pytest.mark.parametrize("wire", WIRES)
def test_a_required_rule_sees_what_extra_body_adds(wire):
    seen, extra = [], {KEY[wire]: spell(wire, [("user", "A secret.")])}
    watcher = rule("watcher", required=True, repair=lambda request: seen.append(request.body))
    provider = Provider()
    more = {"config": {"http_options": {"extra_body": extra}}} if wire == GEMINI else {"extra_body": extra}
    send(sdkguard.wrap(connect(provider, wire), rules=[watcher]), wire, sound(wire), **more)
    assert seen == [provider.requests[0].body]
    assert "A secret." in str(seen)


@pytest.mark.parametrize("view", ["with_raw_response", "with_streaming_response"])
def test_the_raw_views_of_interactions(view):
    needs_interactions()
    client = sdkguard.wrap(Provider().google(), rules=[MASK])
    reply = getattr(client.interactions, view).create(model=MODEL[INTERACTIONS], input="Hi")
    if view == "with_streaming_response":
        with reply:
            pass
    assert ran == ["mask"]


@pytest.mark.parametrize("way", ["models", "chat"])
@pytest.mark.parametrize("aio", [False, True])
def test_a_stream_that_is_first_read_after_the_guard_was_taken_off(way, aio):
    client = Provider().google()

    def opened(side):
        if way == "chat":
            return side.chats.create(model=MODEL[GEMINI]).send_message_stream("Hi")
        return side.models.generate_content_stream(model=MODEL[GEMINI], contents="Hi")

    async def run():
        with sdkguard.install(rules=[MASK]):
            chunks = await opened(client.aio) if aio else opened(client)
        return [chunk async for chunk in chunks] if aio else list(chunks)

    assert asyncio.run(run())
    assert ran == ["mask"]


@pytest.mark.parametrize("seam", ["openai", "google", "interactions"])
def test_a_seam_that_is_off_refuses_a_required_rule(seam, monkeypatch):
    sdks.status()
    monkeypatch.setitem(patching.status, seam, "it is gone")
    affected, other = (Provider().openai(), Provider().google())[:: 1 if seam == "openai" else -1]
    for way_in in (sdkguard.install, sdkguard.using, lambda **options: sdkguard.wrap(affected, **options)):
        with pytest.raises(RuntimeError, match=f"'mask' cannot run, since sdkguard's {seam} seam is off: it is gone"):
            way_in(rules=[MASK])
    sdkguard.wrap(affected, rules=[TIDY])
    sdkguard.wrap(other, rules=[MASK])


@every_way
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("kind", [ValueError, TypeError, AttributeError])
def test_a_required_rules_error_reaches_the_caller_without_a_retry(kind, wire, stream, aio, monkeypatch):
    def failing(request):
        ran.append("failing")
        raise Raised(error)  # as the flow carries it

    monkeypatch.setattr("sdkguard.sdks.google.curing.cure", lambda call, arguments, error: arguments)
    error, provider = kind("no vault"), Provider()
    client = sdkguard.wrap(connect(provider, wire, aio=aio), rules=[rule("failing", required=True, repair=failing)])
    with pytest.raises(kind) as caught:
        send(client, wire, sound(wire), stream=stream, aio=aio)
    assert (caught.value, ran, provider.requests) == (error, ["failing"], [])
