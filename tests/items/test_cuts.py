"""Cutting and sizing histories that have the newer kinds of item."""

import json
from itertools import pairwise

import pytest
from items import made as m
from items.made import BY_PROGRAM, CONTAINER, OVERFLOW, Host, text, types, user

import sdkguard


def fitted(history, budget, **body):
    request = {"model": "gpt-5.5", "input": history, **body}
    return sdkguard.repair(request, "openai-responses", max_input_tokens=budget).body["input"]


def work(count, start=0):
    return [
        item for n in range(start, start + count) for item in (m.call(f"w{n}", "read"), m.output(f"w{n}", text(30)))
    ]


def hosted_search(n):
    return [m.search(f"s{n}", "server"), m.found(f"s{n}", execution="server")]


TOGETHER = {
    "hosted search": lambda n: [m.reasoning(n), *hosted_search(n), m.call(f"c{n}", id=f"fc_{n}"), m.output(f"c{n}")],
    "hosted shell": lambda n: [
        *(m.reasoning(n), m.shell(f"c{n}", environment=CONTAINER), m.shell_output(f"c{n}")),
        m.message(text(9), id=f"msg_{n}"),
    ],
    "clock": lambda n: [
        *(m.reasoning(n), {"type": "clock_call", "id": f"clk_{n}", "call_id": f"c{n}"}),
        *({"type": "clock_call_output", "id": f"clo_{n}", "call_id": f"c{n}", "output": "noon"}, m.message(f"At {n}.")),
    ],
    "agents": lambda n: [
        *(m.reasoning(n), {"type": "agent_message", "author": "a", "recipient": "b", "content": [{"text": f"{n}"}]}),
        m.message(f"Heard {n}.", id=f"msg_{n}"),
    ],
    "approval": lambda n: [
        *(m.approval_request(f"mcpr_{n}"), m.approval(f"mcpr_{n}")),
        m.mcp_call(f"mcp_{n}", approval_request_id=f"mcpr_{n}"),
    ],
    "program": lambda n: [
        m.program(f"p{n}"),
        m.call(f"c{n}", caller={"type": "program", "caller_id": f"p{n}"}),
        m.output(f"c{n}", caller={"type": "program", "caller_id": f"p{n}"}),
        *(m.reasoning(n), m.program_output(f"p{n}"), m.message(f"It is {n}.", id=f"msg_{n}")),
    ],
}


@pytest.mark.slow
@pytest.mark.parametrize("group", TOGETHER.values(), ids=list(TOGETHER))
def test_no_cut_parts_what_belongs_together(group):
    groups = [group(n) for n in range(14)]
    groups = [[{**item, "mark": n} for item in items] for n, items in enumerate(groups)]
    history = [item for n, items in enumerate(groups) for item in (user(f"Question {n}."), *items)]
    counts = set()
    for budget in range(200, 2400, 23):
        kept = fitted([*history, user("Last.")], budget)
        marks = [item.get("mark") for item in kept]
        assert all(marks.count(n) in (0, len(items)) for n, items in enumerate(groups)), budget
        counts.add(len(kept))
    assert len(counts) > 4


def test_a_running_program_stays_whole_and_its_results_are_not_measured():
    calls = [m.call(caller=BY_PROGRAM), m.output(value=text(5000), caller=BY_PROGRAM)]
    running = [m.program(), *calls]
    assert fitted([user(), *running], 1000) == [user(), *running]
    kept = fitted([user(), *running, user("Meanwhile."), *work(20)], 1500)
    assert kept[1:4] == running and m.call("w0", "read") not in kept
    kept = fitted([user(), *running, m.program_output(), user("Next."), *work(20)], 1500)
    assert "program" not in types(kept) and calls[0] not in kept


def test_a_search_stays_only_while_its_tool_is_in_use():
    searches = [m.search("s1"), m.found("s1", m.function("read")), m.search("s2"), m.found("s2", m.function("idle"))]
    for budget in range(600, 3000, 200):
        kept = fitted([user(), *searches, *work(60)], budget)
        assert kept[1:3] == searches[:2] and searches[3] not in kept


def test_a_summary_does_not_unload_a_tool_in_use():
    def answer(body):
        summary = json.dumps({"start": 2, "end": 6, "summary": "Read some."})
        return None if "Summarised" in json.dumps(body) else [m.call("k1", "compress", arguments=summary)]

    loaded = m.found("s1", m.function("read"))
    kept = Host(answer, compress=True).accepted(user(), m.search("s1"), loaded, *work(8))
    assert loaded in kept and m.call("w1", "read") not in kept


