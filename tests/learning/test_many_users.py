"""Many conversations on one key, with random refusals, routes and passing faults: each one's trouble stays its own."""

import contextlib
import json
import random
from dataclasses import dataclass, field

import openai
import pytest
from context.app import prose
from conversations import CHAT, INTERACTIONS, RESPONSES, WIRES, needs_interactions, send, spell
from google.genai import errors
from rules.builders import asks, encoded, image, png

import sdkguard
from sdkguard.testing import Provider, call, error
from sdkguard.wires.signatures import normal

SMALL_WINDOW = 700
PASTED = "Why: This model's maximum context length is 300 tokens. However, your messages resulted in 900 tokens?"
FAULTS = [
    "This model's maximum context length is 500 tokens. However, your messages resulted in 900 tokens.",
    "Your input exceeds the context window of this model.",
    "image input is not supported",
    "Could not process image",
    "This model does not take tools.",
    "Corrupted thought signature.",
    "Something went wrong.",
]
PASSING = [
    *(error(status, text) for status in (500, 503) for text in FAULTS),
    error(400, "Failed to call a function.", code="tool_use_failed"),
    error(500, f"Invalid value: {PASTED!r}"),
]


@dataclass
class Conversation:
    name: str
    story: int  # conversations with one story say the very same words
    scope: str | None
    client: object
    history: list
    texts: list
    was_refused: bool = False
    issued: list = field(default_factory=list)


class World:
    def __init__(self, wire, seed):
        self.wire, self.chance, self.provider = wire, random.Random(seed), Provider(self.answer)
        self.parameters = (
            {"model": "gpt-5", "store": False} if wire == RESPONSES else {"model": "gemini-3-flash-preview"}
        )
        self.speaker = None
        # Tenant, scope and story. No two agree in all three, or nothing could tell them apart.
        people = [(tenant, scope, story) for tenant in "ab" for scope in (None, "x") for story in range(3)]
        self.conversations = [self.begin(*each) for each in self.chance.sample(people, 8)]

    def begin(self, tenant, scope, story):
        headers = {"x-gateway-key": tenant, "x-upstream": self.chance.choice(["small", "large", "large"])}
        if self.wire in (CHAT, RESPONSES):
            client = self.provider.openai("google" if self.wire == CHAT else None, default_headers=headers)
        else:
            client = self.provider.google(headers=headers, retry_options={"attempts": 1})
        sdkguard.wrap(client, scope=scope, tools=[self.whoami])
        texts = ["Hello.", PASTED, f"This is story {story}."]
        opening = asks(self.wire, texts[0], image(self.wire, png("chart")))
        history = [opening, *spell(self.wire, [("model", texts[1]), ("user", texts[2])])]
        return Conversation(f"<{tenant} {scope} {story}>", story, scope, client, history, texts)

    def whoami(self) -> str:
        """Says who is asking."""
        return self.speaker.name

    def answer(self, request):
        roll = self.chance.random()
        is_small = self.provider.requests[-1].headers["x-upstream"] == "small"
        if roll < 0.15:
            return self.chance.choice(PASSING)
        if (is_small and request.input_tokens > SMALL_WINDOW) or roll < 0.19:
            self.speaker.was_refused = True
            return error(400, self.chance.choice(FAULTS if roll < 0.19 else FAULTS[:2]))
        return call("whoami") if roll > 0.85 and "whoami" in request.tools else call("look")

    def turn(self, speaker):
        """The application drops all that a reply carries. Returns the requests, and how many must be whole."""
        self.speaker, start, was_refused = speaker, len(self.provider.requests), speaker.was_refused
        stream = self.chance.random() < 0.3
        with contextlib.suppress(*self.errors()):
            send(speaker.client, self.wire, speaker.history, stream=stream, **self.parameters)
            number = len(speaker.texts)
            speaker.texts.append(prose(f"story {speaker.story} step {number}", 40).strip())
            speaker.history += spell(
                self.wire, [("calls", f"c{number}"), ("results", (f"c{number}", speaker.texts[-1]))]
            )
        requests = self.provider.requests[start:]
        speaker.issued += [normal(signature) for each in requests for signature in each.signatures]
        before_trouble = next((at + 1 for at, each in enumerate(requests) if each.refusal), len(requests))
        return requests, 0 if was_refused else before_trouble

    def errors(self):
        if self.wire == INTERACTIONS:
            from google.genai._gaos.lib.compat_errors import APIError

            return (APIError,)
        return openai.APIError, errors.APIError


@pytest.mark.slow
@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("seed", range(4))
def test_an_unrefused_conversation_loses_nothing_and_none_gets_anothers_state(wire, seed):
    if wire == INTERACTIONS:
        needs_interactions()
    world, whole, restored, cut = World(wire, seed), 0, 0, 0
    for _ in range(60):
        speaker = world.chance.choice(world.conversations)
        texts, own = list(speaker.texts), list(speaker.issued)
        requests, must_be_whole = world.turn(speaker)
        for at, request in enumerate(requests):
            sent = json.dumps(request.body)
            spelled_alike = normal(sent)
            for other in world.conversations:
                if other is not speaker:
                    assert other.name not in sent
                    assert not any(signature in spelled_alike for signature in other.issued)
            restored += any(signature in spelled_alike for signature in own)
            lost = [text for text in (*texts, encoded(png("chart"))) if text not in sent]
            cut += bool(lost)
            if at < must_be_whole:
                whole += any(each.was_refused for each in world.conversations)
                assert lost == []
                assert "whoami" in json.dumps(request.body.get("tools")) or wire == INTERACTIONS
    assert min(whole, restored, cut) > 0, "this seed does not exercise the guard"
