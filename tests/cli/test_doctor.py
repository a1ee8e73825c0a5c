import re
import sys

import openai
import pytest
from redis_server import redis_cluster, redis_server, running_cluster  # noqa: F401

from sdkguard import sdks
from sdkguard.cli import doctor
from sdkguard.sdks import fast, patching
from sdkguard.state.stores import MemoryStore


def test_a_healthy_installation(cli):
    outcome = cli("doctor")
    assert outcome.status == 0
    for row in (f"openai {openai.__version__}", "openai requests active", "google-genai requests active"):
        assert row in outcome.said
    assert re.search(r"Fast paths openai-chat \w+.* gemini-generate \w+.* Memory answers.* No problems\.", outcome.said)


def test_a_changed_seam_is_a_problem_and_a_slow_path_is_not(cli, monkeypatch):
    sdks.status()
    monkeypatch.setattr(fast, "status", lambda: {"openai-chat": "the bytes differ"})
    outcome = cli("doctor")
    assert (outcome.status, "openai-chat off the bytes differ" in outcome.said) == (0, True)
    monkeypatch.setitem(patching.status, "openai", "BaseClient.request is gone")
    outcome = cli("doctor")
    assert (outcome.status, "openai requests off BaseClient.request is gone" in outcome.said) == (1, True)


@pytest.mark.parametrize(("missing", "status"), [({"openai"}, 0), ({"openai", "google-genai"}, 1)])
def test_one_sdk_is_enough(cli, monkeypatch, missing, status):
    monkeypatch.setattr(doctor, "version_of", lambda package: None if package in missing else "1.0")
    outcome = cli("doctor")
    assert outcome.status == status
    assert "openai not installed" in outcome.said
    assert "openai requests" not in outcome.said


def test_an_sdk_that_cannot_be_imported_is_a_problem(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "openai", None)
    outcome = cli("doctor")
    assert (outcome.status, "cannot be used" in outcome.said) == (1, True)


def test_the_off_switch_is_a_problem(cli, monkeypatch):
    monkeypatch.setenv("SDKGUARD", "off")
    outcome = cli("doctor")
    assert (outcome.status, "SDKGUARD=off" in outcome.said, "active" in outcome.said) == (1, True, False)


def test_sqlite_answers_or_says_why_not(cli, tmp_path):
    assert "SQLite answers" in cli("doctor", "--store", f"sqlite:///{tmp_path}/state.db").said
    (tmp_path / "notes.txt").write_text("not a database " * 100)
    outcome = cli("doctor", "--store", f"sqlite:///{tmp_path}/notes.txt")
    assert (outcome.status, "SQLite failed" in outcome.said) == (1, True)


def test_a_store_that_forgets_is_a_problem(cli, monkeypatch):
    monkeypatch.setattr(MemoryStore, "put", lambda *args: None)
    assert "did not give back" in cli("doctor").said


@pytest.mark.parametrize(
    ("add", "says"),
    [
        (lambda store, items, ttl: [None] * len(items), "add did not answer with what each key held"),
        (lambda store, items, ttl: store.get(list(items)), "add did not set exactly"),
        (lambda store, items, ttl: (store.get(list(items)), store.put(items, ttl))[0], "add did not set exactly"),
    ],
    ids=["wrong answer", "writes nothing", "overwrites"],
)
def test_a_wrong_add_is_a_problem(cli, monkeypatch, add, says):
    monkeypatch.setattr(MemoryStore, "add", add)
    outcome = cli("doctor")
    assert (outcome.status, says in outcome.said) == (1, True)


@pytest.mark.slow
def test_a_cluster_is_named_and_a_node_that_refuses_is_found(cli, redis_cluster, monkeypatch):  # noqa: F811
    monkeypatch.setattr("sdkguard.cli.doctor.store._KEYS", 200)  # so that chance cannot spare a node
    outcome = cli("doctor", "--store", redis_cluster.url)
    assert (outcome.status, "Redis Cluster answers" in outcome.said) == (0, True)
    redis_cluster.admins[2].config_set("maxmemory", 1)
    outcome = cli("doctor", "--store", redis_cluster.url)
    redis_cluster.admins[2].config_set("maxmemory", 0)
    assert (outcome.status, "Redis Cluster failed" in outcome.said, "OutOfMemory" in outcome.said) == (1, True, True)


def test_redis_answers_and_no_password_is_shown(cli, redis_server):  # noqa: F811
    assert "Redis answers" in cli("doctor", "--store", redis_server.url).said
    redis_server.kill()
    for url in (redis_server.url.replace("//", "//:hunter2@"), "reds://:hunter2@localhost"):
        outcome = cli("doctor", "--store", url)
        assert (outcome.status, "failed" in outcome.said, "hunter2" in outcome.said) == (1, True, False)


def test_it_shows_the_settings_in_force_and_where_they_come_from(cli, monkeypatch, tmp_path):
    assert "Settings mode repair unpaired fill disable none" in cli("doctor").said
    monkeypatch.setenv("SDKGUARD", "report")
    monkeypatch.setenv("SDKGUARD_MODE", "raise")
    monkeypatch.setenv("SDKGUARD_MAX_INPUT_TOKENS", "900")
    monkeypatch.setenv("SDKGUARD_STORE", f"sqlite:///{tmp_path}/hunter2.db")
    outcome = cli("doctor")
    rows = ("mode report from SDKGUARD,", "900 from SDKGUARD_MAX_INPUT_TOKENS", "store SQLite from", "SQLite answers")
    assert (outcome.status, [row for row in rows if row not in outcome.said]) == (0, [])
    assert "hunter2" not in outcome.said


@pytest.mark.parametrize("variable", ["SDKGUARD", "SDKGUARD_FAST", "SDKGUARD_SOTRE"])
def test_a_slip_in_the_environment_is_a_problem(cli, monkeypatch, variable):
    monkeypatch.setenv(variable, "reprot")
    outcome = cli("doctor")
    assert (outcome.status, variable in outcome.said, "1 problem." in outcome.said) == (1, True, True)
