"""A failure before any output is retried unseen, within the client's own budget."""

import json

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, RESPONSES
from failures.host import ANSWER, GOOD, OVERLOADED, Attempt, Host, is_sdk_error, status_of

import sdkguard
from sdkguard.flow.editors import Editors

BUSY = Attempt(end=OVERLOADED)
TOOL_USE_FAILED = {"code": "tool_use_failed", "type": "invalid_request_error", "message": "Failed to call a function."}


def test_an_error_inside_a_reply_is_retried_unseen(wire, stream, aio):
    host = Host(wire, BUSY, BUSY, GOOD, stream=stream, aio=aio)
    assert host.ask().text == ANSWER
    assert host.bodies == host.bodies[:1] * 3
    assert set(host.rules) - {"malformed-stream"} == {"error-in-reply"}
    assert not any(f'"{kind}_1"' in json.dumps(host.chunks) for kind in ("chat", "resp", "int"))


@pytest.mark.parametrize("retries", [0, 2])
def test_what_remains_raises_the_sdks_exception_for_its_status(wire, stream, aio, retries):
    host = Host(wire, Attempt(end={"code": 429, "message": "Slow down."}), stream=stream, aio=aio, retries=retries)
    with pytest.raises(Exception, match="Slow down") as caught:
        host.ask()
    assert (is_sdk_error(caught.value), status_of(caught.value), len(host.bodies)) == (True, 429, retries + 1)


@pytest.mark.parametrize(
    ("error", "kind", "requests"),
    [
        ({"code": "server_is_overloaded"}, openai.InternalServerError, 3),
        ({"code": "rate_limit_exceeded"}, openai.RateLimitError, 3),
        ({"code": "502"}, openai.InternalServerError, 3),
        ({"message": "Something happened."}, openai.InternalServerError, 3),
        ({"code": "insufficient_quota"}, openai.RateLimitError, 1),
        ({"code": 401}, openai.AuthenticationError, 1),
        ({"code": 400, "message": "Provider returned error"}, openai.BadRequestError, 1),
        ({"code": "invalid_prompt"}, openai.BadRequestError, 1),
        ({"code": "context_length_exceeded"}, openai.BadRequestError, 1),
        ({"code": 500, "message": "Jinja Exception: no."}, openai.InternalServerError, 1),
    ],
    ids=str,
)
def test_only_an_error_that_may_pass_is_retried(error, kind, requests, stream):
    host = Host(CHAT, Attempt(end=error), stream=stream)
    with pytest.raises(kind) as caught:
        host.ask()
    assert (len(host.bodies), caught.value.body) == (requests, error)


def test_the_wait_is_the_clients_own_back_off(wire, waits):
    Host(wire, BUSY, BUSY, GOOD).ask()
    assert waits == [pytest.approx(0.001, rel=0.26), pytest.approx(0.002, rel=0.26)]


def test_no_retry_waits_past_the_timeout(monkeypatch):
    monkeypatch.setattr(openai._base_client, "INITIAL_RETRY_DELAY", 8)
    host = Host(CHAT, BUSY, GOOD)
    with pytest.raises(openai.InternalServerError):
        host.ask(timeout=5)


def test_the_sdks_retries_of_a_resent_request_come_out_of_the_same_budget(wire):
    host = Host(wire, BUSY, (503, OVERLOADED))
    with pytest.raises(Exception, match="overloaded"):
        host.ask()
    assert len(host.bodies) == 3


def test_openais_earlier_retries_count_too():
    host = Host(CHAT, (503, OVERLOADED), BUSY)
    with pytest.raises(openai.InternalServerError):
        host.ask()
    assert len(host.bodies) == 3


def test_a_requests_own_retry_options_and_statuses_hold():
    host = Host(GEMINI, BUSY, GOOD, retries=0)
    assert host.ask(config={"http_options": {"retry_options": {"attempts": 2}}}).text == ANSWER
    host = Host(GEMINI, BUSY, GOOD)
    with pytest.raises(Exception, match="overloaded"):
        host.ask(config={"http_options": {"retry_options": {"http_status_codes": [429]}}})


@pytest.mark.parametrize("end", ["close", "drop"])
def test_a_stream_that_ends_before_output_is_retried(wire, aio, end):
    host = Host(wire, Attempt(end=end), GOOD, aio=aio)
    assert (host.ask().text, host.rules) == (ANSWER, ["dropped-connection"])
    host = Host(wire, Attempt(end=end), GOOD, aio=aio, retries=0)
    with pytest.raises(Exception, match=r"ended before|Connection"):
        host.ask()
    assert len(host.bodies) == 1


def test_a_stream_that_ends_inside_its_first_frame_is_retried(wire):
    assert Host(wire, [b'data: {"cand'], GOOD).ask().text == ANSWER


@pytest.mark.parametrize("error", ["RemoteProtocolError", "ReadError"])
def test_a_connection_lost_before_the_reply_is_retried_by_the_sdk_or_by_us(wire, stream, error):
    assert Host(wire, error, GOOD, stream=stream).ask().text == ANSWER
    host = Host(wire, error, stream=stream)
    with pytest.raises(Exception, match=r"disconnected|Connection"):
        host.ask()
    assert len(host.bodies) == 3


def test_an_exception_that_is_not_the_connections_is_not_retried():
    def interrupted():
        raise KeyError("from a signal handler")
        yield

    host = Host(CHAT, interrupted(), GOOD)
    with pytest.raises(KeyError):
        host.ask()


