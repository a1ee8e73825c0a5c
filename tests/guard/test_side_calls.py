"""Counts, compactions and caches get the repairs of the call that they stand for, and change nothing for that call."""

import copy
import gc
import json

import openai
import pytest
from canned import http_of_google
from conversations import GEMINI, KEY, RESPONSES, connect, long_run, send, sound, spell
from google.genai import errors
from side_routes import (
    CACHE,
    COMPACT,
    COUNT,
    GEMINI_COUNT,
    REPLY,
    ROUTES,
    TOKENS,
    VERTEX_CACHE,
    VERTEX_COUNT,
    Host,
    ask,
    find,
    refusal,
    wire_of,
)

import sdkguard
from sdkguard.flow import purpose, side_call
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call

EACH_KIND = (COMPACT, COUNT, GEMINI_COUNT, CACHE)
REFUSED = (openai.APIStatusError, errors.APIError)
OVERFLOW = refusal("Your input exceeds the context window of this model.", code="context_length_exceeded")
UPDATE = {"type": "configuration_update", "reasoning": {"effort": "high"}}
SIGNING = "gemini-3-flash-preview"


def unanswered(wire):
    return spell(wire, [("user", "My pin is 4711."), ("calls", "c1"), ("user", "Are you there?")])


def really_sent(wire, history, **options):
    provider = Provider()
    send(sdkguard.wrap(connect(provider, wire), **options), wire, history)
    return provider.requests[-1].body[KEY[wire]]


@sdkguard.required
def mask(request):
    request.map_text(lambda text: text.replace("4711", "####"))


def tide(port: str) -> str:
    """The next high water."""
    return "at 06:42"


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize("route", ROUTES)
def test_a_history_is_repaired_as_for_the_real_call(route, aio):
    host, history = Host(), unanswered(wire_of(route))
    before = copy.deepcopy(history)
    with sdkguard.capture() as events:
        ask(sdkguard.wrap(host.client(route, aio=aio)), route, history, aio=aio)
    assert ([event.rule for event in events], len(host.sent), history) == (["call-without-result"], 1, before)
    assert len(host.history) == 4
    if not route.startswith("vertex"):  # whose SDK may write calls otherwise
        assert host.history == really_sent(wire_of(route), history)


@pytest.mark.parametrize("fast", [True, False])
@pytest.mark.parametrize("route", [*ROUTES, TOKENS])
def test_valid_traffic_is_untouched(route, fast):
    host, wire = Host(), wire_of(route)
    history = [*sound(wire), *spell(wire, [("model", "At 06:42, höchstens.")])]
    more = {"model": "gemini-3.6-flash"} if wire == GEMINI else {"instructions": "Be brief."}
    if wire == GEMINI:  # this model wants a signature, and a real call must not end with its turn
        history[1]["parts"][0]["thoughtSignature"] = "c2lnbmVkIGJ5IHRoZSBtb2RlbA=="
    more |= {"ttl": "60s"} if route.endswith(CACHE) else {}
    bare = ask(host.client(route), route, history, **more)
    with sdkguard.capture() as events:
        guarded = ask(sdkguard.wrap(host.client(route), fast=fast), route, history, **more)
    assert (host.sent[1:], guarded, events) == (host.sent[:1], bare, [])


def test_raw_responses():
    host, arguments = Host(), {"model": "gpt-4o", "input": unanswered(RESPONSES)}
    client = sdkguard.wrap(host.openai())
    raw = find(client, "responses.with_raw_response.compact")(**arguments)
    assert (raw.parse().id, json.loads(raw.content)) == ("cmp_1", REPLY)
    with client.responses.input_tokens.with_streaming_response.count(**arguments) as response:
        assert response.parse().input_tokens == 31
    assert [len(body["input"]) for body in host.bodies] == [4, 4]


