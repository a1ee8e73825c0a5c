"""A small application on a real client. It keeps its history as JSON, built only from what the SDK gave it."""

import asyncio
import base64
import json
import sys
from typing import NamedTuple

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, begin, needs_interactions, spell
from google import genai

import sdkguard
from sdkguard.testing import Provider
from sdkguard.wires.signatures import PLACEHOLDER, normal

G3 = "gemini-3-flash-preview"


class Target(NamedTuple):
    wire: str
    host: str
    model: str

    @property
    def is_googles(self):
        return self.wire in (GEMINI, INTERACTIONS)

    def client(self, provider, *, aio=False, **more):
        if self.wire == INTERACTIONS:
            needs_interactions()
            more = {"retry_options": {"attempts": 1}, **more}  # this client alone retries by default
        if self.is_googles:
            client = provider.google(vertex=self.host == "vertex", **more)
            if self.wire == INTERACTIONS and genai.__version__.startswith("2."):  # which retries by default
                for each in (client, client.aio):
                    each.interactions.sdk_configuration.retry_config.max_retries = 0
            return client
        return provider.openai(self.host, aio=aio, **more)


NATIVE, VERTEX = Target(GEMINI, "google", G3), Target(GEMINI, "vertex", G3)
COMPATIBLE, OPENROUTER = Target(CHAT, "google", G3), Target(CHAT, "openrouter", f"google/{G3}")
GPT, REASONER = Target(CHAT, "openai", "gpt-4o"), Target(RESPONSES, "openai", "gpt-5")
DEEPSEEK = Target(CHAT, "deepseek", "deepseek-v4-flash")
STEPS = Target(INTERACTIONS, "google", G3)
WIRES, SIGNING = (GPT, REASONER, NATIVE, STEPS), (NATIVE, VERTEX, COMPATIBLE, OPENROUTER, STEPS)


def errors_of(target):
    """The module of the exceptions, for the wires on which they have openai's names."""
    return sys.modules["google.genai._gaos.lib.compat_errors"] if target.wire == INTERACTIONS else openai


def each(*targets):
    return pytest.mark.parametrize("target", targets, ids=lambda target: f"{target.wire}@{target.host}")


whole_and_streamed = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])
sync_and_async = pytest.mark.parametrize("aio", [False, True], ids=["sync", "async"])


class Seen(NamedTuple):
    """A call, as the application or the host finds it in a history."""

    id: str | None
    name: str
    args: dict
    signature: str | None


class Reply(NamedTuple):
    text: str
    calls: list[Seen]
    finish: str | None
    usage: tuple[int, int, int] | None  # input, output and total
    items: list[dict]
    chunks: list[dict]  # everything that the SDK handed over
    id: str | None


def dump(model):
    return model.model_dump(mode="json", exclude_none=True, by_alias=True, warnings=False)


def calls_in(wire, items):
    if wire == INTERACTIONS:  # a call's signature is that of the thought just before it, or before its text
        calls, signature = [], None
        for step in items:
            if step["type"] == "function_call":
                calls.append(Seen(step["id"], step["name"], step["arguments"], _spelled(signature)))
            if step["type"] != "model_output":
                signature = step.get("signature")
        return calls
    if wire == RESPONSES:
        calls = [item for item in items if item.get("type") == "function_call"]
        return [Seen(call["call_id"], call["name"], json.loads(call["arguments"]), None) for call in calls]
    if wire == GEMINI:
        parts = [(p["functionCall"], p) for item in items for p in item["parts"] if "functionCall" in p]
        return [Seen(c.get("id"), c["name"], c.get("args", {}), _spelled(p.get("thoughtSignature"))) for c, p in parts]
    return [
        Seen(call["id"], call["function"]["name"], json.loads(call["function"]["arguments"]), _signature(item, call))
        for item in items
        for call in item.get("tool_calls") or ()
    ]


def _signature(message, call):
    sealed = (d.get("data") for d in message.get("reasoning_details", ()) if d.get("id") == call["id"])
    return _spelled(call.get("extra_content", {}).get("google", {}).get("thought_signature") or next(sealed, None))


def _spelled(signature):
    if signature in (PLACEHOLDER, base64.b64encode(PLACEHOLDER.encode()).decode()):
        return PLACEHOLDER
    return signature and normal(signature)


def without_keys(value, keys):
    if isinstance(value, dict):
        return {key: without_keys(member, keys) for key, member in value.items() if key not in keys}
    return [without_keys(member, keys) for member in value] if isinstance(value, list) else value


