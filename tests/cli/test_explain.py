"""`sdkguard explain`: rules, events, and errors as people paste them."""

import json
import re
import textwrap
import traceback
from pathlib import Path

import pytest
from conversations import CHAT, GEMINI, RESPONSES, connect, long_run, orphaned, send

import sdkguard
from sdkguard.cli.explain import MOST_TEXT
from sdkguard.cli.explain import diagnosis as diagnosing
from sdkguard.cli.explain.pasted import read
from sdkguard.rules import NAMES, RULES
from sdkguard.rules.reference import describe
from sdkguard.testing import Provider, error

UNANSWERED = (
    "An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'."
)


def diagnose(text):
    return diagnosing.diagnose(read(text))


def raised(provider, wire, history):
    with pytest.raises(Exception, match=r"\b[45]\d\d\b") as caught:
        send(connect(provider, wire), wire, history)
    return "".join(traceback.format_exception(caught.value))


def test_every_rule_is_explained_and_listed(cli):
    listed = cli("explain", "--list").out
    for rule in RULES:
        outcome = cli("explain", rule.name)
        assert (outcome.status, outcome.out.splitlines()[0]) == (0, rule.name)
        assert describe(rule).repair in outcome.said
        assert re.search(rf"^{rule.name} ", listed, re.MULTILINE)


def test_every_wording_leads_to_its_rule():
    for rule in RULES:
        for wording in rule.errors:
            diagnosis = diagnose(wording.replace("…", " x ").replace("{}", "x1"))
            assert diagnosis and rule in diagnosis.rules, wording


def test_every_event_that_the_source_names_is_explained(cli):
    source = "".join(path.read_text(encoding="utf-8") for path in Path(sdkguard.__file__).parent.rglob("*.py"))
    constants = dict(re.findall(r'^(\w+) = "([a-z-]+)"', source, re.MULTILINE))
    names = {constants[name] for name in re.findall(r"Finding\(\s*(\w+),", source) if name in constants}
    assert "guard-error" in names
    for name in names - set(NAMES):
        assert cli("explain", name).out.startswith(f"{name}\n"), name


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_the_sdks_own_tracebacks_are_recognised(cli, wire):
    outcome = cli("explain", stdin=raised(Provider(), wire, orphaned(wire)))
    assert outcome.status == 0
    assert "result-without-call" in outcome.out
    outcome = cli("explain", stdin=raised(Provider(window=1000), wire, long_run(wire)))
    assert outcome.out.startswith("context-overflow\n")


