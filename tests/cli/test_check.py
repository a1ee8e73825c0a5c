"""`sdkguard check`: what it finds, in which shapes of input, and what it writes."""

import json
import pprint

import pytest
from conversations import CHAT, GEMINI, HOST, KEY, MODEL, RESPONSES, WIRES, connect, orphaned, send, sound, spell

from sdkguard.testing import Provider

BODY = {"model": "gpt-4o", "messages": spell(CHAT, [("user", "Café ☕ at 'six'?"), ("results", ("c1", "06:42"))])}
SOUND = {"model": "gpt-4o", "messages": sound(CHAT)}
FOUND = [("result-without-call", "messages[1]")]
LINES = f"{json.dumps(SOUND)}\n{json.dumps(BODY, ensure_ascii=False)}\n"


def found(outcome):
    return [(record["rule"], record["path"]) for record in outcome.records]


def cassette(body=BODY):
    def interaction(path, text):
        request = {"body": text, "headers": {"Content-Length": ["1"]}, "method": "POST", "uri": f"https://h.test{path}"}
        return {"request": request, "response": {"body": {"string": "{}"}}}

    others = interaction("/v1/embeddings", '{"model": "e", "input": "x"}')
    return {"interactions": [others, interaction("/v1/chat/completions", json.dumps(body))], "version": 1}


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("bare", [False, True])
def test_the_wire_is_detected_in_a_body_and_in_a_bare_list(cli, wire, bare):
    def saved(history):
        return json.dumps(history if bare else {"model": MODEL[wire], KEY[wire]: history})

    assert cli("check", "-", stdin=saved(sound(wire))).status == 0
    outcome = cli("check", "--json", "-", stdin=saved(orphaned(wire)))
    [record] = outcome.records
    assert (outcome.status, record["wire"], record["host"]) == (1, wire, HOST[wire])
    assert (record["rule"], record["path"]) == ("result-without-call", f"{KEY[wire]}[1]")


def test_findings_are_shown_in_order_with_their_cause_and_neighbours(cli, tmp_path):
    turns = [("user", "First"), ("model", "Second"), ("user", "Third"), ("calls", "c1"), ("user", "Fifth")]
    path = tmp_path / "saved.json"
    path.write_text(json.dumps({"model": "gpt-4o", "messages": spell(CHAT, [*turns, ("results", ("c9", "late"))])}))
    status, out, err = cli("check", path)
    assert (status, err) == (1, "")
    assert out.startswith(f"{path}:1  openai-chat, api.openai.com, gpt-4o\n  call-without-result at messages[3]\n")
    assert "    > 3  assistant  [call look c1]\n      4  user       Fifth\n" in out
    assert out.index("cause:  A tool call") < out.index("Second") < out.index("result-without-call at messages[5]")
    assert "First" not in out
    assert "2 findings in 1 conversation." in out


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(BODY, indent=2),
        repr(BODY),
        pprint.pformat(BODY, width=20),
        f"```json\n{json.dumps(BODY, indent=2)}\n```\n",
        f"[12:00] [INFO] start\nDEBUG options: {{'method': 'post', 'url': '/chat/completions', 'json_data': {BODY}}}",
        f"sent {{'at': datetime.datetime(2026, 1, 1, tzinfo=datetime.timezone.utc), 'n': nan, 'kwargs': {BODY}}}",
        f"{{'timeout': NOT_GIVEN, 'client': <Client object at 0x1>, 'kwargs': {BODY}}}",
        json.dumps({"custom_id": "1", "method": "POST", "url": "/v1/chat/completions", "body": BODY}),
        json.dumps({"request": BODY, "reply": spell(CHAT, [("calls", "c2")])}),
        json.dumps({"history": BODY["messages"]}),
        "\n".join(map(json.dumps, BODY["messages"])),
        json.dumps(cassette(), indent=1),
    ],
)
def test_each_way_of_saving_a_conversation_is_read(cli, text):
    assert found(cli("check", "--json", "-", stdin=text)) == FOUND