class App:
    """`script` is a provider or its script. With `guard=None` the client is bare; otherwise those are its options."""

    def __init__(self, target, script, *, stream=False, aio=False, api_key=None, guard=(), **params):
        self.target, self.wire, self.stream, self.aio, self.params = target, target.wire, stream, aio, params
        self.provider = script if isinstance(script, Provider) else Provider(script)
        self.history, self.events, self.heard = [], [], []
        self.connect(guard, api_key)

    def connect(self, guard=(), api_key=None):
        self.client = self.target.client(self.provider, aio=self.aio, api_key=api_key)
        if guard is not None:
            sdkguard.wrap(self.client, **dict(guard))
        return self

    def say(self, text):
        self.history += spell(self.wire, [("user", text)])
        return self.ask()

    def answer(self, calls, text="found"):
        self.add_results(calls, text)
        return self.ask()

    def add_results(self, calls, text="found"):
        if self.wire == GEMINI:
            results = [{"name": c.name, "response": {"output": text}} | ({"id": c.id} if c.id else {}) for c in calls]
            self.history.append({"role": "user", "parts": [{"functionResponse": result} for result in results]})
        elif self.wire == INTERACTIONS:
            self.history += [
                {"type": "function_result", "call_id": c.id, "name": c.name, "result": text} for c in calls
            ]
        else:
            self.history += spell(self.wire, [("results", *((call.id, text) for call in calls))])

    def forget(self, *more):
        """What storing only roles, text, ids and arguments does to a history."""
        keys = {"thoughtSignature", "extra_content", "reasoning_details", "reasoning_content", *more}
        keys |= {"id", "status"} if self.wire == RESPONSES else set()
        self.history = without_keys([i for i in self.history if i.get("type") not in ("reasoning", "thought")], keys)

    def ask(self):
        before = json.dumps(self.history)
        with sdkguard.capture() as self.events:
            got = asyncio.run(self.get_async()) if self.aio else self._get()
        assert json.dumps(self.history) == before
        readers = {CHAT: self._chat, RESPONSES: self._responses, GEMINI: self._gemini, INTERACTIONS: self._interactions}
        reply = readers[self.wire](got)
        self.history += reply.items
        return reply

    def begin(self):
        params = self.params
        if self.stream and self.wire == CHAT:
            params = {"stream_options": {"include_usage": True}, **params}
        model = self.target.model
        return begin(self.client, self.wire, self.history, stream=self.stream, aio=self.aio, model=model, **params)

    def _get(self):
        self.heard = []
        for each in self.begin() if self.stream else [self.begin()]:
            self.heard.append(dump(each))
        return self.heard

    async def get_async(self):
        self.heard, got = [], await self.begin()
        if not self.stream:
            return [dump(got)]
        async for each in got:
            self.heard.append(dump(each))
        return self.heard

    def _chat(self, chunks):
        choices = [chunk["choices"][0] for chunk in chunks if chunk["choices"]]
        message = _accumulated(choice["delta"] for choice in choices) if self.stream else choices[0]["message"]
        finishes = [choice["finish_reason"] for choice in choices if "finish_reason" in choice]
        assert len(finishes) <= 1
        usage = chunks[-1].get("usage")
        usage = usage and (usage["prompt_tokens"], usage["completion_tokens"], usage["total_tokens"])
        [id] = {chunk["id"] for chunk in chunks if chunk["id"]}
        calls, finish = calls_in(CHAT, [message]), next(iter(finishes), None)
        return Reply(message.get("content") or "", calls, finish, usage, [message], chunks, id)

    def _responses(self, chunks):
        response = chunks[-1].get("response", {}) if self.stream else chunks[0]
        items = response.get("output", [])
        if self.stream:
            assert [event["sequence_number"] for event in chunks] == list(range(len(chunks)))
            items = [event["item"] for event in chunks if event["type"] == "response.output_item.done"]
        text = "".join(part["text"] for item in items for part in item.get("content", ()))
        usage = response.get("usage")
        usage = usage and (usage["input_tokens"], usage["output_tokens"], usage["total_tokens"])
        return Reply(text, calls_in(RESPONSES, items), response.get("status"), usage, items, chunks, response.get("id"))

    def _gemini(self, chunks):
        candidates = [chunk["candidates"][0] for chunk in chunks]
        parts = [part for candidate in candidates for part in candidate["content"]["parts"]]
        items = [{"role": "model", "parts": [part for part in parts if part != {"text": ""}] or parts}]
        assert not any("finishReason" in candidate for candidate in candidates[:-1])
        usage = chunks[-1]["usageMetadata"]
        usage = usage["promptTokenCount"], usage.get("candidatesTokenCount", 0), usage["totalTokenCount"]
        text = "".join(part.get("text", "") for part in parts if not part.get("thought"))
        return Reply(text, calls_in(GEMINI, items), candidates[-1].get("finishReason"), usage, items, chunks, None)

    def _interactions(self, chunks):
        interaction = chunks[-1].get("interaction", {}) if self.stream else chunks[0]
        steps = steps_of(chunks) if self.stream else interaction.get("steps", [])
        text = "".join(block.get("text", "") for step in steps for block in step.get("content", ()))
        assert self.stream or text.endswith(interaction.get("output_text", ""))
        usage = interaction.get("usage")
        usage = usage and (usage["total_input_tokens"], usage["total_output_tokens"], usage["total_tokens"])
        calls = calls_in(INTERACTIONS, steps)
        return Reply(text, calls, interaction.get("status"), usage, steps, chunks, interaction.get("id"))

    @property
    def heard_text(self):
        """The text of the latest stream, as far as it came."""
        if self.wire == INTERACTIONS:
            return "".join(event.get("delta", {}).get("text", "") for event in self.heard)
        if self.wire == RESPONSES:
            return "".join(event["delta"] for event in self.heard if event["type"] == "response.output_text.delta")
        if self.wire == CHAT:
            return "".join(choice["delta"].get("content", "") for chunk in self.heard for choice in chunk["choices"])
        return "".join(p.get("text", "") for chunk in self.heard for p in chunk["candidates"][0]["content"]["parts"])

    @property
    def issued(self):
        return [normal(signature) for exchange in self.provider.requests for signature in exchange.signatures]

    def sent(self, request=-1):
        """The history that the host got."""
        return self.provider.requests[request].body[KEY[self.wire]]

    def sent_calls(self, request=-1):
        return calls_in(self.wire, self.sent(request))

    def sent_signatures(self, request=-1):
        return [call.signature for call in self.sent_calls(request)]

    def sent_results(self, request=-1):
        items = self.sent(request)
        if self.wire == GEMINI:
            results = [p["functionResponse"] for item in items for p in item["parts"] if "functionResponse" in p]
            return [next(iter(result["response"].values())) for result in results]
        if self.wire == INTERACTIONS:
            return [item["result"] for item in items if item["type"] == "function_result"]
        if self.wire == RESPONSES:
            return [item["output"] for item in items if item.get("type") == "function_call_output"]
        return [item["content"] for item in items if item["role"] == "tool"]

    @property
    def refusals(self):
        return [exchange.rule for exchange in self.provider.requests if exchange.refusal]

    def messages(self, rule):
        return [event.message for event in self.events if event.rule == rule]