@pytest.mark.parametrize(
    "text",
    [
        UNANSWERED,
        UNANSWERED.replace("'", ""),
        UNANSWERED.replace("'", "\\'"),
        UNANSWERED.replace("'", "\\u0027"),
        UNANSWERED.replace("'", "\u2019"),
        textwrap.fill(UNANSWERED, 30),
        f"\x1b[31mBadRequestError\x1b[0m: {UNANSWERED[:20]}\x1b[1m{UNANSWERED[20:]}",
        json.dumps({"error": {"message": "Provider error", "metadata": {"raw": json.dumps({"message": UNANSWERED})}}}),
        f'Traceback:\n  File "app.py", line 429, in rate_limit\n    rate_limit(x)\nBadRequestError: {UNANSWERED}',
        "noise " * 5000 + UNANSWERED,
        "WARNING:sdkguard:call-without-result at messages[2]: added a result",
        "Call_Without_Result",
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_an_error_is_recognised_however_it_was_pasted(cli, text):
    for outcome in (cli("explain", *text.split(" ", 3)), cli("explain", "-", stdin=text.encode("utf-16"))):
        assert outcome.status == 0
        assert "call-without-result" in outcome.out.splitlines()


def test_an_overflow_shows_its_sizes(cli):
    text = "maximum context length is 8192 tokens. However, you requested 8218 tokens (7218 in the messages, 1000 in"
    assert "input 7,218, reserved for output 1,000, limit 8,192" in cli("explain", text, "the completion)").said


@pytest.mark.parametrize(
    ("refusal", "title"),
    [
        (error(429, "Slow down"), "Rate limit"),
        (error(413, "Request too large on tokens per minute (TPM). Please reduce the length of the messages"), "Rate"),
        (error(401, "No"), "Authentication"),
        (error(400, "API key not valid. Please pass a valid API key."), "Authentication"),
        (error(400, "The prompt triggered the content management policy"), "Moderation"),
        (error(403, "This model requires moderation, and your input was flagged"), "Moderation"),
        (error(400, "Your credit balance is too low"), "Billing"),
        (error(404, "The model `gpt-9` does not exist"), "Unknown model"),
        (error(404, "The model `gpt-9` does not exist or you do not have access to it."), "Unknown model"),
        (error(404, "models/gemini-9 is not found, or is not supported for generateContent."), "Unknown model"),
        (error(400, "Previous response with id 'resp_1' not found."), "The server has lost the history"),
        (error(503, "Try later"), "The host failed"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_that_are_not_ours_are_said_to_be_passed_on(cli, refusal, title):
    outcome = cli("explain", stdin=raised(Provider([refusal]), CHAT, long_run(CHAT, 0)))
    assert (outcome.status, outcome.out[: len(title)]) == (0, title)
    assert "passes it on" in outcome.said
    assert "sdkguard.wrap" not in outcome.said


def test_a_vague_error_is_not_blamed_on_one_rule(cli):
    assert cli("explain", "400 Request contains an invalid argument.").out.startswith("Google names no cause\n")


def test_unknown_text_and_near_names_end_with_status_1(cli):
    unknown, near = cli("explain", "The moon is made of cheese"), cli("explain", "call-without-reslt")
    assert (unknown.status, near.status) == (1, 1)
    assert "No rule knows this text" in unknown.out
    assert "Did you mean call-without-result" in near.err
    assert "context-overflow" in cli("explain", "overflow").err


def test_no_text_and_too_much_text_are_refused(cli):
    assert cli("explain", stdin=" \n").status == 2
    assert "over 1 MiB" in cli("explain", stdin="x" * (MOST_TEXT + 1)).err


def test_long_runs_are_read_to_the_end(cli):
    runs = ["\\", " ", "a-", "model ", '  File "x"\n', "\x1b[1", "status ", "[{"]
    assert cli("explain", stdin="\n".join(run * 20_000 for run in runs) + UNANSWERED).status == 0


def test_an_error_with_several_causes_lists_them_with_the_likeliest_first(cli):
    out = cli("explain", "Function call is missing a thought_signature in functionCall parts.").out
    assert out.startswith("Any of these")
    assert out.index("\nmissing-signature\n") < out.index("\nsplit-model-turn\n")


def test_reported_errors_are_told_apart(shared):
    for line in (shared / "providers" / "errors.jsonl").read_text(encoding="utf-8").splitlines():
        report = json.loads(line)
        diagnosis = diagnose(f"Error code: {report['status']} - {report['body']!r}")
        is_overflow = bool(diagnosis and diagnosis.overflow)
        is_rate_limit = bool(diagnosis and diagnosis.topic and diagnosis.topic.title.startswith("Rate"))
        assert (is_overflow, is_rate_limit) == (report["kind"] == "overflow", report["kind"] == "rate-limit"), line


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("'tool_call_id' of 'call_x' not found in 'tool_calls' of previous message.", "result-without-call"),
        ("messages.2.content.0: unexpected `tool_use_id` found in `tool_result` blocks: t1.", "result-without-call"),
        ("messages.2: tool_use ids were found without tool_result blocks immediately after", "call-without-result"),
        ("Missing parameter 'tool_call_id': messages with role 'tool' must have a 'tool_call_id'.", "result-mismatch"),
        ("Invalid 'tools': empty array. Expected an array with minimum length 1", "unsupported-parameter"),
        ("Unsupported parameter: 'text.verbosity' is not supported with this model.", "unsupported-parameter"),
        ("Invalid 'messages[1].content': empty array.", "empty-content"),
    ],
)
def test_an_error_leads_to_the_one_rule_that_cures_it(text, name):
    assert [rule.name for rule in diagnose(text).rules] == [name]


def test_an_error_of_the_anthropic_sdk_says_that_it_is_not_guarded(cli):
    text = "`tool_use` ids were found without `tool_result` blocks"
    assert "does not guard" in cli("explain", f"anthropic.BadRequestError: {text}").said
    assert "does not guard" not in cli("explain", f"openai.BadRequestError: {text}").said


@pytest.mark.parametrize(
    ("message", "title"),
    [
        ("Invalid 'messages': empty array. Expected an array with minimum length 1", "The history is empty"),
        ("[] is too short - 'messages'", "The history is empty"),
        ("Invalid parameter: 'response_format' of type 'json_object' is not supported with this model.", "The host"),
        ("Unsupported parameter: 'response_format' is not supported with this model.", "The host refuses"),
        ("Unrecognized request argument supplied: response_format", "The host refuses"),
        ("Unsupported parameter: 'messages'. In the Responses API, this parameter has moved to 'input'.", "The host"),
    ],
)
def test_no_cure_is_promised_for_what_is_never_left_out(cli, message, title):
    provider = Provider([error(400, message)] * 7)
    with pytest.raises(Exception, match="400") as caught:
        sdkguard.wrap(connect(provider, CHAT)).chat.completions.create(
            model="gpt-4o",
            messages=[] if "empty" in title else long_run(CHAT, 0),
            response_format={"type": "json_object"},
        )
    pasted = "".join(traceback.format_exception(caught.value))
    assert all({"messages", "response_format"} <= sent.body.keys() for sent in provider.requests)
    assert "unsupported-parameter" not in pasted
    outcome = cli("explain", stdin=pasted)
    assert outcome.out.startswith(title)
    assert "passes it on" in outcome.said
    assert "sdkguard.wrap" not in outcome.said


def test_a_files_name_gets_a_hint_but_a_rules_name_stays_one(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("my error.txt", "call-without-result"):
        (tmp_path / name).write_text(UNANSWERED)
    outcome = cli("explain", "my error.txt")
    assert (outcome.status, "sdkguard explain < 'my error.txt'" in outcome.err) == (2, True)
    assert cli("explain", "call-without-result").status == 0
