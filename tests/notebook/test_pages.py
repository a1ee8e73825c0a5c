import sys

import pytest
from conversations import CHAT, GEMINI, HOST, KEY, MODEL, RESPONSES, WIRES, connect, long_run, orphaned, send, spell
from notebook.dom import shown

import sdkguard
from sdkguard.events.event import Event
from sdkguard.notebook.display import Events
from sdkguard.testing import Provider

FILLER = "No result was recorded for this call. It may or may not have run."


def repaired(wire, history, model=None, **options):
    return sdkguard.repair({KEY[wire]: history, "model": model or MODEL[wire]}, wire, HOST[wire], **options)


def small_talk(turns):
    return [turn for n in range(turns) for turn in (("user", f"Question {n}"), ("model", f"Answer {n}"))]


def test_a_repair_is_shown_beside_its_original():
    turns = [("results", ("z", "old")), ("user", "Go."), ("calls", "a", "b"), ("user", "Well?")]
    page = shown(repaired(CHAT, spell(CHAT, [*turns, ("results", ("a", "06:42")), ("user", "So?")])))
    assert page.rows("sg-sides") == [
        ["[0] tool removed result-without-call z no call old", ""],
        ["[1] user Go.", "[0] user Go."],
        [
            "[2] assistant call-without-result look({}) a → result in [4] look({}) b no result",
            "[1] assistant look({}) a → result in [2] look({}) b → result in [3]",
        ],
        ["", "[2] tool moved from [4] ← look in [1] a 06:42"],
        ["", f"[3] tool added ← look in [1] b {FILLER}"],
        ["[3] user Well?", "[4] user Well?"],
        ["[4] tool moved to [2] result-not-adjacent ← look in [2] a 06:42", ""],
        ["[5] user So?", "[5] user So?"],
    ]
    assert [len(page.find(f"sg-{kind}")) for kind in ("removed", "added", "moved", "changed")] == [1, 1, 2, 0]


@pytest.mark.parametrize("wire", WIRES)
def test_a_recurring_id_is_joined_to_the_result_of_its_own_step(wire):
    turns = [("user", "Go."), ("calls", "a"), ("results", ("a", "one")), ("calls", "a"), ("results", ("a", "two"))]
    page = shown(repaired(wire, spell(wire, turns)))
    _, first, one, second, two = (before for before, _ in page.rows("sg-sides"))
    assert (first[-15:], second[-15:]) == ("→ result in [2]", "→ result in [4]")
    assert ("← look in [1]" in one, "← look in [3]" in two) == (True, True)
    assert (page.texts("sg-title"), page.find("sg-fault")) == (["sdkguard: no events"], [])


def test_a_result_whose_call_is_on_the_server_is_no_fault():
    body = {"input": spell(RESPONSES, [("results", ("a", "x"))]), "previous_response_id": "resp_1"}
    assert shown(sdkguard.repair(body, RESPONSES)).find("sg-fault") == []


def test_a_changed_item_names_its_fields():
    history = spell(GEMINI, [("user", "Go."), ("calls", "a"), ("results", ("a", "x"))])
    page = shown(repaired(GEMINI, history, "gemini-3-flash-preview"))
    assert page.texts("sg-chip") == ["missing-signature", "changed: parts[0].thoughtSignature", "placeholder signature"]


def test_report_mode_shows_the_repair_that_it_held_back():
    before, mark, after = shown(repaired(CHAT, orphaned(CHAT), mode="report")).text.partition(
        " (report mode: what would be done)"
    )
    assert mark and before + after == shown(repaired(CHAT, orphaned(CHAT))).text


def test_appending_to_the_history_does_not_change_what_is_shown():
    fixed = repaired(CHAT, history := orphaned(CHAT))
    first = fixed._repr_html_()
    history.append({"role": "user", "content": "Later."})
    fixed.body["messages"].append({"role": "user", "content": "Later still."})
    assert fixed._repr_html_() == first


def test_what_is_far_from_a_change_is_folded():
    page = shown(repaired(CHAT, spell(CHAT, [*small_talk(5), ("calls", "a"), *small_talk(50)])))
    assert [row[-1].partition(" ")[0] if len(row) == 2 else row[0] for row in page.rows("sg-sides")] == [
        *("[0]", "[1]", "7 more unchanged items", "[9]", "[10]", "[11]", "[12]"),
        *("97 more unchanged items", "[110]", "[111]"),
    ]
    short, long = page.find("details")
    assert (len(short.rows("sg-sides")), short.attributes) == (7, {})
    assert long.rows("sg-sides")[11:] == [["[23] user Question 6", "[24] user Question 6"], ["Not shown: 85 more"]]


def test_a_cut_is_folded_even_if_other_rules_marked_its_items():
    page = shown(repaired(GEMINI, long_run(GEMINI), "gemini-3-flash-preview", max_input_tokens=1500))
    assert any(title.endswith("more removed items") for title in page.texts("summary"))
    assert len(page.rows("sg-sides")) < 30


