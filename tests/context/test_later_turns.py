"""What an overflow leaves behind: the window, and a cut that stays in place in one conversation."""

import time

import pytest
from context.app import GAP, TASK, App, looks, prose, talk, work
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES, WIRES, connect, send

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import error

every_wire = pytest.mark.parametrize("wire", WIRES)
OPENING = [("user", TASK), ("model", "Yes.")]
TURNS = [*OPENING, *talk(30), ("user", "And now?")]
MORE = [("model", "Onwards."), ("user", "Go on.")]


def cut(wire, **options):
    app = App(wire, **options)
    app.send(TURNS)
    assert GAP in app.view
    return app


@pytest.mark.slow
@every_wire
def test_an_agent_that_never_trims_is_cut_deep_and_rarely(wire):
    app = App(wire, [("user", TASK), *work(9)], model=looks, window=800)
    app.run(15)
    assert 1 <= len(app.refusals) <= 2
    assert 2 <= app.breaks() <= 4


@pytest.mark.parametrize("stream", [False, True])
def test_the_window_is_learned_once_whether_or_not_usage_is_reported(stream):
    app = App(CHAT, [*OPENING, ("user", "Begin.")], window=1500)
    for n in range(32):
        app.send(stream=stream)
        app.add(("model", prose(f"answer {n}")), ("user", prose(f"question {n}")))
    assert len(app.refusals) == 1
    assert max(request.input_tokens for request in app.seen[-12:]) > 0.75 * 1500


@every_wire
def test_a_shortened_result_stays_as_it_was_shortened(wire):
    app = App(wire, [("user", TASK), ("calls", "log"), ("results", ("log", prose("log", 1500)))], model=looks)
    app.run(4)
    assert ("characters left out" in app.view, app.breaks()) == (True, 0)


def test_another_conversation_pays_for_a_refusal_of_its_own():
    app = cut(CHAT)
    other = [*talk(40, "other"), ("user", "And now?")]
    app.send(other)
    assert len(app.provider.requests[2].body["messages"]) == len(other)
    assert len(app.refusals) == 2


def test_a_window_belongs_to_one_model_and_account():
    store = MemoryStore()
    app = cut(CHAT, store=store)
    app.provider.window = None
    app.send(TURNS, model="gpt-4.1")
    assert GAP not in app.view
    other = sdkguard.wrap(app.provider.openai(api_key="another-fake-key"), store=store)
    send(other, CHAT, App(CHAT, TURNS).history)
    assert GAP not in app.view


def an_hour_passes(monkeypatch):
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)


@pytest.mark.slow
@every_wire
@pytest.mark.parametrize("budget", [None, 50_000])
def test_a_cut_ends_after_an_hour_if_the_window_has_grown(wire, budget, monkeypatch):
    app = cut(wire, max_input_tokens=budget)
    app.provider.window = None
    app.send([*TURNS, *MORE])
    assert GAP in app.view
    an_hour_passes(monkeypatch)
    for turns in (MORE * 2, MORE * 3):
        app.send([*TURNS, *turns])
        assert GAP not in app.view


@every_wire
def test_a_cut_that_is_still_needed_costs_one_refusal_an_hour_and_stays_in_place(wire, monkeypatch):
    app = cut(wire)
    paid = len(app.refusals)
    an_hour_passes(monkeypatch)
    for turns in (MORE, MORE * 2):
        app.send([*TURNS, *turns])
    assert (len(app.refusals), app.breaks()) == (paid + 1, 0)


def test_a_cut_for_a_small_window_is_not_used_for_a_larger_one(monkeypatch):
    app = cut(CHAT)
    small = app.seen[-1].input_tokens
    app.provider.window = 3600
    an_hour_passes(monkeypatch)
    for turns in (MORE, MORE * 2):
        app.send([*TURNS, *turns])
        assert app.seen[-1].input_tokens > 1.5 * small