@pytest.mark.parametrize(
    ("encoding", "newline"),
    [("utf-8", "\n \n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\n"), ("utf-32", "\r")],
)
@pytest.mark.parametrize("text", [LINES, json.dumps(BODY, indent=1, ensure_ascii=False), pprint.pformat(BODY)])
def test_files_as_people_save_them_read_like_clean_ones(cli, text, newline, encoding):
    saved = (newline + text.replace("\n", newline)).encode(encoding)
    fixed = cli("check", "--fix", "-", stdin=saved)
    assert (fixed.status, fixed.out) == (1, cli("check", "--fix", "-", stdin=text).out)
    assert "Café ☕" in fixed.out


def test_reprs_of_the_sdks_own_objects_are_read(cli):
    from google.genai import types
    from openai.types.chat import ChatCompletionMessage

    user, call = spell(CHAT, [("user", "Go"), ("calls", "c1")])
    history = [user, ChatCompletionMessage.model_validate(call), user]
    assert found(cli("check", "--json", "-", stdin=repr(history))) == [("call-without-result", "messages[1]")]
    contents = [types.Content.model_validate(content) for content in orphaned(GEMINI)]
    assert found(cli("check", "--json", "-", stdin=repr(contents))) == [("result-without-call", "contents[1]")]


def test_a_signature_that_the_repr_has_shortened_is_checked_but_never_written(cli):
    from google.genai import types

    contents = [types.Content.model_validate(content) for content in sound(GEMINI)]
    contents[1].parts[0].thought_signature = bytes(range(200))
    assert cli("check", "--model", "gemini-3-pro-preview", "-", stdin=repr(contents)).status == 0
    fixed = cli("check", "--fix", "-", stdin=repr(contents))
    assert (fixed.status, fixed.out) == (2, "")
    assert "shortened when it was printed" in fixed.err


def test_host_and_model_decide_which_rules_run(cli):
    saved = json.dumps(sound(CHAT))
    assert "pass --model" in cli("check", "-", stdin=saved).out
    gemini = ("check", "--json", "--model", "gemini-3-pro-preview", "-")
    assert found(cli(*gemini, stdin=saved)) == [("missing-signature", "messages[1]")]
    assert cli(*gemini, "--host", "http://localhost:4000/v1", stdin=saved).status == 0


def test_wire_overrides_the_detection(cli):
    saved = json.dumps(orphaned(RESPONSES))
    [record] = cli("check", "--json", "--wire", RESPONSES, "-", stdin=saved).records
    assert record["wire"] == RESPONSES
    assert "result-without-call" not in cli("check", "--wire", CHAT, "-", stdin=saved).out


def test_the_repair_options_are_passed_on(cli):
    assert cli("check", "--disable", "result-without-call,call-without-result", "-", stdin=repr(BODY)).status == 0
    dropped = json.loads(cli("check", "--fix", "--unpaired", "drop", "-", stdin=repr(BODY)).out)
    assert dropped["messages"] == BODY["messages"][:1]
    mistyped = cli("check", "--disable", "result-without-cal", "-", stdin=repr(BODY))
    assert mistyped.status == 2
    assert "did you mean 'result-without-call'" in mistyped.err


@pytest.mark.parametrize("wire", [CHAT, RESPONSES, GEMINI])
def test_a_fixed_history_is_accepted_and_the_file_is_not_touched(cli, tmp_path, wire):
    path = tmp_path / "saved.json"
    path.write_text(saved := json.dumps(orphaned(wire)))
    fixed, provider = cli("check", "--fix", path), Provider()
    assert (fixed.status, path.read_text()) == (1, saved)
    assert "result-without-call" in fixed.err
    send(connect(provider, wire), wire, json.loads(fixed.out))
    assert provider.requests[-1].status == 200
    assert cli("check", "-", stdin=fixed.out).status == 0