@pytest.mark.parametrize("route", EACH_KIND)
def test_the_modes(route):
    host, history = Host(), unanswered(wire_of(route))
    ask(host.client(route), route, history)
    with sdkguard.capture() as events:
        ask(sdkguard.wrap(host.client(route), mode="report"), route, history)
    assert [event.rule for event in events] == ["call-without-result"]
    with pytest.raises(sdkguard.InvalidConversation):
        ask(sdkguard.wrap(host.client(route), mode="raise"), route, history)
    assert host.sent[1:] == host.sent[:1]


@pytest.mark.parametrize("how", ["repair", "report", "off", "bug"])
@pytest.mark.parametrize("route", [*EACH_KIND, TOKENS])
def test_a_required_rule_always_runs(route, how, monkeypatch, failing_open):
    host = Host()
    if how == "off":
        monkeypatch.setenv("SDKGUARD", "off")
    if how == "bug":
        recall = iter([None, side_call.recall])
        monkeypatch.setattr(side_call, "recall", lambda *args: next(recall)(*args))
    client = sdkguard.wrap(host.client(route), rules=[mask], mode="report" if how == "report" else "repair")
    ask(client, route, unanswered(wire_of(route)))
    [sent] = host.sent
    assert b"####" in sent and b"4711" not in sent


@pytest.mark.parametrize("route", EACH_KIND)
def test_after_a_bug_the_callers_request_goes_out(route, monkeypatch, failing_open):
    host, history = Host(), unanswered(wire_of(route))
    bare = ask(host.client(route), route, history)
    monkeypatch.setattr(side_call, "RetryLoop", None)
    with sdkguard.capture() as events:
        assert ask(sdkguard.wrap(host.client(route)), route, history) == bare
    assert (host.sent[1:], [event.rule for event in events]) == (host.sent[:1], ["guard-error"])


@pytest.mark.parametrize("route", EACH_KIND)
def test_no_reply_rule_runs(route):
    seen, host = [], Host()

    @sdkguard.required
    def watch(request):
        seen.append("request")
        request.on_reply(seen.append)

    ask(sdkguard.wrap(host.client(route), rules=[watch]), route, sound(wire_of(route)))
    assert (seen, len(host.sent)) == (["request"], 1)


@pytest.mark.parametrize("route", [*EACH_KIND, VERTEX_COUNT])
def test_a_field_that_the_route_lacks_is_not_added(route):
    @sdkguard.required
    def careful(request):
        for key in ("store", "safetySettings"):
            request.set(key, False)
            request.report("was careful", key)

    host, history = Host(), sound(wire_of(route))
    ask(host.client(route), route, history)
    for mode in ("repair", "report"):
        with sdkguard.capture() as events:
            ask(sdkguard.wrap(host.client(route), rules=[careful], mode=mode), route, history)
        assert (host.sent[-1], events) == (host.sent[0], [])


@pytest.mark.parametrize(
    ("chosen", "module", "name"),
    [
        (purpose.COMPACT, "response_compact_params", "ResponseCompactParams"),
        (purpose.COUNT_RESPONSES, "input_token_count_params", "InputTokenCountParams"),
    ],
)
def test_the_fields_are_those_of_the_sdk(chosen, module, name):
    params = getattr(pytest.importorskip(f"openai.types.responses.{module}"), name)
    assert set(params.__annotations__) <= chosen.fields


# What real calls have left.


@pytest.mark.parametrize("route", [GEMINI_COUNT, CACHE])
def test_a_dropped_signature_is_put_back(route):
    real, host, history = sdkguard.wrap(Provider([call("look")]).google()), Host(), sound(GEMINI)
    [part] = send(real, GEMINI, history[:1], model=SIGNING).candidates[0].content.parts
    history[1]["parts"] = [{"functionCall": part.function_call.model_dump(exclude_none=True)}]
    history[2]["parts"][0]["functionResponse"]["id"] = part.function_call.id
    with sdkguard.capture() as events:
        ask(sdkguard.wrap(host.client(route, like=real)), route, history, model=SIGNING)
    assert [event.rule for event in events] == ["dropped-state"]
    assert host.history[1]["parts"][0]["thoughtSignature"]