def test_only_the_latest_compaction_must_stay():
    old, new = ({"type": "compaction", "encrypted_content": letter * 8000} for letter in "ab")
    kept = fitted([user(), old, *work(5), new, *work(20, 5)], 3000)
    assert new in kept and old not in kept and len(kept) > 6


def test_a_lasting_item_inside_a_reply_outlives_it():
    listed = {"type": "mcp_list_tools", "id": "mcpl_1", "server_label": "port", "tools": []}
    kept = fitted([user(), m.reasoning(1), listed, m.message(id="msg_1"), user("Next."), *work(20)], 1500)
    assert listed in kept and m.reasoning(1) not in kept and m.message(id="msg_1") not in kept


def test_an_unknown_step_inside_an_interactions_reply_outlives_it():
    def said(kind, words):
        return {"type": kind, "content": [{"type": "text", "text": words}]}

    old, unknown = said("model_output", text(3000)), {"type": "harbour_state", "berth": 4}
    history = [said("user_input", "Hi."), old, unknown, said("user_input", "Next.")]
    request = {"model": "gemini-2.5-flash", "input": history}
    kept = sdkguard.repair(request, "gemini-interactions", max_input_tokens=1000).body["input"]
    assert unknown in kept and old not in kept


def test_the_latest_step_stays_although_settings_follow_it():
    history = [user(), m.call(), m.output(value=text(3000)), m.additional(m.function())]
    assert types(fitted(history, 1000)) == types(history)


def test_a_cut_joins_the_updates_that_it_brings_together():
    changes = [
        m.update(reasoning={"effort": "high"}, tools={"add": m.defined(m.function("a"))}),
        m.update(text={"format": {"type": "text"}}, tools={"add": m.defined(m.function("b"))}),
        m.update(reasoning={"effort": "low"}),
    ]
    history = [user(), *(item for n, change in enumerate(changes) for item in (change, *work(1, n))), *work(20, 3)]
    [joined] = [item for item in fitted(history, 1500) if item.get("type") == "configuration_update"]
    tools = {"add": m.defined(m.function("a"), m.function("b"))}
    assert joined == m.update(reasoning={"effort": "low"}, text={"format": {"type": "text"}}, tools=tools)


def test_updates_that_conflict_are_kept_apart_after_the_error():
    def answer(body):
        is_pair = ("configuration_update",) * 2 in pairwise(types(body["input"]))
        return is_pair and "Consecutive 'configuration_update' items are not allowed."

    on, off = (
        m.update(tools={"add": m.defined(m.function())}),
        m.update(tools={"remove": [{"type": "function", "name": "ferry"}]}),
    )
    assert Host().accepted(on, off, user()) == [on, off, user()]
    kept = Host(answer).accepted(on, off, user())
    assert [kept[0], *kept[2:]] == [on, off, user()]


LONG = text(6000, "log")
LARGE = {
    "shell": [m.shell(), m.shell_output("c1", LONG)],
    "many chunks": [m.shell(), m.shell_output("c1", "log begins.", *[text(3)] * 2000, "log ends.")],
    "patch": [m.patch(), m.patch_output("c1", LONG)],
    "local shell": [m.local_shell(), {"type": "local_shell_call_output", "call_id": "c1", "output": LONG}],
    "mcp": [m.mcp_call(value=LONG), m.call(), m.output()],
    "program": [m.program(), m.program_output(value=LONG), m.call(), m.output()],
    "code": [{"type": "code_interpreter_call", "id": "ci_1", "outputs": [{"type": "logs", "logs": LONG}]}],
}


def shape(value):
    if isinstance(value, dict):
        return tuple((key, shape(inner)) for key, inner in value.items())
    return frozenset(map(shape, value)) if isinstance(value, list) else type(value)


@pytest.mark.parametrize("items", LARGE.values(), ids=list(LARGE))
def test_an_output_larger_than_the_window_keeps_its_ends_and_its_shape(items):
    kept = Host(lambda body: len(json.dumps(body)) > 30_000 and OVERFLOW).accepted(user(), *items)
    assert list(map(shape, kept[1:])) == list(map(shape, items))
    assert all(words in json.dumps(kept) for words in ("log begins.", "log ends.", "left out"))


DEFERRED = [m.function(f"tool_{n}", description=text(40), defer_loading=True) for n in range(100)]


@pytest.mark.parametrize("tools", [[{"type": "namespace", "name": "port", "tools": DEFERRED}], DEFERRED])
def test_deferred_tools_do_not_push_the_history_out(tools):
    host, history = Host(lambda body: {"usage": {"input_tokens": 700}}, max_input_tokens=8000), []
    for turn in range(4):
        history.append(user(f"Question {turn}."))
        assert host.accepted(*history, tools=[{"type": "tool_search"}, *tools]) == history
        history.append(m.message())


