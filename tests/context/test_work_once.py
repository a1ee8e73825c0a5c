"""A turn goes on from what was worked out on the one before, and sends exactly what it would have sent without that."""

import copy
import gc
import json
import tracemalloc
import weakref

import pytest
from context.app import GAP, TASK, THINKING, App, looks, prose, talk, work
from conversations import CHAT, GEMINI, KEY, RESPONSES, send, spell
from items import test_random_histories as stories
from state.test_stores import Shelf

import sdkguard
from sdkguard import wires
from sdkguard.context import fit, sizes
from sdkguard.context.estimate import of_result
from sdkguard.history import beginnings
from sdkguard.history.memo import MEMO, Memo
from sdkguard.state.stores import MemoryStore

URL_SAFE = str.maketrans("+/", "-_")  # the SDK respells the signatures that it is given


@pytest.fixture(autouse=True)
def nothing_known():
    MEMO.clear()


def with_and_without_marks(monkeypatch, run):
    outcomes = []
    for stride in (2, 10**9):
        monkeypatch.setattr(beginnings, "_STRIDE", stride)
        outcomes.append(run())
    return outcomes


@pytest.mark.slow
@stories.seeds(4)
def test_random_histories_are_cut_alike_and_stored_under_the_same_keys(seed, monkeypatch):
    story = stories.Story(seed, turns=9, sizes=(0, 3, 40, 90))
    ends = [*story.ends, *story.random.sample(story.ends, 4)]  # it is rewound, too

    def run():
        app, options = stories.App(), {"max_input_tokens": 2500, "compress": bool(seed % 2)}
        app.client = sdkguard.wrap(app.provider.openai(api_key="one-account"), store=(store := Shelf()), **options)
        return [app.accepted(story.items[:end]) for end in ends], sorted(store.items)

    resumed, anew = with_and_without_marks(monkeypatch, run)
    assert resumed == anew and resumed[0][len(story.ends) - 1] != story.items


@pytest.mark.parametrize("wire", [RESPONSES, GEMINI])
def test_dropped_state_comes_back_from_before_a_mark(wire, monkeypatch):
    monkeypatch.setattr(beginnings, "_STRIDE", 2)
    app = App(wire, [("user", TASK)], model=looks, window=None)
    app.run(6, model=THINKING[wire])
    whole = app.sent
    if wire == RESPONSES:
        stripped = [item for item in whole if item.get("type") != "reasoning"]
    else:
        stripped = copy.deepcopy(whole)
        for content in stripped:
            content["parts"][0].pop("thoughtSignature", None)
    assert stripped != whole
    for _ in range(2):
        send(app.client, wire, stripped, model=THINKING[wire])
        assert len({json.dumps(each, sort_keys=True).translate(URL_SAFE) for each in (app.sent, whole)}) == 1


def test_an_old_message_that_is_changed_in_place_is_read_again():
    history = spell(CHAT, [("user", TASK), *work(60)])
    app = App(CHAT, window=None, max_input_tokens=8000)
    send(app.client, CHAT, history)
    assert app.sent == history
    history[4]["content"] = prose("grown", 3000)
    send(app.client, CHAT, history)
    assert app.seen[-1].input_tokens <= 8000


def test_conversations_that_begin_alike_measure_their_own_steps():
    app, opening = App(CHAT, window=None, max_input_tokens=6000), talk(20)
    for times, is_cut in ((1, False), (60, True), (2, False)):
        app.send([*opening, *((role, prose(n, times)) for n in range(40) for role in ("user", "model")), ("user", "?")])
        assert (GAP in app.view, app.seen[-1].input_tokens <= 6000) == (is_cut, True)


@pytest.mark.slow
@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
@pytest.mark.parametrize("options", [{}, {"max_input_tokens": 1500}], ids=str)
def test_a_turn_reads_only_a_small_part_of_a_long_history(wire, options, monkeypatch):
    history = [("user", TASK), *work(600)]
    app = App(wire, history, model=looks, window=None, **options)
    app.run(2, model=THINKING[wire])
    kind, read = type(getattr(wires, "CHAT" if wire == CHAT else "RESPONSES")), []
    original = kind.read
    monkeypatch.setattr(kind, "read", lambda self, item: read.append(1) or original(self, item))
    app.history = json.loads(json.dumps(app.history))
    app.run(1, model=THINKING[wire])
    assert len(read) < len(history) / 5


def test_a_system_prompt_that_changes_is_measured_anew_and_the_rest_is_not(monkeypatch):
    app, history = App(CHAT, window=None, max_input_tokens=8000), spell(CHAT, [("user", TASK), *work(60)])
    measured = []
    monkeypatch.setattr(sizes, "of_result", lambda value: measured.append(value) or of_result(value))
    for times, is_cut in ((1, False), (2, False), (1500, True)):
        measured.clear()
        send(app.client, CHAT, [{"role": "system", "content": prose("rules", times)}, *history])
        assert (GAP in app.view, app.seen[-1].input_tokens <= 8000, len(measured) > 40) == (is_cut, True, times == 1)


