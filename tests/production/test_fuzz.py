"""Seeded damage to requests, replies, streams and error bodies. A bug of ours would raise here.

SDKGUARD_FUZZ=100 makes each run a hundred times as long.
"""

import contextlib
import copy
import json
import os
import random

import pytest
from conversations import CHAT, GEMINI, HOST, INTERACTIONS, KEY, RESPONSES, WIRES, connect, send, sound, spell

import sdkguard
from sdkguard.api.checks import checked
from sdkguard.config.options import Options
from sdkguard.events.reporter import Reporter
from sdkguard.flow.call import ApiCall
from sdkguard.flow.guard import guarded
from sdkguard.rules import RULES
from sdkguard.rules.overflow import read_overflow
from sdkguard.rules.refusal import read_refusal
from sdkguard.state.effects import Raised
from sdkguard.state.route import Route
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call, think
from sdkguard.wires import WIRES as BY_NAME
from sdkguard.wires import sse

ROUNDS = 300 * int(os.environ.get("SDKGUARD_FUZZ", "1"))
MODEL = {CHAT: "gemini-3-pro", RESPONSES: "gpt-5", GEMINI: "gemini-3-pro", INTERACTIONS: "gemini-3-pro"}
ODD = (None, True, 0, -1, 2**70, 1.5, "", " ", "x", "{", "\ud800", "user", [], [None], [[]], [{}], {}, {"type": []})


def places(value):
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(member, dict | list):
            yield from places(member)


def mutated(value, rng):
    """A copy in which a few members are gone, doubled, of another type, or taken from elsewhere in it."""
    value = copy.deepcopy(value)
    for _ in range(rng.randint(1, 3)):
        if not (found := list(places(value))):
            break
        (holder, key), (other, other_key), roll = rng.choice(found), rng.choice(found), rng.random()
        if roll < 0.25:
            del holder[key]
        elif roll < 0.35 and isinstance(holder, list):
            holder.insert(key, copy.deepcopy(holder[key]))
        else:
            holder[key] = copy.deepcopy(other[other_key] if roll < 0.5 else rng.choice(ODD))
    return value


def tide(port: str) -> str:
    """Look up high water."""
    return "06:42"


def exchange(wire, stream):
    """A request with tools and an image, and a reply with reasoning, text and two calls."""
    provider = Provider([[think("Hm."), "One moment.", call("tide", port="Oban"), call("look", berth=[1])]])
    client = provider.openai("google") if wire == CHAT else connect(provider, wire)
    send(client, wire, sound(wire)[:1], stream=stream, model=MODEL[wire])
    return provider.requests[0].response


def rich_body(wire):
    schema = {"type": "object", "properties": {"berth": {"type": "array", "items": {"$ref": "#/$defs/n"}}}}
    look = {"name": "look", "description": "Look.", "parameters": schema | {"$defs": {"n": {"type": "integer"}}}}
    url, text = "data:image/png;base64,AAAA", {"text": "And this?"}
    asked, tool = {
        CHAT: (
            {"role": "user", "content": [{"type": "text", **text}, {"type": "image_url", "image_url": {"url": url}}]},
            {"type": "function", "function": look},
        ),
        RESPONSES: (
            {"role": "user", "content": [{"type": "input_text", **text}, {"type": "input_image", "image_url": url}]},
            {"type": "function", **look},
        ),
        GEMINI: (
            {"role": "user", "parts": [text, {"inlineData": {"mimeType": "image/png", "data": "AAAA"}}]},
            {"functionDeclarations": [look]},
        ),
        INTERACTIONS: (
            {"type": "user_input", "content": [{"type": "image", "mime_type": "image/png", "data": "AAAA"}]},
            {"type": "function", **look},
        ),
    }[wire]
    reply = BY_NAME[wire].replies.items(json.loads(exchange(wire, False)))
    history = [asked, *reply, *sound(wire), *spell(wire, [("model", "Six. " * 200)]), asked, *sound(wire)[1:]]
    return {"model": MODEL[wire], KEY[wire]: history, "tools": [tool], "temperature": 0.5}


class Refused(Exception):
    pass


