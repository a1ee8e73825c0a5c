"""Replays what a real server answered. docs/architecture.md says how to record it again."""

import dataclasses
import re
import socket
from contextlib import nullcontext

import pytest
import yaml

pytest.register_assert_rewrite("cassettes")

from cassettes import record, tape  # noqa: E402
from cassettes.scenarios import SCENARIOS  # noqa: E402
from cassettes.wires import Call  # noqa: E402
from sdkguard.testing import Provider, call  # noqa: E402

CASSETTES = sorted(path for source in (tape.LOCAL, *record.HOSTED) for path in (tape.FOLDER / source).glob("*.yaml"))
each_cassette = pytest.mark.parametrize("path", CASSETTES, ids=lambda path: f"{path.parent.name}/{path.stem}")
KEY = re.compile(r"\bsk-[\w-]{8}|\bAIza[\w-]{20}|(?i:bearer |authorization|api[-_]key|cookie)|[?&]key=")


@pytest.fixture
def offline(monkeypatch):
    def refuse(self, address):
        pytest.fail(f"a replay connected to {address}")

    monkeypatch.setattr(socket.socket, "connect", refuse)


@each_cassette
def test_replay(path, offline):
    tape.replay(SCENARIOS[path.stem], path)


def test_every_scenario_has_a_cassette():
    assert {path.stem for path in CASSETTES if path.parent.name == tape.LOCAL} == set(SCENARIOS)


@each_cassette
def test_a_cassette_is_small_holds_no_key_and_names_its_source(path):
    text = path.read_text()
    assert len(text) < 300_000
    assert not KEY.search(text)
    cassette = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    source = tape.Source(**cassette["metadata"]["recorded_from"])
    assert source.server.startswith(path.parent.name)
    for each in cassette["interactions"]:
        assert each["request"]["uri"].startswith(source.url)
        assert source.model in each["request"]["uri"] + each["request"]["body"]
        assert each["request"]["headers"] == {}
        assert set(each["response"]["headers"]) == {"content-type"}


@pytest.mark.parametrize("wire", ["chat", "gemini"])
def test_replay_fails_on_another_body_and_shows_the_difference(wire, offline):
    name = f"valid-{wire}"
    changed = dataclasses.replace(SCENARIOS[name], play=lambda stage, wire: wire.ask([wire.user("Something else")]))
    with pytest.raises(tape.StaleCassette, match=rf"(?s)request 1 differs.*\n-.*Oslo.*cassettes.record {name}$"):
        tape.replay(changed, tape.FOLDER / tape.LOCAL / f"{name}.yaml")


def test_replay_fails_when_a_request_is_not_sent(offline):
    idle = dataclasses.replace(SCENARIOS["valid-chat"], play=lambda stage, wire: None)
    with pytest.raises(tape.StaleCassette, match="only 0 of its 8 requests"):
        tape.replay(idle, tape.FOLDER / tape.LOCAL / "valid-chat.yaml")


@pytest.mark.parametrize(("answered", "matches"), [("a", True), ("b", False)])
def test_replay_takes_any_random_id_if_the_result_answers_its_call(answered, matches, tmp_path):
    def scenario(called, answered):
        def play(stage, wire):
            made, other = (Call(f"call_{digit * 24}", "get_weather", "{}") for digit in (called, answered))
            assert wire.ask([wire.user("Hi"), *wire.calls(made), wire.result(other, "foggy")]).text == "ok"

        return dataclasses.replace(SCENARIOS["valid-chat"], play=play)

    path = tmp_path / "ids.yaml"
    with Provider().serve() as url:
        tape.record(scenario("0", "0"), tape.Source("simulated", f"{url}/v1", "gpt-4o"), "fake", path)
    with nullcontext() if matches else pytest.raises(tape.StaleCassette, match="request 1 differs"):
        tape.replay(scenario("a", answered), path)


@pytest.fixture
def hosted(monkeypatch):
    """OpenAI's and Google's places are taken by the simulated provider on loopback."""
    provider = Provider()
    with provider.serve() as url:
        for name, address in ("openai", f"{url}/v1"), ("google", url):
            monkeypatch.setitem(record.HOSTED, name, record.HOSTED[name]._replace(url=address))
            monkeypatch.setenv(record.HOSTED[name].key_variable, provider.api_key)
        yield provider


def test_a_source_is_recorded_when_its_key_is_set(hosted, tmp_path, monkeypatch):
    hosted.script = lambda request: [f"Your key is {hosted.api_key}.", call("get_weather", city="Paris")]
    monkeypatch.setattr(record, "_local", lambda scenarios, cache: [])

    assert record.main(["unpaired-*", "agent-*", "--folder", str(tmp_path)]) == 0

    paths = sorted(tmp_path.glob("*/*"))
    assert [f"{path.parent.name}/{path.stem}" for path in paths] == [
        "google/unpaired-gemini",
        "openai/unpaired-chat",
        "openai/unpaired-responses",
    ]
    sent = len(hosted.requests)
    for path in paths:
        assert hosted.api_key not in path.read_text()
        tape.replay(SCENARIOS[path.stem], path)
    assert len(hosted.requests) == sent == 6


def test_a_failed_recording_leaves_the_old_cassette(hosted, tmp_path, capsys):
    hosted.script = lambda request: call("get_weather", city=hosted.api_key)
    old = tmp_path / "openai" / "unpaired-chat.yaml"
    old.parent.mkdir()
    old.write_text("old")

    assert record.main(["unpaired-chat", "--from", "openai", "--folder", str(tmp_path)]) == 1

    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]
    printed = capsys.readouterr()
    assert "AssertionError" in printed.err
    assert hosted.api_key not in printed.out + printed.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nonsense"], "no scenario matches 'nonsense'; choose from "),
        (["--from", "google"], "recording from google needs GEMINI_API_KEY"),
        (["agent-*", "--from", "openai"], "none of these scenarios can be recorded from openai"),
    ],
)
def test_bad_arguments_are_named(arguments, message, hosted, monkeypatch, capsys):
    monkeypatch.delenv("GEMINI_API_KEY")
    with pytest.raises(SystemExit, match="2"):
        record.main(arguments)
    assert message in capsys.readouterr().err