def test_a_turn_whose_cut_holds_asks_the_store_for_few_keys():
    class Counting(MemoryStore):
        asked = 0

        def get(self, keys):
            self.asked += len(keys)
            return super().get(keys)

    app = App(CHAT, [("user", TASK), *work(300)], model=looks, max_input_tokens=1500, store=(store := Counting()))
    app.run(1)
    store.asked = 0
    app.run(1)
    assert store.asked < 20


def test_reasoning_that_the_server_holds_is_not_looked_up_until_a_reply_has_more():
    class Noting(Shelf):
        def get(self, keys):
            asked.extend(key for key in keys if key.startswith("state"))
            return super().get(keys)

    asked, app = [], App(RESPONSES, [("user", TASK)], model=looks, window=None, store=Noting())
    app.run(3, model="gpt-5")
    assert asked == []
    app.run(1, model="gpt-5", include=["reasoning.encrypted_content"])
    sealed = app.history[-3].pop("encrypted_content")
    app.run(1, model="gpt-5")
    assert app.sent[-3]["encrypted_content"] == sealed


def test_a_result_is_shortened_once(monkeypatch):
    calls, original = [], fit.shortened
    monkeypatch.setattr(fit, "shortened", lambda *arguments: calls.append(1) or original(*arguments))
    rows = json.dumps([{"id": n} for n in range(3000)])
    app = App(CHAT, [("user", TASK), ("calls", "q"), ("results", ("q", rows))], model=looks, max_input_tokens=1800)
    app.run(3)
    assert (len(calls), "items left out" in app.view) == (1, True)


def test_a_shortened_result_shares_no_object_with_another_call():
    def sent():
        history = spell(GEMINI, [("user", TASK), ("calls", "q"), ("results", ("q", ""))])
        history[2]["parts"][0]["functionResponse"]["response"] = {"owner": ["ann"], "log": prose("log", 3000)}
        body = sdkguard.repair({"contents": history}, GEMINI, max_input_tokens=1000).body
        return body["contents"][2]["parts"][0]["functionResponse"]["response"]

    for _ in range(3):
        response = sent()
        assert (response["owner"], "left out" in response["log"]) == (["ann"], True)
        response["owner"].append("bob")


def test_no_part_of_a_history_is_kept_alive():
    class Text(str):
        def __reduce__(self):
            return str, (str(self),)

    history = spell(CHAT, [("user", TASK), *work(60)])
    history[2]["content"] = Text(prose("secret", 60))
    text = weakref.ref(history[2]["content"])
    sdkguard.repair({"messages": history}, CHAT, max_input_tokens=5000)
    del history
    gc.collect()
    assert text() is None and MEMO._recent


def test_an_item_that_cannot_be_hashed_is_still_fitted():
    history = spell(CHAT, [("user", TASK), *work(60)])
    history[1]["made_by"] = lambda: None
    assert len(sdkguard.repair({"messages": history}, CHAT, max_input_tokens=1500).body["messages"]) < 40


def test_the_memo_is_bounded_and_keeps_what_is_in_use():
    memo = Memo(100_000)
    memo.put("used", 1, 1000)
    memo.put("too large", 1, 60_000)
    for n in range(500):
        memo.put(n, n, 1000)
        assert memo.get("used") == 1
    assert (memo.get(0), memo.get("too large"), memo.get(499)) == (None, None, 499)
    assert sum(size for _, size in (memo._recent | memo._older).values()) <= 100_000


@pytest.mark.slow
@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
def test_the_memo_takes_no_more_memory_than_it_counts(wire):
    steps = [turn for n in range(200) for turn in (("calls", f"c{n}"), ("results", (f"c{n}", prose(n, 50))))]
    app = App(wire, [("user", TASK), *steps], model=looks, window=None, max_input_tokens=10**6, compress=True)
    tracemalloc.start()
    try:
        app.run(2, model=THINKING[wire])
        gc.collect()
        counted, before = MEMO._recent_bytes, tracemalloc.get_traced_memory()[0]
        sdkguard.reset()
        gc.collect()
        freed = before - tracemalloc.get_traced_memory()[0]
    finally:
        tracemalloc.stop()
    assert counted / 5 < freed < counted


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
@pytest.mark.parametrize("row", ['{"id":1234567,"v":1.5},', '"港口 berth",'])
def test_fitting_a_huge_json_result_takes_no_more_memory_than_sending_it(wire, row):
    def peak(work):
        text = f'{{"rows":[{row * (4_000_000 // len(row))}0]}}'
        body = {KEY[wire]: spell(wire, [("user", TASK), ("calls", "q"), ("results", ("q", text))])}
        tracemalloc.start()
        try:
            return len(work(body)), tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    def written(body):
        return json.dumps(body, ensure_ascii=False).encode()

    size, bare = peak(written)
    sent, guarded = peak(lambda body: written(sdkguard.repair(body, wire, max_input_tokens=4000).body))
    assert sent < 40_000 and guarded < bare + size