@pytest.mark.parametrize(("retries", "requests"), [(0, 2), (2, 3)])
@pytest.mark.parametrize("bad", [(400, TOOL_USE_FAILED), Attempt(end=TOOL_USE_FAILED)], ids=["400", "200"])
def test_a_failed_generation_is_asked_for_again_at_least_once(bad, stream, retries, requests):
    host = Host(CHAT, bad, GOOD, stream=stream, retries=retries)
    assert (host.ask().text, host.rules) == (ANSWER, ["failed-generation"])
    host = Host(CHAT, bad, stream=stream, retries=retries)
    with pytest.raises(openai.BadRequestError):
        host.ask()
    assert len(host.bodies) == requests


def test_a_failed_generation_does_not_cost_the_hidden_tools():
    def read(key: str) -> str:
        """Read a note."""

    host = Host(CHAT, (400, TOOL_USE_FAILED), GOOD, tools=[read])
    assert (host.ask().text, host.bodies[1]) == (ANSWER, host.bodies[0])


def test_a_call_that_stays_malformed_is_delivered_as_such(stream):
    host = Host(GEMINI, Attempt(end="MALFORMED_FUNCTION_CALL"), stream=stream)
    assert (host.ask().finish, len(host.bodies)) == ("MALFORMED_FUNCTION_CALL", 3)
    host = Host(GEMINI, Attempt(end="MALFORMED_FUNCTION_CALL"), stream=stream, disable=["empty-reply"])
    assert (host.ask().finish, len(host.bodies)) == ("MALFORMED_FUNCTION_CALL", 1)


@pytest.mark.parametrize("empty", [Attempt(), Attempt(thought="Hm."), Attempt("\n\n", "Hm.")], ids=repr)
def test_an_empty_reply_is_asked_for_once_more(wire, stream, aio, empty):
    host = Host(wire, empty, GOOD, stream=stream, aio=aio, retries=0)
    got = host.ask()
    assert (got.text, got.finish, host.rules) == (ANSWER, "stop", ["empty-reply"])
    host = Host(wire, empty, stream=stream, aio=aio)
    got = host.ask()
    assert (got.text, got.finish, len(host.bodies)) == (empty.text, "stop", 2)


def test_white_space_by_itself_can_be_the_answer(wire, stream):
    host = Host(wire, Attempt("\n\n"), GOOD, stream=stream)
    assert (host.ask().text, len(host.bodies)) == ("\n\n", 1)


def test_reasoning_that_has_used_up_the_limit_is_passed_on(wire, stream):
    host = Host(wire, Attempt(thought="Hm.", end="length"), GOOD, stream=stream)
    assert (host.ask().finish, len(host.bodies)) == ("length", 1)


@pytest.mark.parametrize("delta", [{"refusal": "No."}, {"audio": {"id": "a"}}, {"from_the_future": ["x"]}], ids=str)
def test_a_reply_with_other_output_than_text_is_not_empty(delta):
    host = Host(CHAT, Attempt(extra=({"choices": [{"index": 0, "delta": delta}]},)))
    host.ask()
    assert len(host.bodies) == 1


@pytest.mark.parametrize(
    ("wire", "more"),
    [(RESPONSES, {"conversation": "conv_1"}), (RESPONSES, {"background": True}), (INTERACTIONS, {"background": True})],
)
def test_a_request_that_leaves_something_on_the_server_is_not_repeated(wire, more):
    host = Host(wire, Attempt(), GOOD)
    assert (host.ask(**more).text, len(host.bodies)) == ("", 1)


def blank(reply):
    reply.text.replace({ANSWER: ""})


def stop_at_once(reply):
    reply.end("stop")


@pytest.mark.parametrize("function", [blank, stop_at_once])
def test_a_reply_that_the_applications_rule_has_emptied_is_not_asked_for_again(wire, stream, function):
    host = Host(wire, GOOD, stream=stream, rules=[sdkguard.reply_rule(function)])
    assert (host.ask().text, len(host.bodies)) == ("", 1)


def test_an_unusable_generation_is_asked_for_once_more(wire, stream, monkeypatch):
    monkeypatch.setattr(Editors, "is_unusable", True)
    host = Host(wire, GOOD, stream=stream)
    assert (host.ask().text, len(host.bodies), host.rules) == (ANSWER, 2, ["failed-generation"])


@pytest.mark.parametrize("options", [{"mode": "report"}, {"disable": ["error-in-reply", "empty-reply"]}], ids=str)
def test_report_mode_and_disable_change_nothing(options):
    for bad, rule in ((BUSY, "error-in-reply"), (Attempt(), "empty-reply")):
        host = Host(RESPONSES, bad, GOOD, **options)
        assert (host.ask().text, len(host.bodies)) == ("", 1)
        assert set(host.rules) == ({rule} if "mode" in options else set())


def test_a_json_error_in_place_of_a_stream(wire, aio):
    host = Host(wire, json.dumps({"error": OVERLOADED}).encode(), GOOD, aio=aio)
    assert (host.ask().text, len(host.bodies)) == (ANSWER, 2)


@pytest.mark.parametrize("body", [b"", b"\n  \n", b'{"id": "a", "choices": [{"mess'])
def test_a_whole_reply_that_stops_short(wire, body):
    host = Host(wire, body, GOOD, stream=False)
    assert (host.ask().text, len(host.bodies)) == (ANSWER, 2)


@pytest.mark.parametrize(
    "event",
    [
        b'error: {"code": 400, "message": "No."}\n\n',
        {"object": "error", "code": 400, "message": "No."},
        {"error": {"code": "data_inspection_failed", "message": "No."}},
    ],
)
def test_errors_in_the_shapes_of_llama_cpp_vllm_and_dashscope(event):
    host = Host(CHAT, [event, "[DONE]"])
    with pytest.raises(openai.BadRequestError, match="No"):
        host.ask()
    assert len(host.bodies) == 1