class Host:
    """Stands for an SDK and its host, so that the flow also meets what an SDK's own validation would stop."""

    def __init__(self, *replies):
        self.replies, self.sent, self._frames = replies, 0, iter(())

    def send(self, body, attempt, timeout):
        reply, self.sent = self.replies[min(self.sent, len(self.replies) - 1)], self.sent + 1
        if isinstance(reply, Exception):
            raise reply
        if isinstance(reply, list):
            self._frames = iter(reply)
            return None
        return reply

    def read(self):
        return next(([frame] for frame in self._frames), None)

    def close(self):
        self._frames = iter(())

    def perform(self, function):
        return function()

    def refusal(self, error):
        return read_refusal(400, error.args[0])

    def failed(self, status, error):
        return Refused(error)

    def cut_off(self):
        return ConnectionError()

    def back_off(self, status):
        return 0.0 if self.sent == 1 else None

    def run(self, wire, body, stream=False, **options):
        chosen = Options(**checked({"store": MemoryStore(), **options}))
        flow = guarded(
            ApiCall(Route(BY_NAME[wire], HOST[GEMINI], MODEL[wire]), chosen, body, Reporter("", body, None), stream),
            self,
        )
        with contextlib.suppress(StopIteration, Raised):
            effect = next(flow)
            while True:
                try:
                    outcome = json.dumps(effect, default=len) if isinstance(effect, list) else effect(self)
                except Refused as refused:
                    effect = flow.throw(Raised(refused))
                else:
                    effect = flow.send(outcome)
        assert self.sent <= 1 + 6 + 8


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
def test_damaged_requests_under_every_refusal(wire):
    rng, body, reply = random.Random(wire), rich_body(wire), exchange(wire, False)
    wordings = [each for rule in RULES if wire in rule.wires for each in rule.errors]
    words = ("temperature", "look", "0", "1", "name", "content", "tools[0]", "$ref", "c1", "100")
    setups = ({}, {"degrade": True}, {"unpaired": "drop"}, {"max_input_tokens": 300}, {"compress": True})
    for _ in range(ROUNDS):
        damaged = mutated(body, rng)
        before = json.dumps(damaged)
        said = "\n".join(each.replace("{}", rng.choice(words)) for each in rng.sample(wordings, min(8, len(wordings))))
        Host(Refused(said), reply).run(wire, damaged, **rng.choice(setups))
        assert json.dumps(damaged) == before


@sdkguard.reply_rule
def changes_text(reply):
    for kind in (reply.text, reply.reasoning, reply.arguments):
        kind.replace({"Oban": "Ayr", "m.": "m!"})


@sdkguard.reply_rule
def changes_calls(reply):
    reply.on_call(lambda made: reply.end() if made.name == "look" else setattr(made, "arguments", "{}"))


@sdkguard.reply_rule
def ends_early(reply):
    reply.text.sub("mom", lambda found: reply.end("length") or "", longest=3)


REPLY_RULES = [changes_text, changes_calls, ends_early, sdkguard.reply_rule(lambda reply: None)]


@pytest.mark.slow
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("wire", WIRES)
def test_damaged_replies(wire, stream):
    rng, reply, body = random.Random(wire), exchange(wire, stream), {KEY[wire]: sound(wire)}
    events = [event for frame in sse.Splitter().feed(reply) if (event := sse.parse(frame))] or json.loads(reply)
    for _ in range(ROUNDS):
        damaged = mutated(events, rng)
        if not stream:
            damaged = json.dumps(damaged)
        elif wire != GEMINI:  # google-genai hands over parsed chunks
            damaged = [b"data: %s\n\n" % json.dumps(event).encode() for event in damaged]
        Host(damaged).run(wire, body, stream, **rng.choice(({}, {"tools": [tide]}, {"compress": True})))
        Host(damaged).run(wire, body, stream, rules=rng.sample(REPLY_RULES, 2), **rng.choice(({}, {"tools": [tide]})))


def test_any_bytes_are_cut_into_frames_that_add_up_to_them():
    rng = random.Random(1)
    pieces = (
        b"\n",
        b"\r",
        b"\n\n",
        b"data:",
        b" ",
        b"{",
        b"}",
        b'"',
        b"[DONE]",
        b":",
        b"\xef\xbb\xbf",
        b"\xff",
        b"[" * 2000,
    )
    for _ in range(ROUNDS * 5):
        chunks = [b"".join(rng.choices(pieces, k=rng.randint(0, 6))) for _ in range(rng.randint(1, 8))]
        splitter = sse.Splitter()
        frames = [frame for chunk in chunks for frame in splitter.feed(chunk)] + splitter.flush()
        assert b"".join(frames) == b"".join(chunks)
        assert all(isinstance(sse.parse(frame), dict | None) for frame in frames)


@pytest.mark.slow
def test_damaged_and_huge_error_bodies():
    rng = random.Random(1)
    inner = {"error": {"code": 400, "message": "maximum context length is 8192 tokens", "n_ctx": 8192, "loc": ["a", 1]}}
    body = [{"error": {"message": "Provider returned error", "metadata": {"raw": json.dumps(inner)}, **inner}}]
    huge = ["9" * 10**6, "[" * 10**6, "context length " * 10**5, " " * 10**6, [["x"] * 1000] * 1000]
    for damaged in [*(mutated(body, rng) for _ in range(ROUNDS * 5)), *huge]:
        refusal = read_refusal(400, damaged)
        assert len(refusal.text) <= 8000
        read_overflow(refusal)