def test_a_limit_that_an_accepted_request_disproves_is_forgotten():
    app, turns = App(CHAT, window=None), [*talk(3), ("user", prose("long", 40))]
    app.provider.script = [error(400, "This model's maximum context length is 20 tokens.")]
    app.send(turns)
    app.send([*turns, *MORE])
    assert len(app.sent) == 9


def test_a_conversation_that_is_too_large_only_by_our_guess_at_its_images_is_sent_whole():
    app = cut(CHAT)
    image = {"type": "image_url", "image_url": {"url": "https://example.com/quay.png"}}
    history = [{"role": "user", "content": [image] * 4}, *App(CHAT, [*MORE, *MORE]).history]
    send(app.client, CHAT, history)
    assert app.sent == history


@every_wire
def test_a_request_that_nearly_fills_a_known_window_is_sent_whole(wire):
    app = cut(wire)
    app.send([*talk(14, "other"), ("user", "And now?")])
    assert GAP not in app.view
    assert app.seen[-1].input_tokens > 0.85 * 2000


def edited(at, *turns, removed=1):
    return [*TURNS[:at], *turns, *TURNS[at + removed :], *MORE]


@pytest.mark.parametrize(
    ("wire", "turns"),
    [
        (CHAT, edited(10, ("user", "Reworded."))),
        (RESPONSES, edited(10, removed=6)),
        (GEMINI, edited(10, *talk(2, "inserted"), removed=0)),
        (INTERACTIONS, edited(len(TURNS) - 1, ("user", "Asked differently?"))),
        (CHAT, TURNS[:-2]),
    ],
    ids=["reworded", "deleted", "inserted", "latest-edited", "rewound"],
)
def test_an_edited_history_costs_a_refusal_and_keeps_its_cut(wire, turns):
    app = cut(wire)
    before, refusals = app.seen[-1].history, app.refusals
    app.send(turns)
    assert app.seen[-1].history[: len(before) - 2] == before[:-2]
    assert len(app.refusals) == len(refusals) + 1


def test_the_cut_stays_when_the_message_that_it_begins_at_is_edited():
    app = cut(CHAT)
    before = app.seen[-1].texts
    at = [text for _, text in TURNS].index(before[2])
    app.send(edited(at, (TURNS[at][0], "Reworded.")))
    assert app.seen[-1].texts[: len(before)] == [*before[:2], "Reworded.", *before[3:]]


def test_the_cut_stays_when_the_system_prompt_changes():
    app = App(CHAT, TURNS)
    for hour in (9, 10):
        send(app.client, CHAT, [{"role": "system", "content": f"It is {hour} o'clock."}, *app.history])
        app.add(*talk(1, start=hour * 10)[::-1])
    assert app.seen[1].texts[1:-2] == app.seen[0].texts[1:]


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_branches_keep_the_cut_that_they_share_and_make_their_own(wire):
    app = cut(wire)
    shared = app.seen[-1].history
    branches = {name: [*TURNS, ("model", name)] for name in ("north", "south")}
    seen = {name: [shared] for name in branches}
    for n in range(10):
        for name, turns in branches.items():
            question, answer = talk(1, name, n)
            app.send([*turns, question])
            turns += [question, answer]
            seen[name].append(app.seen[-1].history)
    for histories in seen.values():
        breaks = [n for n in range(10) if histories[n + 1][: len(histories[n])] != histories[n]]
        assert len(breaks) == 1
        assert breaks[0] > 3
    app.send([*TURNS, *MORE])
    assert app.seen[-1].history[:-2] == shared


@every_wire
def test_a_history_that_was_rewound_until_it_fits_is_sent_whole(wire):
    app = cut(wire)
    app.send(TURNS[:13])
    assert app.seen[-1].texts == [text for _, text in TURNS[:13]]


