"""The order of the guesses, their limits, and what is left when none is accepted."""

import copy
import itertools
import json

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, needs_interactions, spell
from refusals.strict_host import CHART, SILENT, Host, has, two_users, untidy, when
from rules import shapes as s
from rules.builders import asks, encoded, image, png, says

import sdkguard
from sdkguard.rules import RULES
from sdkguard.testing import error, stream_error

PICTURE = CHART["image_url"]["url"]
TEXTS = ["Is this Oban?", "Let me look.", s.DATA, s.ANSWER, "Thank you.", s.AGAIN]


def refused(host, body, kind=openai.BadRequestError):
    with pytest.raises(kind) as raised:
        host.ask(body)
    return raised.value, " ".join(getattr(raised.value, "__notes__", ()))


def test_the_plain_form_comes_first_and_loses_nothing():
    host, body = Host(when(two_users)), untidy()
    given = copy.deepcopy(body)
    [_, cured] = host.ask(body)
    assert all(has(text)(cured) for text in [*TEXTS, PICTURE, "The tower", "temperature"])
    assert host.rules == {"role-order"}
    assert not any(event.lossy for event in host.events)
    assert body == given


@pytest.mark.parametrize(
    ("culprit", "kept", "degrade"),
    [("The tower", [PICTURE, "temperature"], False), (PICTURE, ["temperature"], False), ("temperature", [], True)],
)
def test_each_rung_gives_up_a_little_more(culprit, kept, degrade):
    body = s.chat(asks(CHAT, s.ASK, CHART), s.assistant(reasoning_content="The tower"), s.user(), temperature=0.7)
    cured = Host(when(has(culprit)), degrade=degrade).ask(body)[-1]
    assert [text for text in kept if not has(text)(cured)] == []


@pytest.mark.parametrize("culprit", ["The tower", PICTURE])
def test_a_guess_is_always_left_for_the_last_rung(culprit):
    assert len(Host(when(has(culprit))).ask(untidy())) <= 4


@pytest.mark.parametrize(("degrade", "count"), [(False, 4), (True, 5)])
def test_guesses_are_few_all_differ_and_keep_every_message(degrade, count):
    numbers = itertools.count()
    host = Host(lambda body: f"Fault {'abcdef'[next(numbers)]}.", degrade=degrade)
    raised, note = refused(host, untidy())
    assert len({json.dumps(body) for body in host.sent}) == len(host.sent) == count
    assert all(has(text)(body) for body in host.sent for text in TEXTS)
    assert "Fault a." in str(raised)
    assert "no guess cured this error. Tried the plain form (role-order);" in note
    assert [event.rule for event in host.events] == ["unknown-refusal"] * (count - 1)
    assert ("temperature" not in host.sent[-1]) == degrade


def test_what_the_error_points_at_is_all_that_changes():
    host = Host(when(has("temperature"), "Please do not send a temperature."))
    [given, cured] = host.ask(untidy())
    assert cured == {key: value for key, value in given.items() if key != "temperature"}
    assert host.rules == {"unsupported-parameter"}


def test_a_loss_that_did_not_change_the_error_is_taken_back():
    host = Host(when(two_users, "Something is off, perhaps the temperature."))
    [_, wrong, cured] = host.ask(untidy())
    assert "temperature" not in wrong
    assert cured["temperature"] == 0.7
    assert host.rules == {"role-order"}


def test_faults_that_are_named_one_after_another_add_up():
    def refuse(body):
        return next((f"Please do not send {key}." for key in ("top_k", "min_p", "seed") if key in body), None)

    assert len(Host(refuse).ask(s.chat(s.user(), top_k=5, min_p=0.1, seed=1))) == 4


def test_a_known_error_after_a_guess_is_cured_on_top_of_it():
    known = "Unsupported parameter: 'temperature' is not supported with this model."
    host = Host(lambda body: when(two_users)(body) or when(has("temperature"), known)(body))
    assert len(host.ask(untidy())) == 3
    assert host.rules == {"role-order", "unsupported-parameter"}
    assert len(host.ask(untidy())) == 1


def test_the_image_in_the_question_is_never_left_out_on_a_blind_guess():
    host = Host(when(has(PICTURE)), degrade=True)
    refused(host, s.chat(asks(CHAT, s.ASK, CHART), s.assistant(), asks(CHAT, s.AGAIN, CHART)))
    assert all(has(PICTURE)(body["messages"][-1]) for body in host.sent)


