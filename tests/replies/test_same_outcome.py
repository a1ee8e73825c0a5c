"""A reply's outcome is the same whole or streamed, wherever it is split, and with each shortcut on or off."""

import itertools
import json
import random
import re

import pytest
from canned import google_client, openai_client
from context.test_echoes import ECHO, frames
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, needs_interactions, send, spell
from fast.wire import recorded
from guard.test_stream_mending import FAULTS, SOUND, chat_stream
from replies.seen import MODEL, App, Seen, copies, dumped, seen

import sdkguard
from sdkguard import wires
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import call, cut_off, stream_error, think


def each_kind(reply):
    return reply.text, reply.reasoning, reply.arguments


@sdkguard.reply_rule
def holds_text(reply):
    for kind in each_kind(reply):
        kind.map_whole(lambda text: text)


@sdkguard.reply_rule
def holds_calls(reply):
    reply.on_call(lambda made: None)


@sdkguard.reply_rule
def changes(reply):
    for kind in each_kind(reply):
        kind.replace({"the": 'T"E\n', "there": "😀", "é": "e"})
        kind.between("((", "))", str.upper)
        kind.sub(r"\b\d\d\b", r"<\g<0>>", longest=3)


def changed(value):
    """What `changes` must come to, worked out on finished texts."""
    if isinstance(value, dict):
        return {changed(key): changed(member) for key, member in value.items()}
    if isinstance(value, list):
        return [changed(member) for member in value]
    if not isinstance(value, str):
        return value
    text = re.sub("there|the|é", lambda found: {"the": 'T"E\n', "there": "😀", "é": "e"}[found[0]], value)
    text = re.sub(r"(?s)\(\((.*?)\)\)", lambda found: found[1].upper(), text)
    return re.sub(r"\b\d\d\b", r"<\g<0>>", text)


def expected(plain, rules):
    if changes not in rules:
        return plain
    calls = [[name, changed(arguments)] for name, arguments in plain.calls]
    return Seen(changed(plain.text), changed(plain.reasoning), calls, plain.finish)


RULES = [[], [holds_text], [holds_calls], [changes], [changes, holds_calls, holds_text]]
TEXT = 'Over there, the café ((at 12 "sharp")) has 123 or 45 \\ 😀 (( th'
ESCAPED = json.dumps({"the": [TEXT, 12, {"a/b": "the"}], "b": ""}).replace("/", "\\/")
SCRIPTS = {
    "text": [TEXT],
    "reasoning": [think(TEXT), TEXT],
    "calls": [think(TEXT), TEXT, call("the_first").with_options(arguments=ESCAPED), call("second", the=TEXT)],
    "cut off": [TEXT, cut_off()],
}


def without_shortcut(patch, wire, shortcut):
    """Switches a shortcut off, and gives the options that do so."""
    if shortcut == "plain text":
        patch.setattr(type(wires.WIRES[wire].replies), "text_reader", lambda self: lambda frame: None)
    if shortcut == "sound history":
        patch.setattr(type(wires.WIRES[wire]), "is_well_formed", lambda self, history: False)
    return {"fast": shortcut != "fast path"}


@pytest.mark.slow
@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize("wire", WIRES)
def test_whole_and_cut_anywhere(wire, script, cut_every):
    plain = App(wire, SCRIPTS[script]).ask()
    for rules in RULES:
        assert App(wire, SCRIPTS[script], rules=rules).ask() == expected(plain, rules)
        for size in (1, 4, 1000):
            cut_every(size)
            events = [dumped(each) for each in App(wire, SCRIPTS[script], stream=True, rules=rules).send()]
            assert seen(wire, events)[0] == expected(plain, rules), (rules, size)
            if wire == RESPONSES:
                assert len(set(map(repr, copies(events)))) == 1, (rules, size)


def fixtures():
    """Streams as bytes: the simulated provider's, and those of the tests of mending and echoes."""
    for wire, (name, script) in itertools.product((CHAT, RESPONSES, GEMINI), SCRIPTS.items()):
        yield pytest.param(wire, script, id=f"{wire}-{name}")
    for wire in (CHAT, RESPONSES, GEMINI):
        yield pytest.param(wire, [TEXT, stream_error()], id=f"{wire}-error")
        yield pytest.param(wire, b"".join(frames(wire, re.findall("..?", ECHO))), id=f"{wire}-echo")
    for name, content in {"sound": chat_stream(SOUND), **FAULTS}.items():
        yield pytest.param(CHAT, content, id=name)
    texts = [
        {"content": "a"},
        {"content": "b"},
        {"content": "c", "extra_content": {"google": {"thought_signature": "c2ln"}}},
    ]
    yield pytest.param(CHAT, chat_stream([*texts, {"content": "d", "role": "assistant"}], finish="stop"), id="signed")


