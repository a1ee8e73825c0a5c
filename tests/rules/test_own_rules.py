"""Users' own rules."""

import copy
import functools
import re
from pathlib import Path

import pytest
from conversations import CHAT, INTERACTIONS, KEY, WIRES, connect, needs_interactions, send, sound, text_of

import sdkguard
from sdkguard.testing import Provider, call


def guarded(wire, *rules, provider=None, **options):
    provider = provider or Provider()
    client = connect(provider, wire)
    if wire == INTERACTIONS:
        needs_interactions()
    return provider, sdkguard.wrap(client, rules=rules, **options)


def unsigned_question(request: sdkguard.Request) -> None:
    entry = request.entries[request.question()]
    request.replace(entry, request.wire.user(request.text(entry) + " (signed)"))
    request.report("signed the question", entry, lossy=True)


@pytest.mark.parametrize(("stream", "wire"), [*((False, wire) for wire in WIRES), (True, CHAT)])
def test_one_rule_serves_every_wire(wire, stream):
    provider, client = guarded(wire, unsigned_question)
    history = sound(wire)[:1]
    before = copy.deepcopy(history)
    with sdkguard.capture() as events:
        assert text_of(wire, send(client, wire, history, stream=stream)) == "ok"
    assert [(e.rule, e.message, e.path, e.lossy) for e in events] == [
        ("unsigned-question", "signed the question", f"{KEY[wire]}[0]", True)
    ]
    assert (provider.requests[0].raw.count(b" (signed)"), history) == (1, before)


@pytest.mark.parametrize("wire", WIRES)
def test_calls_and_results_are_read_alike_and_looking_changes_nothing(wire):
    seen = []

    def look(request):
        seen.append((request.wire.name, request.on_server, [entry.role for entry in request.entries][:3]))
        seen.append((request.entries[1].calls[0].name, request.entries[2].results[0].id))

    provider, client = guarded(wire, look)
    with sdkguard.capture() as events:
        send(client, wire, sound(wire))
    send(sdkguard.unwrap(client), wire, sound(wire))
    assert seen == [(wire, False, ["user", "model", "tool"]), ("look", "c1")]
    assert (events, provider.requests[0].raw) == ([], provider.requests[1].raw)


def test_edits_take_effect_together_and_the_next_rule_sees_them():
    def first(request):
        [entry] = request.entries
        request.insert_before(entry, {"role": "system", "content": "a"})
        request.insert_after(entry, {"role": "assistant", "content": "c"})
        request.append(request.wire.user("d"))
        request.update({"seed": 1, "user": "u"})
        request.remove("temperature")
        assert (len(request.entries), request.get("seed")) == (1, None)

    def second(request):
        request.set("user", "".join(map(request.text, request.entries)) + str(request.body["seed"]))

    fixed = sdkguard.repair({"messages": [{"role": "user", "content": "b"}], "temperature": 0}, rules=[first, second])
    assert {key: value for key, value in fixed.body.items() if key != "messages"} == {"seed": 1, "user": "abcd1"}
    assert [(e.rule, e.message) for e in fixed.events] == [
        (name, "changed the request") for name in ("first", "second")
    ]


def test_the_built_in_rules_check_what_a_rule_did():
    def old_results(request):
        request.replace(request.entries[2])

    provider, client = guarded(CHAT, old_results)
    with sdkguard.capture() as events:
        send(client, CHAT, sound(CHAT))
    assert ([e.rule for e in events], len(provider.requests)) == (["old-results", "call-without-result"], 1)


def test_edits_do_not_pile_up_over_retries_and_hidden_rounds():
    def tide() -> str:
        """Look up high water."""
        return "06:42"

    provider, client = guarded(CHAT, unsigned_question, provider=Provider([call("tide")], max_output=50), tools=[tide])
    with sdkguard.capture() as events:
        send(client, CHAT, sound(CHAT)[:1], max_tokens=99)
    assert [exchange.raw.count(b"(signed)") for exchange in provider.requests] == [1, 1, 1]
    assert [e.rule for e in events].count("unsigned-question") == 1


def raises(request):
    request.set("seed", 1)
    raise KeyError("the user's secret")


@pytest.mark.parametrize(
    "faulty",
    [
        raises,
        lambda request: request.replace(request.entries[0], "text"),
        lambda request: request.append([{"role": "user", "content": "a list"}]),
        lambda request: request.set("messages", []),
        lambda request: request.replace(request.entries[0].item),
    ],
)
def test_a_faulty_rule_costs_an_event_and_its_own_edits(faulty, failing_open):
    provider, client = guarded(CHAT, faulty, unsigned_question)
    with sdkguard.capture() as events:
        send(client, CHAT, [{"role": "user", "content": "Hi."}])
    assert [e.rule for e in events] == ["guard-error", "unsigned-question"]
    assert "secret" not in events[0].message
    assert provider.requests[0].body == {"model": "gpt-4o", "messages": [{"role": "user", "content": "Hi. (signed)"}]}


def test_the_modes_and_disable_apply():
    provider, client = guarded(CHAT, unsigned_question)
    with sdkguard.capture() as events:
        with sdkguard.using(mode="report"):
            send(client, CHAT, sound(CHAT))
        with sdkguard.using(mode="raise"), pytest.raises(sdkguard.InvalidConversation):
            send(client, CHAT, sound(CHAT))
        send(sdkguard.wrap(client, rules=[unsigned_question], disable=["unsigned-question"]), CHAT, sound(CHAT))
    assert (len(events), [b"(signed)" in exchange.raw for exchange in provider.requests]) == (2, [False, False])


@pytest.mark.parametrize("degrade", [False, True])
def test_a_rule_can_ask_whether_it_may_change_the_question(degrade):
    def many_answers(request):
        if request.may_degrade("asking for one answer"):
            request.remove("n")

    assert (
        "n" in sdkguard.repair({"messages": sound(CHAT), "n": 2}, rules=[many_answers], degrade=degrade).body
    ) != degrade


def test_partials_and_callable_objects_have_names():
    def no_seed(request, seed):
        request.set("seed", seed)

    class Tagger:
        def __call__(self, request):
            request.set("user", "u")

    fixed = sdkguard.repair({"messages": sound(CHAT)}, rules=[functools.partial(no_seed, seed=1), Tagger()])
    assert [event.rule for event in fixed.events] == ["no-seed", "Tagger"]


async def waits(request): ...


def call_without_result(request): ...


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (unsigned_question, "must be a list of functions"),
        (["call-without-result"], "holds str"),
        ([waits], "must be a plain function"),
        ([lambda: None], "must take one argument"),
        ([call_without_result], "two rules are named 'call-without-result'"),
        ([raises, raises], "two rules are named 'raises'"),
    ],
)
def test_what_is_no_rule_is_refused_at_once(rules, complaint):
    with pytest.raises((TypeError, ValueError), match=complaint):
        sdkguard.repair({"messages": []}, rules=rules)


def test_the_manual_names_only_what_a_request_has():
    page = (Path(__file__).parents[2] / "docs/own-rules.md").read_text("utf-8")
    names, found = set(re.findall(r"\brequest\.(\w+)", page)), []
    sdkguard.repair({"messages": sound(CHAT)}, rules=[lambda request: found.extend(dir(request))])
    assert len(names) > 10 and names <= set(found)
