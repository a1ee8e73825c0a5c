"""What an application sees of a reply, in one form for every wire. It shares no code with the guard."""

import json
from dataclasses import dataclass, field

from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, connect, send, spell

import sdkguard
from sdkguard.testing import Provider

FINISH = {"tool_calls": "stop", "STOP": "stop", "completed": "stop", "requires_action": "stop"}
FINISH |= {"MAX_TOKENS": "length", "incomplete": "length", "SAFETY": "content_filter"}
MODEL = {CHAT: "deepseek-chat", RESPONSES: "gpt-5", GEMINI: "gemini-3-pro", INTERACTIONS: "gemini-3-pro"}


@dataclass
class Seen:
    text: str = ""
    reasoning: str = ""
    calls: list = field(default_factory=list)  # of [name, arguments]
    finish: str | None = "stop"


class App:
    """A guarded client whose model says `said`."""

    def __init__(self, wire, said, *, stream=False, aio=False, **options):
        self.wire, self.stream, self.aio, self.events = wire, stream, aio, []
        self.provider = Provider(said if callable(said) else lambda request: said)
        client = self.provider.openai("deepseek", aio=aio) if wire == CHAT else connect(self.provider, wire, aio=aio)
        self.client = sdkguard.wrap(client, on_event=self.events.append, **options)

    def send(self, turns=(("user", "Go on."),), **more):
        history = spell(self.wire, turns)
        return send(self.client, self.wire, history, stream=self.stream, aio=self.aio, model=MODEL[self.wire], **more)

    def ask(self, *turns, **more):
        return self.choices(*turns, **more)[0]

    def choices(self, *turns, **more):
        reply = self.send(*[turns] if turns else (), **more)
        return seen(self.wire, [dumped(each) for each in reply] if self.stream else dumped(reply))

    @property
    def messages(self):
        return [str(event) for event in self.events]


def dumped(model):
    return model.model_dump(mode="json", by_alias=True, exclude_none=True, warnings=False)


def seen(wire, reply):
    """By choice. `reply` is the JSON of a whole reply, or a list of the events of a stream."""
    read = {CHAT: _chat, RESPONSES: _responses, GEMINI: _gemini, INTERACTIONS: _interactions}[wire]
    choices = read(reply)
    for choice in choices.values():
        choice.calls = [[name, _parsed(arguments)] for name, arguments in choice.calls]
        choice.finish = FINISH.get(choice.finish, choice.finish)
    return choices


def _parsed(arguments):
    try:
        return json.loads(arguments) if isinstance(arguments, str) else arguments
    except ValueError:
        return arguments


def _text(content):
    return content if isinstance(content, str) else "".join(part.get("text") or "" for part in content or ())


def _chat(reply):
    choices = {}
    for chunk in reply if isinstance(reply, list) else [reply]:
        for given in chunk.get("choices") or ():
            choice = choices.setdefault(given.get("index", 0), Seen(finish=None))
            message = given.get("delta", given.get("message", {}))
            choice.text += _text(message.get("content"))
            choice.reasoning += message.get("reasoning_content") or message.get("reasoning") or ""
            for position, piece in enumerate(message.get("tool_calls") or ()):
                at = piece.get("index", position)
                choice.calls += [["", ""] for _ in range(at + 1 - len(choice.calls))]
                inner = piece.get("function") or piece.get("custom") or {}
                choice.calls[at][0] += inner.get("name") or ""
                choice.calls[at][1] += inner.get("arguments") or inner.get("input") or ""
            choice.finish = choice.finish or given.get("finish_reason")
    return choices


def _responses(reply):
    if isinstance(reply, dict):
        choice = Seen(finish=reply.get("status"))
        for item in reply["output"]:
            if item["type"] == "message":
                choice.text += _text(item["content"])
            elif item["type"] == "reasoning":
                choice.reasoning += _text(item.get("summary")) + _text(item.get("content"))
            elif item["type"] in ("function_call", "custom_tool_call"):
                choice.calls.append([item["name"], item.get("arguments", item.get("input"))])
        return {0: choice}
    return _responses(reply[-1]["response"])


def copies(events):
    """A Responses stream read four ways: by its deltas, its finished texts, its finished items and its last event."""
    read = [Seen(), Seen()]
    calls = [{}, {}]
    for event in events:
        stem, _, stage = event["type"].removeprefix("response.").rpartition(".")
        at = stage == "done"
        text = event.get("delta", event.get("text", event.get("arguments", event.get("input"))))
        if stem == "output_text":
            read[at].text += text
        elif stem in ("reasoning_summary_text", "reasoning_text"):
            read[at].reasoning += text
        elif (
            stem == "output_item"
            and stage == "added"
            and event["item"]["type"] in ("function_call", "custom_tool_call")
        ):
            for each in calls:
                each[event["output_index"]] = [event["item"]["name"], ""]
        elif stem in ("function_call_arguments", "custom_tool_call_input"):
            calls[at][event["output_index"]][1] += text
    items = [event["item"] for event in events if event["type"] == "response.output_item.done"]
    whole = [_responses({"output": items})[0], _responses(events)[0]]
    by_events = [(each.text, each.reasoning, list(made.values())) for each, made in zip(read, calls, strict=True)]
    return by_events + [(each.text, each.reasoning, each.calls) for each in whole]


def _gemini(reply):
    choices = {}
    for chunk in reply if isinstance(reply, list) else [reply]:
        for given in chunk.get("candidates") or ():
            choice = choices.setdefault(given.get("index", 0), Seen(finish=None))
            for part in given.get("content", {}).get("parts", ()):
                if call := part.get("functionCall"):
                    choice.calls.append([call.get("name"), call.get("args", {})])
                elif part.get("thought"):
                    choice.reasoning += part.get("text", "")
                else:
                    choice.text += part.get("text", "")
            choice.finish = choice.finish or given.get("finishReason")
    return choices


def _interactions(reply):
    choice = Seen(finish=None)
    for step in reply.get("steps", ()) if isinstance(reply, dict) else ():
        choice.text += _text(step.get("content")) if step["type"] == "model_output" else ""
        choice.reasoning += _text(step.get("summary"))
        choice.calls += [[step["name"], step["arguments"]]] if step["type"] == "function_call" else []
    for event in reply if isinstance(reply, list) else [{"interaction": reply}]:
        step, delta = event.get("step", {}), event.get("delta", {})
        choice.calls += [[step["name"], step.get("arguments") or ""]] if step.get("type") == "function_call" else []
        choice.text += delta.get("text", "")
        choice.reasoning += delta.get("content", {}).get("text", "")
        if delta.get("type") == "arguments_delta":
            choice.calls[-1][1] += delta["arguments"]
        choice.finish = event.get("interaction", {}).get("status", choice.finish)
    return {0: choice}