def test_fix_keeps_json_lines_and_leaves_other_lines_as_they_are(cli):
    clean, note = json.dumps(SOUND, separators=(",", ":")), '{"note":  1}'
    outcome = cli("check", "--fix", "-", stdin=f"{clean}\n{note}\n{json.dumps({'id': 7, 'body': BODY})}\n")
    first, second, third = outcome.out.splitlines()
    assert (first, second, json.loads(third)["id"]) == (clean, note, 7)
    assert len(json.loads(third)["body"]["messages"]) == 3
    assert "1 finding in 1 of 2 conversations" in outcome.err
    assert "Passed over 1 value that held no conversation, at <stdin>:2." in outcome.err


def test_a_cassette_is_checked_and_fixed_as_a_cassette(cli):
    yaml = pytest.importorskip("yaml")
    saved = yaml.safe_dump(cassette())
    [record] = cli("check", "--json", "-", stdin=saved).records
    assert (record["within"], record["host"]) == ("interactions[1].request.body", "h.test")
    other, chat = yaml.safe_load(cli("check", "--fix", "-", stdin=saved).out)["interactions"]
    assert other == cassette()["interactions"][0]
    assert len(json.loads(chat["request"]["body"])["messages"]) == 3
    assert chat["request"]["headers"]["Content-Length"] == [str(len(chat["request"]["body"]))]


def test_a_cassette_that_vcrpy_has_recorded_is_read(cli, tmp_path):
    vcr, path = pytest.importorskip("vcr"), tmp_path / "tape.yaml"
    import urllib.request

    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with Provider(accept=["result-without-call"]).serve() as url, vcr.use_cassette(str(path)):
        direct.open(f"{url}/v1/chat/completions", json.dumps(BODY).encode()).read()
    assert found(cli("check", "--json", path)) == FOUND


def test_an_unreadable_file_decides_the_status_and_the_others_are_still_checked(cli, tmp_path):
    (tmp_path / "saved.json").write_text(json.dumps(BODY))
    (tmp_path / "empty").mkdir()
    outcome = cli("check", tmp_path / "missing.json", tmp_path / "empty", tmp_path / "saved.json")
    assert (outcome.status, len(outcome.err.splitlines())) == (2, 2)
    assert "missing.json: No such file" in outcome.err
    assert "result-without-call" in outcome.out


def test_json_lines_is_streamed_so_findings_come_before_a_later_fault(cli):
    finding, error = cli("check", "--json", "-", stdin=LINES + '{"model": "gpt').records
    assert (finding["line"], error["line"], error["error"]) == (2, 3, "cut off in the middle of a value")


def test_progress_is_shown_on_a_terminal_only(cli, monkeypatch, tmp_path):
    monkeypatch.setattr("sdkguard.cli.check.PROGRESS_EVERY", 0)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "log.jsonl").write_text(LINES, encoding="utf-8")
    shown = cli("check", "log.jsonl", tty=True).err
    assert "log.jsonl: line 2 (100%), 1 finding" in shown
    assert shown.endswith("\r\x1b[K")
    assert cli("check", "log.jsonl").err == ""


def test_it_does_not_call_a_file_clean_when_no_rule_could_run(cli, monkeypatch):
    claude = [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "t1"}]}]
    assert "Anthropic" in cli("check", "-", stdin=json.dumps(claude)).err
    for messages in ([{"role": "user", "content": "Go"}, 7], json.dumps(BODY["messages"])):
        assert cli("check", "-", stdin=json.dumps({"model": "gpt-4o", "messages": messages})).status == 2
    monkeypatch.setenv("SDKGUARD", "off")
    assert cli("check", "-", stdin=repr(BODY)).status == 2


def test_fix_takes_one_file(cli):
    assert "takes one file" in cli("check", "--fix", "a", "b").err