@pytest.mark.parametrize("route", [*EACH_KIND, VERTEX_COUNT, TOKENS])
def test_hidden_rounds_and_tools(route):
    provider, host, wire = Provider([call("tide", port="Oban"), "Soon.", "ok"]), Host(), wire_of(route)
    options = {"tools": [tide], "scope": "ann"}
    real = provider.google(vertex=True) if route.startswith("vertex") else connect(provider, wire)
    history = spell(wire, [("user", "High water?"), ("model", "Soon."), ("user", "When?")])
    send(sdkguard.wrap(real, **options), wire, history[:1])
    with sdkguard.capture() as events:
        ask(sdkguard.wrap(host.client(route, like=real), **options), route, history)
    send(real, wire, history)
    body = provider.requests[-1].body
    assert "at 06:42" in str(body)
    assert host.history == (history if route == TOKENS else body[KEY[wire]])
    declares = route in (COUNT, VERTEX_COUNT)
    assert host.bodies[-1].get("tools") == (body["tools"] if declares else None)
    assert any(event.path == "tools" for event in events) == declares


@pytest.mark.parametrize("route", EACH_KIND)
def test_only_a_count_is_cut_to_the_budget(route):
    host, wire, store = Host(), wire_of(route), MemoryStore()
    history, real = long_run(wire), connect(provider := Provider(), wire)
    send(sdkguard.wrap(real, max_input_tokens=1500, store=store), wire, history)
    cut = provider.requests[-1].body[KEY[wire]]
    assert len(cut) < len(history)
    for known in (store, MemoryStore()):
        ask(sdkguard.wrap(host.client(route, like=real), max_input_tokens=1500, store=known), route, history)
        assert host.history == (history if route in (COMPACT, CACHE) else cut)


@pytest.mark.parametrize("route", [COUNT, COMPACT])
def test_after_a_real_overflow_a_count_is_cut_and_a_compaction_is_not(route):
    host, history = Host(), long_run(RESPONSES)
    real = sdkguard.wrap((provider := Provider(window=2000)).openai())
    send(real, RESPONSES, history)
    cut = provider.requests[-1].body["input"]
    ask(sdkguard.wrap(host.client(route, like=real)), route, history)
    assert len(cut) < len(history)
    assert host.history == (cut if route == COUNT else history)


def test_a_compaction_gets_nothing_of_compress():
    host, history = Host(), long_run(RESPONSES)
    ask(sdkguard.wrap(host.openai(), compress=True, max_input_tokens=1500), COMPACT, history)
    assert host.bodies == [{"model": "gpt-4o", "input": history}]


def test_a_count_without_the_cut():
    host, history = Host(), long_run(RESPONSES)
    with sdkguard.using(disable=["context-overflow"]):
        ask(sdkguard.wrap(host.openai(), max_input_tokens=1500), COUNT, history)
    assert host.history == history


def refuses_reasoning(body):
    return refusal("Unknown parameter: 'reasoning'.", param="reasoning") if "reasoning" in body else None


def test_a_lesson_of_the_real_route_holds_for_a_count():
    said = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "ok"}]}
    host = Host(lambda body: refuses_reasoning(body) or (200, {**REPLY, "status": "completed", "output": [said]}))
    client = sdkguard.wrap(host.openai())
    send(client, RESPONSES, "Hi", reasoning={"effort": "low"})
    ask(client, COUNT, "Hello", reasoning={"effort": "low"})
    assert ["reasoning" in body for body in host.bodies] == [True, False, False]