def outcome(wire, chunks, **options):
    """All that a stream comes to: the caller's chunks, its error, the events, and what is remembered."""
    store, got = MemoryStore(), []
    client = sdkguard.wrap((google_client if wire == GEMINI else openai_client)(chunks), store=store, **options)
    with sdkguard.capture() as events:
        try:
            got = [dumped(each) for each in send(client, wire, spell(wire, [("user", "Hi.")]), stream=True)]
        except Exception as error:
            got = [str(error)]
    records = sorted(re.sub(rb'"crc":\d+|"since":[\d.]+', b"", value) for value in store.get(list(store._entries)))
    return re.sub(r"call_[0-9a-f]{24}", "", repr((got, list(map(str, events)), records)))


def assert_same_everywhere(wire, content, setups):
    chance = random.Random(len(content))
    for options in setups:
        first = outcome(wire, re.split(rb"(?<=\n\n)", content), **options)
        edges = sorted({0, *chance.choices(range(len(content)), k=12)})
        pieces = [content[a:b] for a, b in zip(edges, [*edges[1:], None], strict=True)]
        assert outcome(wire, pieces, **options) == first
        for shortcut in ("plain text", "sound history", "fast path"):
            with pytest.MonkeyPatch.context() as patch:
                assert outcome(wire, [content], **options, **without_shortcut(patch, wire, shortcut)) == first, shortcut


def stream_of(wire, script):
    app = App(wire, script, stream=True)
    with pytest.raises(Exception, match="Simulated") if stream_error() in script else sdkguard.capture():
        app.send()
    return app.provider.requests[0].response


@pytest.mark.slow
@pytest.mark.parametrize(("wire", "content"), list(fixtures()))
def test_bytes_split_anywhere_and_each_shortcut_off(wire, content):
    content = content if isinstance(content, bytes) else stream_of(wire, content)
    setups = [{}, {"rules": [holds_calls]}, {"rules": [changes], "mode": "report"}, {"compress": True}]
    assert_same_everywhere(wire, content, setups)


@pytest.mark.slow
@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_recorded_streams(wire, shared):
    """Rules that hold everything and change nothing leave a real stream's outcome as it was."""
    exchanges = [each for each in recorded(shared, wire, 12) if each["stream"] and each["status"] == 200]
    exchanges = [each for each in exchanges if len(each["response"]) < 20_000]
    assert len(exchanges) > 10
    for exchange in exchanges:
        content = exchange["response"].encode()
        assert_same_everywhere(wire, content, [{}])
        outcomes = []
        for rules in ([], [holds_text], [holds_calls]):
            client = sdkguard.wrap((google_client if wire == GEMINI else openai_client)([content]), rules=rules)
            try:
                events = [dumped(each) for each in send(client, wire, spell(wire, [("user", "Hi.")]), stream=True)]
                outcomes.append(copies(events) if wire == RESPONSES else seen(wire, events))
            except Exception as error:
                outcomes.append(repr(error))
        assert outcomes == outcomes[:1] * 3, exchange["id"]


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, INTERACTIONS])
def test_a_stream_that_no_rule_changes_keeps_its_bytes(wire):
    @sdkguard.reply_rule
    def finds_nothing(reply):
        for kind in each_kind(reply):
            kind.replace({"§§": ""})

    app = App(wire, SCRIPTS["calls"], rules=[finds_nothing])
    if wire == INTERACTIONS:
        needs_interactions()
    resource = getattr(app.client, "chat" if wire == CHAT else "responses" if wire == RESPONSES else "interactions")
    resource = resource.completions if wire == CHAT else resource
    history = {KEY[wire]: spell(wire, [("user", "Hi.")])}
    with resource.with_streaming_response.create(model=MODEL[wire], stream=True, **history) as response:
        content = response.read()
    arguments = re.compile(rb'"(arguments|delta)": ?"(\\.|[^"\\])*"')  # an escape is not passed on in halves
    assert arguments.sub(b"", content) == arguments.sub(b"", app.provider.requests[0].response)
    assert app.events == []