def test_what_hosted_tools_put_out_can_be_searched_for():
    def answer(body):
        asked = m.call("k1", "search_context", arguments='{"query": "berth"}')
        return None if body["input"][-1].get("call_id") == "k1" else [asked]

    old = [m.mcp_call(value="The berth is 7."), user("Next."), m.program(), m.program_output(value="The berth is 9.")]
    host = Host(answer, compress=True, max_input_tokens=3000)
    said = host.accepted(user(), *old, user("More."), *work(30))[-1]["output"]
    assert "berth is 7" in said and "berth is 9" in said


@pytest.mark.parametrize(
    ("call", "result"), [(m.call(**{"async": True}), m.output()), (m.shell(), m.shell_output())], ids=["async", "shell"]
)
def test_the_steps_between_a_call_and_its_late_result_can_be_cut(call, result):
    history = [user(), call, *work(40), result]
    for later in ([], [m.message(), user("Next.")]):
        kept = fitted(history + later, 2000)
        assert call in kept and result in kept and 8 < len(kept) < 50
    assert not {"c1"} & {item.get("call_id") for item in fitted([*history, *work(40, 40)], 2000)}


def test_an_async_call_stays_while_it_waits():
    assert m.call(**{"async": True}) in fitted([user(), m.call(**{"async": True}), *work(40)], 2000)


def test_the_search_of_the_chosen_tool_stays():
    loaded, choice = m.found("s1", m.function()), {"type": "function", "name": "ferry"}
    assert loaded in fitted([user(), m.search("s1"), loaded, *work(40)], 2000, tool_choice=choice)


def test_a_search_is_told_from_that_of_another_namespace():
    north, south = (m.found(n, {"type": "namespace", "name": n, "tools": [m.function("read")]}) for n in ("n", "s"))
    calls = [item | {"namespace": "n"} for item in work(30)]
    kept = fitted([user(), m.search("n"), north, m.search("s"), south, *calls], 2000)
    assert north in kept and south not in kept


@pytest.mark.parametrize(
    "old",
    [
        [m.search("s", "server"), m.found("s", m.function("read"), execution="server"), m.message(text(2000), id="m")],
        [m.message(text(2000), id="m"), m.program(), m.call(caller=BY_PROGRAM), m.output(caller=BY_PROGRAM)],
    ],
    ids=["search", "program"],
)
def test_what_should_stay_goes_if_nothing_else_makes_room(old):
    host = Host(lambda body: len(json.dumps(body)) > 20_000 and OVERFLOW)
    history = [user(), m.reasoning(1), *old, user("Next."), *work(3)]
    assert work(3)[-1] in host.accepted(*history) and not any(item in host.sent[-1]["input"] for item in old)
    before = len(host.sent)
    host.ask(*history, *work(1, 3))
    assert len(host.sent) == before + 1


def test_a_request_for_compaction_is_sent_whole_under_a_budget():
    history = [user(), *work(40), {"type": "compaction_trigger"}]
    assert Host(max_input_tokens=2000, compress=True).accepted(*history) == history


def test_a_request_for_compaction_is_recognised_in_a_tuple():
    history = (user(), *work(40), {"type": "compaction_trigger"})
    assert fitted(history, 1000) == history


def test_content_parts_in_a_tuple_are_shortened_as_parts():
    parts = tuple({"type": "input_text", "text": text(40)} for _ in range(60))
    sent = fitted([user(), m.call(), m.output() | {"output": parts}], 1000)[-1]["output"]
    assert {part["type"] for part in sent} == {"input_text"} and len(json.dumps(sent)) < 5000


def test_no_reminder_is_put_inside_a_reply():
    reply = [m.reasoning(1), *hosted_search(1), m.call(id="fc_1"), m.output()]
    sent = Host(max_input_tokens=4000, compress=True).accepted(user(), *work(9), *reply)
    assert sent[-5:] == reply and "filling up" in sent[-6]["content"]


def test_a_summary_that_release_8fd2687_made_up_to_a_program_still_holds():
    arguments = json.dumps({"start": 2, "end": 5, "summary": "Read some."})
    ran = [m.program(), m.call(caller=BY_PROGRAM), m.output(caller=BY_PROGRAM), m.program_output()]
    history = [user(), *work(3), *ran, m.message(), user("Next.")]
    receipt = (
        "Summarised ⟦ref 2⟧ to ⟦ref 5⟧. Now carry on with the task. ⟦note: block 1:1a950799f640821b 4:0abf534779d15305⟧"
    )
    summary = [m.call("k1", "compress", arguments=arguments), m.output("k1", receipt)]
    kept = Host(compress=True).accepted(*history, *summary)
    assert m.call("w0", "read") not in kept and m.call("w2", "read") not in kept
