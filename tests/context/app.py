"""An application that keeps its whole history, and what its model gets to see."""

from itertools import pairwise

from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, connect, send, spell, text_of

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call

THINKING = {CHAT: "gpt-5", RESPONSES: "gpt-5"} | dict.fromkeys((GEMINI, INTERACTIONS), "gemini-3-flash-preview")
GAP = "[Earlier messages were left out to fit the context window.]"
TASK = "Survey the berths."


def prose(label, times=20):
    """About three tokens for each of `times`."""
    return f"{label}: " + "deep and wide " * times


def talk(count, name="topic", start=0):
    """`count` exchanges of about 130 tokens."""
    pairs = ((("user", prose(f"{name} {n}?")), ("model", prose(f"{name} {n}!"))) for n in range(start, start + count))
    return [turn for pair in pairs for turn in pair]


def work(count, name="berth", start=0, times=20):
    """`count` tool steps, by default of about 70 tokens."""
    numbers = range(start, start + count)
    return [
        turn
        for n in numbers
        for turn in (("calls", f"{name}{n}"), ("results", (f"{name}{n}", prose(f"{name} {n}", times))))
    ]


def capped(wire, cap):
    return {
        CHAT: {"max_tokens": cap},
        RESPONSES: {"max_output_tokens": cap},
        GEMINI: {"config": {"max_output_tokens": cap}},
        INTERACTIONS: {"generation_config": {"max_output_tokens": cap}},
    }[wire]


def looks(request):
    return call("look")


class App:
    def __init__(self, wire, turns=(), *, model=lambda request: "ok", window=2000, like=None, **options):
        self.wire, self.model, self.history = wire, model, spell(wire, turns)
        self.seen = []  # the accepted requests
        self.events = []
        self.provider = Provider(self._answer, window=window, like=like)
        self.client = connect(self.provider, wire)
        self.guard(**options)

    def guard(self, **options):
        sdkguard.wrap(self.client, **{"store": MemoryStore(), "on_event": self.events.append, **options})

    def _answer(self, request):
        self.seen.append(request)
        return self.model(request)

    def add(self, *turns):
        self.history += spell(self.wire, turns)

    def send(self, turns=None, **more):
        """The reply's text. The history, or `turns` in its place, is left as it is."""
        history = self.history if turns is None else spell(self.wire, turns)
        return text_of(self.wire, send(self.client, self.wire, history, **more))

    def ask(self, question=None, *, result=None, **more):
        """Keeps the reply, and answers its call with `result`."""
        if question:
            self.add(("user", question))
        reply = send(self.client, self.wire, self.history, **more)
        items, call_id = _stored(self.wire, reply)
        self.history += items
        if result is None:
            return text_of(self.wire, reply)
        self.add(("results", (call_id, result)))
        return None

    def run(self, rounds, start=0, **more):
        for number in range(start, start + rounds):
            self.ask(result=prose(f"berth {number}"), **more)

    @property
    def view(self):
        """All that the model could read in the latest request."""
        return "\n".join([*self.seen[-1].texts, *(result.text for result in self.seen[-1].results)])

    @property
    def sent(self):
        return self.provider.requests[-1].body[KEY[self.wire]]

    @property
    def refusals(self):
        return [exchange.rule for exchange in self.provider.requests if exchange.refusal]

    def breaks(self, since=0):
        """How many requests did not begin with the whole of the one before."""
        return sum(b.history[: len(a.history)] != a.history for a, b in pairwise(self.seen[since:]))


def _stored(wire, reply):
    if wire == CHAT:
        message = reply.choices[0].message
        return [message.model_dump(exclude_none=True)], message.tool_calls and message.tool_calls[0].id
    if wire == GEMINI:
        return [reply.candidates[0].content], reply.function_calls and reply.function_calls[0].id
    items = [item.model_dump(exclude_none=True) for item in (reply.output if wire == RESPONSES else reply.steps)]
    return items, items[-1].get("call_id" if wire == RESPONSES else "id")