def test_a_count_of_instructions_gets_no_message():
    def answer(body):
        if "generationConfig" in body and not body.get("contents"):
            return refusal("* GenerateContentRequest.contents: contents is not specified")
        return 200, {"candidates": [{"content": {"role": "model", "parts": [{"text": "ok"}]}, "finishReason": "STOP"}]}

    client, config = sdkguard.wrap((host := Host(answer)).google(vertex=True)), {"system_instruction": "Be brief."}
    send(client, GEMINI, None, config=config)
    ask(client, VERTEX_COUNT, None, **config)
    assert [bool(body.get("contents")) for body in host.bodies] == [False, True, False]


# Refusals.


class Unwritable(MemoryStore):
    def put(self, *args):
        pytest.fail("a side call wrote to the store")

    add = put


def refuses_the_developer(body):
    return refusal("No.") if any(item.get("role") == "developer" for item in body["input"]) else None


@pytest.mark.parametrize("route", [COMPACT, COUNT])
@pytest.mark.parametrize(
    "answer", [refuses_reasoning, refuses_the_developer, lambda body: OVERFLOW if len(body["input"]) > 70 else None]
)
def test_a_refusal_is_cured_and_teaches_nothing(route, answer):
    host, history = Host(answer), [{"role": "developer", "content": "Be brief."}, *long_run(RESPONSES)]
    client = sdkguard.wrap(host.openai(), store=Unwritable())
    with sdkguard.capture() as events:
        ask(client, route, history, extra_body={"reasoning": {"effort": "low"}})
    assert events and len(host.sent) == 2
    assert host.bodies[0]["input"] == history


@pytest.mark.parametrize("status", [404, 405, 501])
@pytest.mark.parametrize("route", [COMPACT, COUNT])
def test_a_host_without_the_route_is_asked_once(route, status):
    host = Host(lambda body: refusal("Invalid URL: this function is not supported for the role developer", status))
    history = [{"role": "developer", "content": "Be brief."}, UPDATE, *sound(RESPONSES)]
    with pytest.raises(REFUSED):
        ask(sdkguard.wrap(host.openai(), tools=[tide]), route, history)
    assert len(host.sent) == 1


def test_a_404_for_an_item_is_still_cured():
    error = "Item with id 'rs_1' not found. Items are not persisted when `store` is set to false."
    host = Host(lambda body: refusal(error, 404) if "rs_1" in str(body) else None)
    said = {"type": "message", "id": "msg_1", "role": "assistant", "content": "Hello."}
    history = [*spell(RESPONSES, [("user", "Hi")]), {"type": "reasoning", "id": "rs_1", "summary": []}, said]
    assert ask(sdkguard.wrap(host.openai()), COMPACT, history).id == "cmp_1"
    assert len(host.sent) == 2


def test_hidden_tools_that_were_never_sent_are_no_reason_to_ask_again():
    host = Host(lambda body: refusal("No."))
    with pytest.raises(REFUSED):
        ask(sdkguard.wrap(host.google(), tools=[tide]), GEMINI_COUNT, spell(GEMINI, [("user", "Hi")]))
    assert len(host.sent) == 1


@pytest.mark.parametrize("words", [None, "Invalid value: 'configuration_update'.", "This input cannot be compacted."])
def test_a_configuration_update_is_left_out_only_once_compact_has_refused_it(words):
    host = Host(lambda body: refusal(words, param="input[1].type") if words and UPDATE in body["input"] else None)
    question, *rest = sound(RESPONSES)
    with sdkguard.capture() as events:
        ask(sdkguard.wrap(host.openai()), COMPACT, [question, UPDATE, *rest])
    assert [body["input"] for body in host.bodies] == [[question, UPDATE, *rest], *[sound(RESPONSES)] * bool(words)]
    assert [(event.rule, event.path, event.lossy) for event in events] == [
        ("unsupported-parameter", "input[1]", True)
    ] * bool(words)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("Your credit balance is too low.", {}),
        ("Invalid value: 'configuration_update'.", {"disable": ["unsupported-parameter"]}),
        ("Invalid value: 'configuration_update'.", {"mode": "report"}),
    ],
)
def test_a_configuration_update_stays(words, options):
    host = Host(lambda body: refusal(words))
    with pytest.raises(REFUSED):
        ask(sdkguard.wrap(host.openai(), **options), COMPACT, [UPDATE, *sound(RESPONSES)])
    assert all(UPDATE in body["input"] for body in host.bodies)


