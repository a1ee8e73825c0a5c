"""A guarded client of a local server with tools declared, and checks that hold in every form of a reply."""

import json
import re
from contextlib import contextmanager

import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, send, spell
from replies.seen import copies, dumped, seen

import sdkguard
from sdkguard.testing import Provider
from sdkguard.testing._wires import chat, generate, interactions, responses

LOCAL = "http://localhost:8080/v1"
HI = [("user", "When is high water?")]
FORMS = (None, 1, 6, 10_000)  # whole, or streamed in pieces of this size


def schema(*required, **types):
    properties = {key: {"type": kind} if isinstance(kind, str) else kind for key, kind in types.items()}
    return {"type": "object", "properties": properties, "required": list(required)}


SCHEMAS = {
    "tide": schema("port", port="string", days="integer", metric="boolean", berth="string"),
    "write": schema("text", path="string", text="string"),
    "route": schema("legs", legs={"type": "array", "items": schema(to="string", hours="number")}),
    "ports": schema(),
}


def declared(wire, schemas=SCHEMAS, **more):
    """The arguments that declare the tools. On generateContent, `more` goes into the config."""
    tools = [{"name": name, "parameters": parameters} for name, parameters in schemas.items()]
    if wire == GEMINI:
        functions = [{"name": name, "parameters_json_schema": parameters} for name, parameters in schemas.items()]
        return {"config": {"tools": [{"function_declarations": functions}], **more}}
    return {"tools": [{"type": "function", **({"function": tool} if wire == CHAT else tool)} for tool in tools], **more}


def as_json(wire):
    """The arguments that ask for JSON."""
    return {
        CHAT: {"response_format": {"type": "json_object"}},
        RESPONSES: {"text": {"format": {"type": "json_object"}}},
        GEMINI: {"config": {"response_mime_type": "application/json"}},
        INTERACTIONS: {"response_format": {"type": "text", "mime_type": "application/json"}},
    }[wire]


def local_client(provider, wire, host=LOCAL, aio=False):
    return provider.openai(host, aio=aio) if wire in (CHAT, RESPONSES) else provider.google(base_url=host)


@contextmanager
def cut_every(size):
    """Makes the simulated provider stream each text in pieces of this many characters."""
    with pytest.MonkeyPatch.context() as patch:
        for wire in (chat, generate, interactions, responses):
            patch.setattr(wire, "pieces", lambda text: [text[at : at + size] for at in range(0, len(text), size)])
        yield


def exchange(
    wire, said, size, *, request=None, turns=HI, host=LOCAL, model="qwen3", aio=False, guarded=True, **options
):
    """The JSON of the reply or of its events, and the names of the rules that reported."""
    client = local_client(Provider(said if callable(said) else lambda _: said, quirks=False), wire, host, aio)
    client = sdkguard.wrap(client, **options) if guarded else client
    more = declared(wire) if request is None else request
    with cut_every(size or 1), sdkguard.capture() as events:
        reply = send(client, wire, spell(wire, turns), stream=bool(size), aio=aio, model=model, **more)
    return [dumped(each) for each in reply] if size else dumped(reply), {event.rule for event in events}


def outcome(wire, said, forms=FORMS, **setup):
    """What the application sees, and the rules that reported, both of which must be the same in every form."""
    outcomes = []
    for size in forms:
        reply, rules = exchange(wire, said, size, **setup)
        if size and wire == RESPONSES:
            assert len(set(map(repr, copies(reply)))) == 1, (size, copies(reply))
            assert_items_in_order(reply)
        outcomes.append((seen(wire, reply)[0], rules))
    assert outcomes == outcomes[:1] * len(forms)
    return outcomes[0]


def assert_items_in_order(events):
    """Each event names the index and the id that its item has in the final response."""
    ids = [item["id"] for item in events[-1]["response"]["output"]]
    assert [event["item"]["id"] for event in events if event["type"] == "response.output_item.added"] == ids
    for event in events:
        if "output_index" in event:
            assert (event.get("item_id") or event["item"]["id"]) == ids[event["output_index"]]


def assert_untouched(wire, said, forms=FORMS, **setup):
    """Every chunk is what the bare SDK gives, and nothing is reported."""
    for size in forms:
        (bare, _), (guarded, rules) = (exchange(wire, said, size, guarded=each, **setup) for each in (False, True))
        assert (_without_ids(guarded), rules) == (_without_ids(bare), set()), size


def _without_ids(reply):
    return re.sub(r'"[\w-]*(id|Id|ids|ignature|encrypted_content)": \[?"[^"]*"', "", json.dumps(reply))