def test_the_note_says_what_degrade_would_allow():
    host = Host(when(has('"n"'), "The value of `n` is no good."))
    assert "degrade=True would allow this repair" in refused(host, s.chat(s.user(), n=2))[1]


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI, INTERACTIONS])
def test_a_plain_request_is_sent_once(wire):
    if wire == INTERACTIONS:
        needs_interactions()
    host = Host(lambda body: SILENT, wire, degrade=True)
    history = spell(wire, [("user", s.ASK), ("model", s.ANSWER), ("user", s.AGAIN)])
    refused(host, {KEY[wire]: history}, Exception)
    assert (len(host.sent), host.events) == (1, [])


@pytest.mark.parametrize("wire", [RESPONSES, GEMINI, INTERACTIONS])
def test_an_earlier_attachment_goes_on_every_wire_and_a_later_one_stays(wire):
    if wire == INTERACTIONS:
        needs_interactions()
    host = Host(when(has(encoded(png("old")))), wire)
    history = [
        asks(wire, s.ASK, image(wire, png("old"))),
        says(wire, s.ANSWER),
        asks(wire, "", image(wire, png("new"))),
    ]
    host.ask({KEY[wire]: history})
    [later] = host.ask({KEY[wire]: [*history, says(wire, "A boat."), asks(wire, s.AGAIN)]})
    assert has(encoded(png("new")))(later)


@pytest.mark.parametrize(
    "answer",
    [
        error(400, "Your credit balance is too low."),
        error(400, "账户余额不足"),
        error(400, "Budget has been exceeded! Current cost: 10.2"),
        error(400, "This request was flagged by the content safety review."),
        error(400, "系统检测到输入可能包含不安全或敏感内容"),
        error(400, "Resource has been exhausted."),
        error(400, "Blocked: prompt injection detected"),
        error(400, "This key has been disabled"),
        error(400, "餘額不足"),
        error(400, "Server is busy"),
        error(400, "No route for that URI"),
        error(400, "No deployment named my-model"),
        error(400, "Invalid model: my-model"),
        error(400, "Not supported model my-model"),
        error(400, "models/my-model is not found for API version v1beta."),
        error(400, "my-model is not a valid model ID"),
        error(400, "The model `my-model` has been decommissioned."),
        error(400, "User location is not supported for the API use."),
        error(400, "Incorrect API key provided."),
        error(400, "The upstream request timed out."),
        error(401, SILENT),
        error(404, SILENT),
        error(409, SILENT),
        error(429, SILENT),
        error(500, "The server had an error while processing your request."),
        error(502, "Invalid response from the upstream."),
        error(503, "No content came back, please try again later."),
    ],
    ids=repr,
)
def test_an_error_that_is_not_about_the_requests_form_is_sent_once(answer):
    host = Host(lambda body: answer, degrade=True)
    refused(host, untidy(), openai.APIStatusError)
    assert (len(host.sent), host.events) == (1, [])


@pytest.mark.parametrize(
    "message",
    [
        "Consecutive messages of one role are not allowed.",
        "Jinja Exception: no.",
        "litellm.ServiceUnavailableError: litellm.BadRequestError: no.",
    ],
)
def test_a_500_that_points_at_the_request_is_guessed_at(message):
    assert len(Host(when(two_users, error(500, message))).ask(untidy())) == 2


def test_guessing_ends_at_a_rate_limit_and_the_first_error_stands():
    host = Host(lambda body: SILENT if two_users(body) else error(429, "Slow down."))
    assert "The last got status 429." in refused(host, untidy())[1]
    assert len(host.sent) == 2


def test_a_refusal_inside_a_stream_is_guessed_at():
    host = Host(when(two_users, stream_error(SILENT, status=400)))
    assert len(host.ask(untidy(), stream=True)) == 2
    assert host.rules == {"role-order"}


def test_guessing_can_be_turned_off():
    host = Host(when(two_users), disable=["unknown-refusal"])
    refused(host, untidy())
    assert len(host.sent) == 1


def test_a_disabled_rule_is_not_guessed():
    host = Host(when(two_users), disable=["role-order"])
    refused(host, untidy())
    assert all(map(two_users, host.sent))


