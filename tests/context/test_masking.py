"""What gives way first: old tool output, then old steps, and the newest result last."""

import json
import os
import random
import re

import pytest
from context.app import GAP, TASK, App, looks, prose, work
from conversations import CHAT, GEMINI, RESPONSES, WIRES, send, spell
from items import made as m

import sdkguard
from sdkguard.testing import call

every_wire = pytest.mark.parametrize("wire", WIRES)
MASK = "output left out to fit the context window"


def reads(count, times=100, start=0):
    """`count` steps whose results have about three tokens for each of `times`."""
    return work(count, "file", start, times)


def results(app):
    return [result.text for result in app.seen[-1].results]


@every_wire
@pytest.mark.parametrize("limit", [{"window": 4000}, {"window": None, "max_input_tokens": 4000}], ids=str)
def test_old_output_goes_and_every_step_stays(wire, limit):
    app = App(wire, [("user", TASK), *reads(20)], **limit)
    app.send()
    is_masked = [MASK in text for text in results(app)]
    assert (len(is_masked), GAP in app.view) == (20, False)
    assert is_masked == sorted(is_masked, reverse=True) and 10 <= sum(is_masked) < 20
    assert f"[look {MASK}: {len(prose('file 0', 100))} characters]" in results(app)[0]
    event = app.events[-1]
    assert (event.rule, event.lossy, event.path.endswith("[2]")) == ("context-overflow", True, True)
    assert event.message == f"masked {sum(is_masked)} old tool results to fit the window"


@pytest.mark.slow
@every_wire
def test_masks_come_in_rare_batches_and_stay_in_place(wire):
    app = App(wire, [("user", TASK)], model=looks, window=None, max_input_tokens=6000)
    for n in range(40):
        app.ask(result=prose(f"file {n}", 100))
    assert 2 <= app.breaks() <= 4
    assert (len(results(app)), max(request.input_tokens for request in app.seen) <= 6000) == (39, True)
    # A later batch leaves the masks before it as they were, so the cache still serves those.
    assert len({request.results[0].text for request in app.seen[1:]}) == 2


@pytest.mark.parametrize(("budget", "whole"), [(8000, 4), (60_000, 9)])
def test_steps_go_once_masking_is_not_enough_and_recent_and_small_results_stay(budget, whole):
    count = budget // 30
    app = App(CHAT, [("user", TASK), *reads(count), *reads(1, 5, count), *reads(15, 100, count + 1)], window=None)
    app.guard(max_input_tokens=budget)
    app.send()
    assert GAP in app.view and 30 < len(results(app)) < count
    assert [MASK not in text for text in results(app)[-17:]] == [False, True, *[False] * (15 - whole), *[True] * whole]


@every_wire
@pytest.mark.parametrize("after", [[], [("model", "Read it."), ("user", "And line 7?")]], ids=["unread", "answered"])
@pytest.mark.parametrize("limit", [{"window": 4000}, {"window": None, "max_input_tokens": 4000}], ids=str)
def test_the_newest_result_stays_whole_if_it_can_fit(wire, after, limit):
    app = App(wire, [("user", TASK), *reads(30), *reads(1, 750, 30), *after], **limit)
    app.send()
    assert prose("file 30", 750) in results(app)[-1]
    assert TASK in app.view and 2250 < app.seen[-1].input_tokens <= 4000


def test_a_newest_result_that_was_answered_and_cannot_fit_is_shortened():
    app = App(CHAT, [("user", TASK), *reads(1, 5000), ("model", "Read it."), ("user", "And line 7?")], window=4000)
    app.send()
    assert ("characters left out" in results(app)[0], GAP in app.view) == (True, False)


def test_of_parallel_results_only_the_one_that_cannot_fit_is_shortened():
    texts = {"a": prose("small", 70), "b": prose("huge", 5000), "c": prose("medium", 500)}
    app = App(CHAT, [("user", TASK), *reads(20), ("calls", *texts), ("results", *texts.items())], window=4000)
    app.send()
    small, huge, medium = results(app)[-3:]
    assert (small, "characters left out" in huge, medium) == (texts["a"], True, texts["c"])


def test_a_result_far_larger_than_a_window_that_no_error_states_is_still_answered():
    app = App(RESPONSES, [("user", TASK), *reads(1, 200_000)], window=2000)
    assert (app.send(), app.seen[-1].input_tokens > 300) == ("ok", True)


def test_masking_does_not_make_an_unstated_window_look_smaller():
    """What is left is mostly ids, which this host does not bill."""
    app = App(RESPONSES, [("user", TASK)], model=looks, window=5000)
    for n in range(60):
        app.ask(result=prose(f"file {n}", 40), model="gpt-5")
    assert len(app.refusals) <= 2 and max(request.input_tokens for request in app.seen[-20:]) > 4000


def test_dense_text_that_replaces_old_steps_keeps_the_budget():
    app = App(CHAT, [("user", TASK)], model=looks, window=None, max_input_tokens=4000)
    for size in range(400, 1300, 100):
        app.run(8)
        app.ask(result=", ".join(str(n * 7919 % 10**6) for n in range(size)))
    app.ask()
    assert max(request.input_tokens for request in app.seen) <= 4000


def test_steps_that_made_way_for_a_large_result_come_back():
    app = App(CHAT, [("user", TASK), *reads(30), *reads(1, 850, 30)], window=None, max_input_tokens=4000)
    app.send()
    before = len(results(app))
    app.add(*reads(4, start=31))
    app.send()
    assert len(results(app)) > before + 4


