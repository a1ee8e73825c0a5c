"""What happens after a refusal: the bound, what is learned, what is never retried, and what the exception says."""

import json

import openai
import pytest
from conversations import CHAT, GEMINI, RESPONSES, send, text_of
from rules import shapes as s

import sdkguard
from sdkguard.testing import Provider, empty, error, malformed, say, stream_error

NEXT = s.user(s.AGAIN)
CUT_OFF = [s.user(), s.calling(s.tool_call(arguments="{")), s.tool()]
UNPARSABLE = "Failed to parse tool call arguments as JSON"


def gateway(provider, **options):
    return sdkguard.wrap(provider.openai("gateway.example"), **options)


def notes(raised):
    return " ".join(getattr(raised.value, "__notes__", ()))


def test_more_faults_than_retries_are_cured_in_one_call():
    provider, long = Provider(), "c" * 50
    history = [
        s.message("human", s.ASK),
        s.assistant(None, tool_calls=[]),
        s.user([s.text(s.AGAIN, "input_text")], name="Harbour Master"),
        s.calling(s.tool_call(long, "look up"), s.tool_call(long)),
        s.tool({"at": s.DATA}, long),
        s.tool("07:10", long),
    ]
    with sdkguard.capture() as events:
        send(gateway(provider), CHAT, history)
    assert len({event.rule for event in events}) >= 8
    assert not any(event.lossy for event in events)
    assert [each.status for each in provider.requests] == [400] * 6 + [200]


def test_a_call_that_runs_out_of_retries_leaves_its_lessons_to_the_next():
    provider = Provider(like="groq")
    client = gateway(provider)
    history = [s.user(), s.assistant(**{f"own{n}": n for n in range(9)}), NEXT]
    with pytest.raises(openai.BadRequestError) as raised:
        send(client, CHAT, history)
    assert len(provider.requests) == 7
    assert "6 repaired requests were refused" in notes(raised)
    send(client, CHAT, history)
    assert provider.requests[-1].body["messages"][1] == s.assistant()


@pytest.mark.parametrize(
    ("status", "more"),
    [(429, {}), (401, {}), (403, {}), (413, {"code": "rate_limit_exceeded"}), (400, {"code": "content_filter"})],
)
def test_limits_keys_and_moderation_are_never_retried_whatever_else_they_say(status, more):
    provider = Provider([error(status, UNPARSABLE, **more)])
    with pytest.raises(openai.APIStatusError) as raised:
        send(gateway(provider), CHAT, CUT_OFF)
    assert (len(provider.requests), notes(raised)) == (1, "")


def test_a_lesson_holds_for_one_model_and_account():
    provider = Provider(like="llama.cpp")
    client = gateway(provider)
    for each, model in [
        (client, "a"),
        (client, "a"),
        (client, "b"),
        (client.with_options(api_key=provider.api_key + "2"), "a"),
    ]:
        send(each, CHAT, CUT_OFF, model=model)
    assert [each.status for each in provider.requests] == [500, 200, 200, 500, 200, 500, 200]


def test_a_repair_that_did_not_help_is_not_remembered():
    provider = Provider([error(400, UNPARSABLE)] * 2)
    client = gateway(provider, disable=["unknown-refusal"])
    with pytest.raises(openai.BadRequestError):
        send(client, CHAT, CUT_OFF)
    send(client, CHAT, CUT_OFF)
    assert provider.requests[-1].body["messages"] == CUT_OFF


def test_an_error_inside_a_stream_is_cured_before_any_output():
    provider = Provider(
        [stream_error("The encrypted content gAAA...c90= could not be verified."), "ok"],
        accept=["invalid-encrypted-content"],
    )
    history = [s.user(), s.reasoning(encrypted_content=s.FOREIGN), s.answer(), NEXT]
    chunks = send(gateway(provider), RESPONSES, history, stream=True)
    assert text_of(RESPONSES, chunks) == "ok"
    assert [chunk.type for chunk in chunks].count("response.created") == 1
    assert s.FOREIGN not in provider.requests[-1].raw.decode()


@pytest.mark.parametrize("stream", [False, True])
def test_an_error_body_with_status_200_is_a_refusal(stream):
    provider = Provider([error(200, "", body={"error": {"code": 400, "message": UNPARSABLE}}), "Cured."])
    assert text_of(CHAT, send(gateway(provider), CHAT, CUT_OFF, stream=stream)) == "Cured."


@pytest.mark.parametrize(
    ("history", "more", "note"),
    [
        ([NEXT], {"previous_response_id": "resp_gone"}, "Send the whole history as input"),
        ([NEXT], {"previous_response_id": "resp_1", "conversation": "conv_1"}, "cannot be combined"),
        ([{"type": "item_reference", "id": "msg_gone"}, NEXT], {}, "degrade=True"),
    ],
)
def test_history_that_the_server_has_lost_is_never_forgotten_silently(history, more, note):
    provider = Provider()
    with pytest.raises(openai.APIStatusError) as raised:
        send(gateway(provider), RESPONSES, history, **more)
    assert note in notes(raised)
    assert len(provider.requests) == 1


def test_a_compaction_that_cannot_be_decrypted_stays():
    provider = Provider([error(400, "The encrypted content for item cmp_1 could not be verified.")])
    with pytest.raises(openai.BadRequestError) as raised:
        send(gateway(provider), RESPONSES, [{"type": "compaction", "id": "cmp_1", "encrypted_content": "x"}, NEXT])
    assert "compaction" in notes(raised)
    assert len(provider.requests) == 1


@pytest.mark.parametrize(
    ("options", "note"),
    [({"disable": ["invalid-arguments"]}, '"invalid-arguments" repairs this'), ({"mode": "report"}, 'mode="repair"')],
)
def test_the_note_names_the_option_that_would_help(options, note):
    provider = Provider(like="llama.cpp")
    with pytest.raises(openai.InternalServerError) as raised:
        send(gateway(provider, **options), CHAT, CUT_OFF)
    assert note in notes(raised)
    assert len(provider.requests) == 1


def test_a_gateway_may_quote_the_error_inside_its_own():
    quoted = json.dumps(
        {"error": {"message": 'The "function.arguments" parameter of the code model must be in JSON format.'}}
    )
    provider = Provider([error(400, f"litellm.BadRequestError: OpenAIException - {quoted}")])
    assert text_of(CHAT, send(gateway(provider), CHAT, CUT_OFF)) == "ok"


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(("nothing", "rule"), [(empty(), "empty-reply"), (malformed(), "failed-generation")])
def test_an_empty_gemini_reply_is_asked_for_once_more(nothing, rule, stream):
    provider = Provider([nothing, say(s.ANSWER), nothing, nothing])
    client = sdkguard.wrap(provider.google())
    with sdkguard.capture() as events:
        assert text_of(GEMINI, send(client, GEMINI, s.ASK, stream=stream)) == s.ANSWER
    assert [event.rule for event in events] == [rule]
    assert not text_of(GEMINI, send(client, GEMINI, s.ASK, stream=stream))
    assert len(provider.requests) == 4


def test_the_second_try_after_an_empty_reply_parts_text_from_responses():
    provider = Provider([empty()])
    client = sdkguard.wrap(provider.google())
    history = [s.content("user", s.ASK), s.content("model", s.asks()), s.content("user", s.answers(), s.AGAIN)]
    send(client, GEMINI, history)
    send(client, GEMINI, history)
    assert [len(each.body["contents"]) for each in provider.requests] == [3, 4, 3]