def steps_of(events):
    """Also checks that each interaction opens once and ends once, and numbers its steps without gaps."""
    steps, hop, is_open = [], [], False
    for event in events:
        kind, delta = event["event_type"], event.get("delta", {})
        assert is_open != (kind == "interaction.created")
        if kind == "interaction.created":
            hop, is_open = [], True
        elif kind == "interaction.completed":
            is_open = False
            assert event is events[-1] or event["interaction"]["status"] == "requires_continuation"
        elif kind == "step.start":
            assert event["index"] == len(hop)
            hop.append({**event["step"], **({"arguments": ""} if event["step"].get("arguments") == {} else {})})
            steps.append(hop[-1])
        elif delta.get("type") in ("text", "thought_summary"):
            blocks = hop[event["index"]].setdefault("content" if "text" in delta else "summary", [{"type": "text"}])
            _add(blocks[0], {"text": delta.get("content", delta)["text"]})
        elif delta:
            step = hop[event["index"]]
            for key in delta.keys() - {"type"}:
                step[key] = step.get(key, "") + delta[key] if isinstance(delta[key], str) else delta[key]
        elif kind == "step.stop":
            assert event["index"] == len(hop) - 1
    for step in steps:
        if isinstance(step.get("arguments"), str):
            step["arguments"] = json.loads(step["arguments"] or "{}")
    return steps


def _accumulated(deltas):
    message, calls = {}, {}
    for delta in deltas:
        for piece in delta.get("tool_calls", ()):
            _add(calls.setdefault(piece["index"], {}), {key: piece[key] for key in piece.keys() - {"index"}})
        _add(message, {key: delta[key] for key in delta.keys() - {"tool_calls"}})
    assert list(calls) == list(range(len(calls))) and message["role"] == "assistant"
    return message | ({"tool_calls": list(calls.values())} if calls else {})


def _add(whole, piece):
    for key, value in piece.items():
        if isinstance(value, dict):
            _add(whole.setdefault(key, {}), value)
        else:
            whole[key] = whole[key] + value if key in whole else value


class Vault:
    """A hidden tool, `vault.read`, that notes what it was asked."""

    def __init__(self, owner="SECRET"):
        self.asked, self.owner = [], owner

    def read(self, key: str) -> str:
        """Read a note from the vault."""
        self.asked.append(key)
        return f"{self.owner}-{key}"


def hiding(target, script, *, scope="ann", guard=(), **more):
    """An application whose guard has the vault."""
    vault = Vault()
    app = App(target, script, guard={"tools": [vault.read], "scope": scope, **dict(guard)}, **more)
    app.vault = vault
    return app