def test_a_rare_change_stays_open_among_many_of_another_sort():
    steps = [turn for n in range(60) for turn in (("user", f"Go {n}."), ("calls", f"c{n}"))]
    steps[61:61] = [("results", ("lost", "the rare one")), ("user", "And?")]
    page = shown(repaired(CHAT, spell(CHAT, steps)))
    rows = page.rows("sg-sides")
    assert len(rows) < 30
    assert any("no call the rare one" in row[0] for row in rows)
    assert len(page.find("details")[0].find("sg-added")) == 12  # a fold opens to its changes first


def test_long_texts_and_wide_steps_are_clipped_but_keep_their_faults():
    ids = [f"c{n}" for n in range(50)]
    turns = [("user", "a" * 5000 + "z"), ("calls", *ids), ("results", *((id, "x") for id in ids[:-1]))]
    (text, _), (step, _), *_ = shown(repaired(CHAT, spell(CHAT, turns))).rows("sg-sides")
    assert text == f"[0] user {'a' * 210} … {'a' * 69}z (5,001 characters)"
    assert "c49 no result" in step
    assert step.endswith("and 42 more")


SHAPES = {
    "unchanged": lambda size: small_talk(size),
    "identical items": lambda size: [("user", "Again."), ("calls", "a")] * size,
    "late results": lambda size: [
        turn for n in range(size) for turn in (("calls", f"c{n}"), ("user", "Well?"), ("results", (f"c{n}", "x")))
    ],
    "one wide step": lambda size: [("calls", *map(str, range(size))), ("results", ("0", "x"))],
}


@pytest.mark.parametrize("shape", SHAPES)
def test_work_grows_linearly_and_the_page_does_not_grow(shape):
    """Work is counted in lines of Python, which does not depend on the machine's load."""

    def cost(size):
        fixed, lines = repaired(RESPONSES, spell(RESPONSES, [("user", "Go."), *SHAPES[shape](size)])), 0

        def count(*_):
            nonlocal lines
            lines += 1
            return count

        tracer = sys.gettrace()
        sys.settrace(count)
        try:
            length = len(fixed._repr_html_())
        finally:
            sys.settrace(tracer)
        return lines, length

    cost(1)  # imports
    (few, short), (many, long) = cost(100), cost(800)
    assert many < 8.5 * few
    assert long < 1.1 * short


def test_a_page_that_runs_out_of_room_says_what_it_left_out(monkeypatch):
    monkeypatch.setattr("sdkguard.notebook.page.ROOM", 1)
    rows = shown(repaired(CHAT, orphaned(CHAT))).rows("sg-sides")
    assert rows[1:] == [["Not shown: 2 more rows, with 1 change"]]


def test_an_unreadable_history_is_explained():
    page = shown(sdkguard.repair({"messages": [None]}))
    assert page.rows("sg-events")[0][0] == "unreadable-request"
    assert "The conversation cannot be shown: " in page.text


@pytest.mark.parametrize("wire", WIRES)
def test_captured_events_show_the_conversation_only_if_bodies_were_asked_for(wire):
    with sdkguard.capture() as plain, sdkguard.capture(bodies=True) as full:
        send(sdkguard.wrap(connect(Provider(), wire)), wire, orphaned(wire))
    assert shown(plain).rows("sg-events")[0][:2] == ["result-without-call", f"{KEY[wire]}[1]"]
    assert "high water" not in plain._repr_html_()
    assert shown(full).rows("sg-sides") == shown(repaired(wire, orphaned(wire))).rows("sg-sides")


def test_of_many_calls_the_latest_are_shown():
    with sdkguard.capture(bodies=True) as events:
        for _ in range(7):
            repaired(CHAT, orphaned(CHAT))
    page = shown(events)
    assert page.texts("sg-title") == ["sdkguard: 7 events in 7 calls", *(f"Call {n}" for n in range(3, 8))]
    assert "Not shown: the first 2 calls" in page.text


def test_like_events_share_a_row_and_no_rule_is_crowded_out():
    alike = [Event("alike", "mended", f"input[{n}]") for n in range(40)]
    unlike = [Event("unlike", f"round {n}") for n in range(40)]
    rows = shown(Events([*alike, *unlike, Event("last", "dropped", lossy=True, model="m")])).rows("sg-events")
    assert rows[0] == ["alike 40 times", "input[0] input[1] input[2] …", "mended", ""]
    assert rows[-2:] == [["last lossy", "", "dropped", "m"], ["Not shown: 22 more events"]]


def test_the_events_of_a_refusal_are_shown_too():
    with pytest.raises(sdkguard.InvalidConversation) as raised:
        repaired(CHAT, orphaned(CHAT), mode="raise")
    assert shown(raised.value.events).rows("sg-events")[0][0] == "result-without-call"