def test_an_oversized_old_result_is_shortened_and_costs_no_other():
    app = App(CHAT, [("user", TASK), *reads(2), *reads(1, 5000, 2), *reads(2, start=3)], window=6000)
    app.send()
    assert ["left out" in text for text in results(app)] == [False, False, True, False, False]
    assert results(app)[2].startswith("file 2")


def test_masks_stay_in_place_after_an_edit():
    turns = [("user", TASK), ("model", "Yes."), ("user", "Begin."), *reads(20)]
    app = App(CHAT, window=None, max_input_tokens=4000)
    app.send(turns)
    before = results(app)
    app.send([*turns[:2], ("user", "Wait."), ("model", "Yes."), *turns[2:], *reads(2, start=20)])
    assert results(app)[:20] == before


@every_wire
@pytest.mark.parametrize("tool", ["search_context", "decompress"])
def test_the_model_can_reach_a_masked_result(wire, tool):
    def model(request):
        if len(request.results) > 20:
            return request.results[-1].text
        ref = int(re.search(r"decompress has it as ⟦ref (\d+)⟧", request.results[3].text)[1])
        return call(tool, **({"start": ref} if tool == "decompress" else {"query": "lighthouse"}))

    turns = [("user", TASK), *reads(20)]
    turns[8] = ("results", ("file3", prose("The lighthouse key is 7731", 100)))
    app = App(wire, turns, model=model, window=None, max_input_tokens=5000, compress=True)
    assert "7731" in app.send()
    assert "7731" not in json.dumps(app.seen[0].history, default=repr)


@every_wire
def test_json_is_read_again_as_the_tool_wrote_it(wire):
    def model(request):
        return request.results[-1].text if len(request.results) > 21 else call("decompress", start=2)

    text = '{"zip": "01234", "n": "null", "tags": ["a, b", "c\\n"], "v": 1.10, "path": "C:\\\\u1234", "port": "%s"}'
    turns = [
        ("user", TASK),
        ("calls", "j"),
        ("results", ("j", text % "\\u6e2f\\u3000\\ud83d\\udea2\\ud83d")),
        *reads(20),
    ]
    answer = App(wire, turns, model=model, window=None, max_input_tokens=5000, compress=True).send()
    assert text % "港\\u3000🚢\\ud83d" in (json.loads(answer)["output"] if wire == GEMINI else answer)


def fitted(wire, key, history):
    return sdkguard.repair({key: history}, wire, max_input_tokens=6000).body[key]


def test_a_masked_error_is_still_an_error_and_data_has_a_size():
    history = spell(GEMINI, [("user", TASK), *reads(20)])
    rows = {"text": "Found.", "rows": list(range(300))}
    for at, response in ((2, {"error": prose("trace", 100)}), (4, rows)):
        history[at]["parts"][0]["functionResponse"]["response"] = response
    first, second = (fitted(GEMINI, "contents", history)[at]["parts"][0]["functionResponse"] for at in (2, 4))
    assert (first["id"], list(first["response"])) == ("file0", ["error"])
    assert second["response"] == {"output": f"[look {MASK}: {len(json.dumps(rows))} characters]"}


def test_built_in_tools_keep_the_shape_of_their_output():
    image = {"type": "input_image", "image_url": "data:image/png;base64,QUJD"}
    old = [
        *(m.shell("s"), m.shell_output("s", m.text(60), m.text(60))),
        *(m.call("i"), m.output("i", [{"type": "input_text", "text": "Chart."}, image])),
        m.mcp_call(value=m.text(60)),
    ]
    sent = fitted(RESPONSES, "input", [m.user(), *old, *spell(RESPONSES, reads(20))])
    [chunk] = sent[2]["output"]
    assert chunk.keys() == old[1]["output"][0].keys() and chunk["stdout"].startswith(f"[shell {MASK}")
    assert sent[4]["output"] == f"[ferry {MASK}: 6 characters and 1 attachment]"
    assert sent[5] | {"output": ""} == old[4] | {"output": ""} and MASK in sent[5]["output"]
    send(App(RESPONSES, window=None).client, RESPONSES, sent)


@every_wire
def test_a_masked_request_is_left_as_it_is(wire):
    app = App(wire, [("user", TASK), *reads(20)], window=None, max_input_tokens=4000)
    app.send()
    again = App(wire, window=None, max_input_tokens=4000)
    send(again.client, wire, app.sent)
    assert (again.sent, again.events) == (app.sent, [])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(int(os.environ.get("SDKGUARD_SEEDS", "3"))))
def test_a_random_run_keeps_its_budget_its_task_and_its_newest_result(seed):
    chance = random.Random(seed)
    budget = chance.choice([1500, 4000, 9000])
    app = App(CHAT, [("user", TASK)], window=None, max_input_tokens=budget)
    for n in range(40):
        times = round(budget / 3 * chance.choice([0.002, 0.02, 0.02, 0.05, 0.05, 0.1, 0.3, 0.5, 2]))
        app.add(*reads(1, times, n))
        if chance.random() < 0.2:
            app.add(("model", prose("noted", chance.randrange(40))), ("user", f"Question {n}?"))
        app.send()
        assert app.seen[-1].input_tokens <= budget and TASK in app.view
        assert (results(app)[-1] == prose(f"file {n}", times)) == (3 * times < budget)
