"""`check` on a message in each row, on tables, and on records that only look like messages."""

import json

import pytest
from conversations import CHAT, sound, spell

GOOD = json.dumps({"model": "gpt-4o", "messages": sound(CHAT)})
MESSAGES = spell(CHAT, [("user", "Go"), ("calls", "c1"), ("results", ("c2", "6")), ("user", "Well?")])


def lines(rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def with_field(name, ids):
    return [{name: each, **message} for each, message in zip(ids, MESSAGES, strict=True)]


def with_prefix(prefix, ids):
    return "".join(f"INFO {prefix % each} {json.dumps(message)}\n" for each, message in zip(ids, MESSAGES, strict=True))


ROWS = {
    "lines": lambda ids: lines(with_field("session_id", ids)),
    "a list": lambda ids: lines([with_field("conversationId", ids)]),
    "under a key": lambda ids: lines([{"messages": with_field("thread_id", ids)}]),
    "users": lambda ids: lines(with_field("user_id", ids)),
    "metadata": lambda ids: lines(with_field("metadata", [{"chat_id": each} for each in ids])),
    "a prefix": lambda ids: with_prefix("session=%s", ids),
    "in brackets": lambda ids: with_prefix("[conversation %s]", ids),
}


@pytest.mark.parametrize("rows", ROWS)
@pytest.mark.parametrize("ids", ["abbb", "aabb", "abab"])
def test_rows_of_several_conversations_are_refused_and_left_as_they_are(cli, rows, ids):
    text = ROWS[rows](ids)
    status, out, err = cli("check", "--fix", "-", stdin=text)
    assert (status, out, "several conversations: group them by" in err) == (2, text, True)
    assert cli("check", "-", stdin=ROWS[rows]("aaaa")).status == 1


def test_a_request_a_group_chat_and_a_loggers_threads_are_one_conversation(cli):
    request = lines([{"model": "gpt-4o", "messages": with_field("session_id", "aabb")}])
    group = lines({"chat_id": 7, **row} for row in with_field("user_id", "aabb"))
    for text in (request, group, with_prefix("thread=%s", "aabb")):
        assert cli("check", "-", stdin=text).status == 1


def test_rows_that_wrap_a_message_are_told_how_to_be_saved(cli):
    rows = [{"session_id": "a", "message": json.dumps({"type": "human", "data": {"content": "Go"}})}] * 2
    status, _, err = cli("check", "-", stdin=json.dumps(rows))
    assert (status, "save each conversation as a list" in err) == (2, True)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("chat,role,content\n1,user,Go\n1,tool,6\n", "CSV"),
        ('"sender";"text"\r\n"user";"Go"\r\n', "CSV"),
        ("id,messages\n" + '1,"[{""role"": ""user"", ""content"": ""Go""}]"\n' * 3, "CSV"),
        ("INFO { messages: [ { role: 'user', content: 'Go' } ] }", "format that is not read"),
        ("INFO [\n  {\n    role: 'user',\n    content: 'Go'\n  }\n]", "format that is not read"),
        ("INFO { body: { messages: [Array] } }", "format that is not read"),
        ("level=info messages.0.role=user messages.0.content=Go", "format that is not read"),
        (json.dumps({"messages.0.role": "user", "messages.0.content": "Go"}), "flattened"),
        (json.dumps({"turns[0].role": "system", "turns[0].content": "Go"}), "flattened"),
    ],
    ids=range(9),
)
def test_an_unread_history_beside_a_sound_file_is_one_error(cli, tmp_path, text, named):
    (tmp_path / "a.json").write_text(GOOD, encoding="utf-8")
    (tmp_path / "b.txt").write_text(text, encoding="utf-8")
    outcome = cli("check", "--json", tmp_path)
    [record] = outcome.records
    assert (outcome.status, named in record["error"]) == (2, True)


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"event": "login", "role": "user", "name": "ann"}),
        json.dumps({"users": [{"name": "ann", "role": "admin"}, {"name": "bo", "role": "user"}]}),
        json.dumps({"users.0.role": "user", "users.0.name": "ann"}),
        "INFO { name: 'ann', role: 'user' }",
        "name,role\nann,user\n",
    ],
    ids=range(5),
)
def test_an_account_is_no_message(cli, tmp_path, text):
    (tmp_path / "a.log").write_text(f"{GOOD}\n{text}", encoding="utf-8")
    (tmp_path / "b.txt").write_text(text, encoding="utf-8")
    assert cli("check", "--json", tmp_path)[:2] == (0, "")