@pytest.mark.slow
@every_wire
def test_two_conversations_that_open_alike_never_share_a_cut(wire):
    app = cut(wire)
    first = app.seen[-1].history
    # As many messages, the same first and last ones, and short enough to fit.
    short = [*OPENING, *((role, f"{role} {n}") for n in range(28) for role in ("user", "model")), *TURNS[-5:]]
    app.send(short)
    assert app.seen[-1].texts == [text for _, text in short]
    long = [*OPENING, *((role, prose(f"{role} {n}", 3)) for n in range(120) for role in ("user", "model")), *TURNS[-1:]]
    app.send(long)
    assert len(app.seen[-1].history) > 1.5 * len(first)  # its own cut, through its shorter messages
    app.send([*TURNS, *MORE])
    assert app.seen[-1].history[:-2] == first


def test_a_cut_is_not_shared_between_scopes():
    store = MemoryStore()
    app = cut(CHAT, store=store, scope="ann")
    longer = [*TURNS, *talk(4, start=50)[1:-1]]
    app.send(longer)
    assert app.breaks() == 0
    app.guard(store=store, scope="bob")
    app.send(longer)
    assert len(app.seen[-1].history) < len(app.seen[-2].history)


def test_a_conversation_that_repeats_itself_keeps_its_cut():
    app = App(CHAT, window=1200)
    for _ in range(30):
        app.add(("user", "continue"))
        app.send()
        app.add(("model", prose("same", 30)))
    assert len(app.refusals) == 1
    assert app.breaks() <= 4


@every_wire
def test_the_conversation_goes_on_if_the_store_is_lost(wire):
    app = cut(wire)
    app.guard(store=MemoryStore())
    assert app.send([*TURNS, *MORE]) == "ok"
    app.send([*TURNS, *MORE, *MORE])
    assert app.breaks(-2) == 0


def test_the_conversation_goes_on_if_the_store_is_dead():
    class Dead(MemoryStore):
        def get(self, keys):
            raise ConnectionError

    app = cut(CHAT, store=Dead())
    assert app.send([*TURNS, *MORE]) == "ok"
    assert "store-error" in {event.rule for event in app.events}


def test_another_process_finds_the_cut_in_a_shared_store(tmp_path):
    store = f"sqlite:///{tmp_path}/state.db"
    app = cut(CHAT, store=store)
    app.client = sdkguard.wrap(connect(app.provider, CHAT), store=store)
    app.send([*TURNS, *MORE])
    assert (len(app.refusals), app.breaks()) == (1, 0)


def test_a_small_store_stays_within_its_bound_and_keeps_the_cut():
    store = MemoryStore(20_000)
    app = App(CHAT, [("user", TASK), *work(14)], model=looks, window=1200, store=store)
    app.run(30)
    assert 17_000 < store._bytes <= 20_000
    assert (len(app.refusals), app.breaks() <= 5) == (1, True)


def test_windows_and_cuts_hold_no_text():
    store = MemoryStore()
    cut(CHAT, store=store)
    assert store._entries
    assert not any(word in repr(store._entries) for word in ("deep", "topic", "Survey"))


def test_history_on_the_server_teaches_no_window():
    app = App(RESPONSES)
    first = app.client.responses.create(model="gpt-4o", input=prose("held", 600))
    app.send([*talk(2), ("user", "And now?")], previous_response_id=first.id)
    assert app.refusals
    app.send([*talk(10, "other"), ("user", "And now?")])
    assert GAP not in app.view


def test_an_error_that_gives_only_the_excess_teaches_the_window():
    app = App(CHAT, like="ollama")
    app.send(TURNS)
    for count, fits in ((13, True), (16, False)):
        app.send([*talk(count, "other"), ("user", "And now?")])
        assert (GAP not in app.view) == fits


def test_a_message_that_could_never_fit_goes_alone_and_stays_out():
    before = [*OPENING, ("user", "Remember 42."), ("model", "I will.")]
    after = [("model", "Too long."), ("user", "What number?")]
    app = App(CHAT, [*before, ("user", prose("paste", 1500)), *after])
    app.ask()
    assert app.seen[-1].texts == [*(text for _, text in before), GAP, *(text for _, text in after)]
    app.ask("Sure?")
    assert (len(app.refusals), app.breaks()) == (1, 0)