# Google's bodies.


def with_extra(body):
    return {"http_options": {"extra_body": body}}


@pytest.mark.parametrize("beside", [None, "same", "other"])
def test_a_whole_request_inside_a_count(beside):
    host, history = Host(), unanswered(GEMINI)
    nested = {"model": "models/gemini-2.5-flash", "contents": history, "toolConfig": {}}
    contents = {None: None, "same": history, "other": "4711"}[beside]
    client = sdkguard.wrap(host.google(), rules=[mask], tools=[tide])
    ask(client, GEMINI_COUNT, contents, **with_extra({"generateContentRequest": nested}))
    [body] = host.bodies
    sent = body.pop("generateContentRequest")
    assert sent["contents"] == really_sent(GEMINI, history, rules=[mask])
    assert (list(sent), sent["model"]) == ([*nested, "tools"], nested["model"])
    assert body == ({"contents": sent["contents"]} if beside else {})


def test_contents_that_the_host_ignores_do_not_escape_a_required_rule():
    host, extra = Host(), with_extra({"generateContentRequest": {"contents": sound(GEMINI)}})
    for client in (host.google(), sdkguard.wrap(host.google()), sdkguard.wrap(host.google(), rules=[mask])):
        ask(client, GEMINI_COUNT, "4711", **extra)
    assert host.sent[1] == host.sent[0]
    assert [b"4711" in sent for sent in host.sent] == [True, True, False]


@pytest.mark.parametrize("route", [GEMINI_COUNT, VERTEX_COUNT])
def test_instructions_that_a_repair_has_moved_are_still_counted(route):
    host, question = Host(), spell(GEMINI, [("user", "Hi")])
    ask(sdkguard.wrap(host.client(route)), route, [{"role": "system", "parts": [{"text": "Be brief."}]}, *question])
    [body] = host.bodies
    if route == GEMINI_COUNT:
        assert list(body) == ["generateContentRequest"]
        body = body["generateContentRequest"]
        assert body["model"] == "models/gemini-2.5-flash"
    assert (body["contents"], body["systemInstruction"]["parts"]) == (question, [{"text": "Be brief."}])


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize("route", [GEMINI_COUNT, CACHE])
def test_arguments_that_the_sdk_refuses_are_cured(route, aio):
    host, history = Host(), sound(GEMINI)
    history[2]["parts"][0]["functionResponse"]["response"] = "06:42"
    with pytest.raises(ValueError):
        ask(host.google(), route, history, aio=aio)
    ask(sdkguard.wrap(host.google()), route, history, aio=aio)
    assert host.history == sound(GEMINI)


def test_listed_tokens_are_those_of_the_callers_contents():
    host = Host()
    ask(host.client(TOKENS), TOKENS, unanswered(GEMINI))
    ask(sdkguard.wrap(host.client(TOKENS), max_input_tokens=1), TOKENS, unanswered(GEMINI))
    assert host.sent[1] == host.sent[0]


# Caches.


@pytest.mark.parametrize("unpaired", ["fill", "drop"])
@pytest.mark.parametrize("end", [[("calls", "c2")], [("calls", "c2", "c3"), ("results", ("c2", "06:42"))]])
def test_the_end_of_a_cache_stays_open(end, unpaired):
    host, start, end = Host(), unanswered(GEMINI), spell(GEMINI, end)
    ask(sdkguard.wrap(host.google(), unpaired=unpaired), CACHE, start + end, ttl="60s", display_name="tides")
    assert host.history == really_sent(GEMINI, start, unpaired=unpaired) + end
    assert {**host.bodies[0], "contents": None} == {
        "model": "models/gemini-2.5-flash",
        "contents": None,
        "ttl": "60s",
        "displayName": "tides",
    }


