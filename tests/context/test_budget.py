"""`max_input_tokens`, and the estimate that keeps a request under it with no tokenizer."""

import base64
import json
import random

import pytest
from context.app import GAP, TASK, App, looks, prose, talk, work
from conversations import CHAT, GEMINI, HOST, KEY, MODEL, WIRES, send, spell

import sdkguard
from sdkguard.context.estimate import of_result, of_text, of_value

_rng = random.Random(5)
KINDS = {
    "prose": lambda: prose(_rng.random(), 30),
    "chinese": lambda: "".join(_rng.choices("港口潮汐码头起重机船舶水深很大。", k=90)),
    "russian": lambda: " ".join(_rng.choices(["причал", "глубина", "судно", "прилив"], k=40)),
    "numbers": lambda: ", ".join(str(_rng.randrange(10**6)) for _ in range(25)),
    "base64": lambda: base64.b64encode(_rng.randbytes(110)).decode(),
    "json": lambda: json.dumps([{"id": _rng.randrange(999), "ok": True} for _ in range(9)]),
    "emoji": lambda: "".join(_rng.choices("🚢⚓🌊🐟", k=60)),
}
TEXTS = {kind: [make() for _ in range(41)] for kind, make in KINDS.items()}


def turns_of(kind):
    return [("model" if n % 2 else "user", text) for n, text in enumerate(TEXTS[kind])]


@pytest.mark.parametrize("wire", WIRES)
def test_a_budget_is_kept_with_no_refusal_and_a_stable_prefix(wire):
    app = App(wire, [("user", TASK), *work(12)], model=looks, window=None, max_input_tokens=1200)
    app.run(14)
    assert 0.8 * 1200 < max(request.input_tokens for request in app.seen) <= 1200
    assert (app.refusals, 1 <= app.breaks() <= 3) == ([], True)


@pytest.mark.parametrize("wire", WIRES)
def test_a_request_under_the_budget_is_untouched(wire):
    app = App(wire, [*talk(4), ("user", "And now?")], max_input_tokens=1500)
    app.send()
    assert (app.sent, app.events) == (app.history, [])


@pytest.mark.parametrize("kind", KINDS)
def test_the_largest_request_that_is_let_through_keeps_the_budget(kind):
    """Before any usage is reported, there is only the estimate."""
    turns = turns_of(kind)

    def repaired(count):
        return sdkguard.repair({"messages": spell(CHAT, turns[:count])}, wire=CHAT, max_input_tokens=1500)

    count = next(count for count in range(1, 42, 2) if repaired(count + 2).events)
    app = App(CHAT, turns[:count], window=None, max_input_tokens=1500)
    app.send()
    assert 0.3 * 1500 < app.seen[-1].input_tokens <= 1500


@pytest.mark.parametrize("kind", ["chinese", "numbers", "emoji"])
def test_reported_usage_lets_the_budget_be_filled(kind):
    app = App(CHAT, window=None, max_input_tokens=1500)
    for count in range(1, 32, 2):
        app.send(turns_of(kind)[:count])
    assert 0.8 * 1500 < max(request.input_tokens for request in app.seen) <= 1500


def test_tool_schemas_and_instructions_count():
    fields = {f"field_{n}": {"type": "string", "description": prose(n, 6)} for n in range(20)}
    tools = [{"type": "function", "function": {"name": "look", "parameters": {"type": "object", "properties": fields}}}]
    chat, gemini = (App(wire, [*talk(6), ("user", "And now?")], max_input_tokens=1500) for wire in (CHAT, GEMINI))
    for app, more in ((chat, {"tools": tools}), (gemini, {"config": {"system_instruction": prose("rules", 260)}})):
        app.send()
        assert GAP not in app.view
        app.send(**more)
        assert (GAP in app.view, app.seen[-1].input_tokens <= 1500) == (True, True)


@pytest.mark.parametrize(
    "part",
    [
        lambda data: {"type": "image_url", "image_url": {"url": f"data:image/png;base64,{data}"}},
        lambda data: {"type": "input_image", "image_url": f"data:image/png;base64,{data}"},
        lambda data: {"inlineData": {"mimeType": "image/png", "data": data}},
        lambda data: {"type": "image", "mime_type": "image/png", "data": data},
    ],
)
def test_an_image_costs_by_the_piece_and_not_by_its_base64(part):
    assert 250 < of_value(part("QUJD" * 10)) == of_value(part("QUJD" * 100_000)) < 2000


def test_a_file_costs_by_its_size_but_far_less_than_its_base64():
    def pdf(data):
        return of_value({"type": "file", "file": {"file_data": f"data:application/pdf;base64,{data}"}})

    data = "QUJ9" * 100_000
    assert pdf(data[:40]) < pdf(data) < of_text(data) / 20


def test_old_images_go_with_their_steps_and_the_latest_stays():
    def shown(n):
        return {
            "role": "user",
            "content": [{"type": "image_url", "image_url": {"url": f"https://example.com/{n}.png"}}],
        }

    history = [item for n in range(12) for item in (shown(n), {"role": "assistant", "content": "Seen."})][:-1]
    app = App(CHAT, max_input_tokens=2000)
    send(app.client, CHAT, history)
    assert (app.sent[-1], len(app.sent) < 8, app.refusals) == (history[-1], True, [])


def test_a_question_over_the_budget_is_still_asked_in_full():
    app = App(CHAT, [*talk(3), ("user", prose("essay", 300))], max_input_tokens=200)
    app.send()
    assert app.seen[-1].texts == [GAP, prose("essay", 300)]


def test_the_lower_of_budget_and_window_holds():
    app = App(CHAT, [*talk(30), ("user", "And now?")], max_input_tokens=100_000)
    assert app.send() == "ok"


@pytest.mark.parametrize("wire", WIRES)
def test_fitting_is_deterministic_and_idempotent(wire):
    def repaired(body):
        return sdkguard.repair(body, wire=wire, host=HOST[wire], model=MODEL[wire], max_input_tokens=1500)

    turns = [("user", TASK), *work(30), ("calls", "log"), ("results", ("log", prose("log", 900)))]
    once = repaired({KEY[wire]: spell(wire, turns)})
    assert once.events
    assert repaired({KEY[wire]: spell(wire, turns)}).body == once.body
    assert repaired(once.body).events == []


def test_only_a_windows_worth_of_a_long_history_is_measured(monkeypatch):
    measured = []
    monkeypatch.setattr("sdkguard.context.sizes.of_result", lambda value: measured.append(value) or of_text(value))
    sdkguard.repair({"messages": spell(CHAT, [("user", TASK), *work(1000)])}, wire=CHAT, max_input_tokens=1500)
    assert 5 < len(measured) < 60


def test_a_listing_of_files_is_not_priced_as_attachments():
    assert of_result([{"type": "file", "name": f"{n}.txt"} for n in range(20)]) < 600