@pytest.mark.parametrize("mode", ["report", "raise"])
def test_the_other_modes_say_what_they_would_try_and_raise_the_hosts_error(mode):
    host = Host(when(two_users), mode=mode)
    raised, note = refused(host, untidy())
    assert (type(raised), len(host.sent)) == (openai.BadRequestError, 1)
    assert 'mode="repair" would have tried the plain form (role-order)' in note


def test_parallel_calls_are_split_last_where_they_share_a_signature():
    step = s.chat(s.user(), s.calling(s.tool_call(), s.tool_call("c2")), s.tool(), s.tool(id="c2"), s.user(), s.user())

    def is_parallel(body):
        return any(len(each.get("tool_calls", ())) > 1 for each in body["messages"])

    for model, parallel in (("llama-3.1", [True, False]), ("gemini-2.5-pro", [True, True, False])):
        assert list(map(is_parallel, Host(when(is_parallel), model=model).ask(step))) == parallel


def test_every_rule_that_waits_for_an_error_has_a_rung():
    """The exceptions fail in the SDK before anything is sent, or would forget a part of the conversation."""
    waiting = [rule for rule in RULES if rule.repair and rule.errors and not rule.always]
    assert {rule.name for rule in waiting if not (rule.guesses or rule.reads)} == {
        "non-json-value",
        "dead-reference",
        "attachments-unsupported",  # `image-refused` guesses for every kind of attachment
    }


def test_reasoning_goes_before_an_image_though_every_rung_finds_something():
    host = Host(when(has("The tower")))
    assert has("image_url")(host.ask(untidy())[-1])


def test_hidden_tools_are_left_out_last_after_an_error_that_names_nothing():
    def tide() -> str:
        """The next high water."""

    host = Host(when(lambda body: "tools" in body), tools=[tide])
    *guessed, own = host.ask(untidy())
    assert all("tools" in each for each in guessed)
    assert own["messages"] == untidy()["messages"]


def test_the_note_names_the_cause_that_ended_the_guessing():
    host = Host(lambda body: SILENT if two_users(body) else "Insufficient balance")
    with pytest.raises(openai.BadRequestError, match=SILENT) as raised:
        host.ask(untidy())
    assert "(billing)" in raised.value.__notes__[0]


@pytest.mark.parametrize("message", [SILENT, "Unknown parameter: 'web_search_options'"])
def test_an_empty_object_that_turns_search_on_is_part_of_the_question(message):
    host = Host(when(has("web_search_options"), message))
    with pytest.raises(openai.BadRequestError):
        host.ask(s.chat(s.user(), web_search_options={}))


@pytest.mark.parametrize("name", ["system", "grammar", "documents", "data_sources", "safe_prompt"])
def test_other_hosts_instructions_and_material_are_part_of_the_question(name):
    host = Host(when(lambda body: name in body, f"Feld {name} passt nicht"))
    with pytest.raises(openai.BadRequestError):
        host.ask(s.chat(s.user()) | {name: "something"})


def test_degrade_leaves_out_earlier_images_before_the_one_in_the_question():
    new = image(CHAT, png("new"))
    body = s.chat(asks(CHAT, s.ASK, image(CHAT, png("old"))), s.assistant(), asks(CHAT, s.AGAIN, new))
    for culprit, is_kept in (("old", True), ("new", False)):
        host = Host(when(has(encoded(png(culprit))), "Bad image."), degrade=True)
        assert has(encoded(png("new")))(host.ask(body)[-1]) == is_kept
        sdkguard.reset()


@pytest.mark.parametrize(
    ("message", "is_faulty"),
    [("Parameter 'tools' ist unzulässig", has('"tools"')), ("Rolle 'system' kennen wir nicht", has('"system"'))],
)
def test_degrade_leaves_out_a_feature_that_the_error_only_names(message, is_faulty):
    host = Host(when(is_faulty, message), degrade=True)
    assert not is_faulty(host.ask(s.chat(s.system(), s.user(), tools=[s.TOOL]))[-1])


@pytest.mark.parametrize("degrade", [False, True])
def test_hidden_tools_give_way_to_a_response_format(degrade):
    def tide() -> str:
        """The next high water."""

    clash = when(lambda body: "tools" in body, "json mode cannot be combined with tool/function calling")
    host = Host(clash, tools=[tide], degrade=degrade)
    _, own = host.ask(s.chat(s.user("As JSON."), response_format={"type": "json_object"}))
    assert "response_format" in own