def test_a_hidden_result_is_not_put_at_the_end_of_a_cache():
    provider, host = Provider([[call("tide", port="Oban"), call("look")]]), Host()
    real, history = sdkguard.wrap(provider.google(), tools=[tide]), spell(GEMINI, [("user", "High water?")])
    history.append(send(real, GEMINI, history, model=SIGNING).candidates[0].content)
    for route in (CACHE, GEMINI_COUNT):
        ask(sdkguard.wrap(host.client(route, like=real), tools=[tide]), route, history, model=SIGNING)
    assert [b"at 06:42" in sent for sent in host.sent] == [False, True]
    assert len(host.bodies[0]["contents"]) == 2


@pytest.mark.parametrize("route", [CACHE, VERTEX_CACHE])
def test_the_model_of_a_cache_chooses_its_rules(route):
    host = Host()
    for model in ("gemini-2.5-flash", SIGNING):
        ask(sdkguard.wrap(host.client(route)), route, sound(GEMINI), model=model)
    assert [b"thoughtSignature" in sent for sent in host.sent] == [False, True]


@pytest.mark.parametrize(
    "words",
    [
        "The input token count (9000) exceeds the maximum number of tokens allowed (2000).",
        "Requests ending with a model turn are not supported.",
        'Invalid JSON payload received. Unknown name "ttl": Cannot find field.',
        "Request contains an invalid argument.",
    ],
)
def test_no_refusal_costs_a_cache_its_contents_or_settings(words):
    host, history = Host(lambda body: refusal(words)), [*long_run(GEMINI), *spell(GEMINI, [("user", "And?")])]
    history[0]["parts"].append({"fileData": {"fileUri": "files/chart", "mimeType": "application/pdf"}})
    history += spell(GEMINI, [("model", "Done.")])
    with pytest.raises(REFUSED):
        ask(sdkguard.wrap(host.google()), CACHE, history, ttl="60s")
    for body in host.bodies:
        assert (len(body["contents"]), body["ttl"], "files/chart" in str(body)) == (len(history), "60s", True)


def test_a_cache_of_instructions_gets_no_message():
    host = Host(lambda body: refusal("* GenerateContentRequest.contents: contents is not specified"))
    with pytest.raises(REFUSED):
        ask(sdkguard.wrap(host.google()), CACHE, None, system_instruction="Be brief.")
    assert [body.get("contents") for body in host.bodies] == [None]


@pytest.mark.parametrize(("words", "requests"), [("Cached content is too small. total_token_count=9", 1), ("No.", 2)])
def test_a_cache_that_is_too_small_leads_to_no_guess(words, requests):
    host, history = Host(lambda body: refusal(words)), spell(GEMINI, [("user", "Hi"), ("model", ""), ("user", "Hi")])
    with pytest.raises(REFUSED):
        ask(sdkguard.wrap(host.google()), CACHE, history)
    assert len(host.sent) == requests


def test_a_cache_is_not_made_twice_after_a_lost_connection():
    def drop(body):
        raise http_of_google().ReadError("reset")

    host, counts = Host(drop), []
    for guard in (lambda client: client, sdkguard.wrap):
        host.sent.clear()
        with pytest.raises(http_of_google().ReadError):
            ask(guard(host.google(retry_options={"attempts": 2, "initial_delay": 0.001})), CACHE, sound(GEMINI))
        counts.append(len(host.sent))
    assert counts[1] == counts[0]


@pytest.mark.slow
@pytest.mark.parametrize("route", EACH_KIND)
def test_nothing_is_left_to_the_garbage_collector(route):
    client = sdkguard.wrap(Host().client(route))
    ask(client, route, unanswered(wire_of(route)))
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        ask(client, route, unanswered(wire_of(route)))
        gc.collect()
        modules = {str(type(each).__module__) for each in gc.garbage}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
    assert not {name for name in modules if name.startswith("sdkguard.")}
