"""The guard on its stores: what is written, what a request costs, and what a broken store costs."""

import asyncio
import json
import random
import sqlite3
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
from conversations import spell
from hidden.app import (
    COMPATIBLE,
    GPT,
    NATIVE,
    STEPS,
    WIRES,
    App,
    Target,
    each,
    hiding,
    sync_and_async,
    whole_and_streamed,
)
from redis_server import redis_server  # noqa: F401

from sdkguard.state import records
from sdkguard.state.stores import MemoryStore
from sdkguard.state.stores.sqlite import SQLiteStore
from sdkguard.testing import Provider, call
from sdkguard.wires.signatures import PLACEHOLDER

X, READ = call("look", key="x"), call("read", key="a")
DAY = 24 * 3600
CORRUPT = "a record in the store is corrupt, and was ignored"


class Shelf:
    """A store of the user's own, which notes each use."""

    def __init__(self, items=()):
        self.items, self.uses, self.ttls = dict(items), [], {}

    def get(self, keys):
        self.uses.append("get")
        return [self.items.get(key) for key in keys]

    def put(self, items, ttl):
        self.uses.append("put")
        self.items |= items
        self.ttls |= {key.partition(":")[0]: ttl for key in items}

    def add(self, items, ttl):
        self.uses.append("add")
        before = [self.items.get(key) for key in items]
        self.items = {**items, **self.items}
        self.ttls |= {key.partition(":")[0]: ttl for key in items}
        return before


def forgetful(store, target=COMPATIBLE, **more):
    """An application whose next request lacks the signature of its call."""
    app = App(target, lambda request: "Done." if request.answered else X, guard={"store": store}, **more)
    app.add_results(app.say("Check.").calls)
    app.forget()
    return app


def next_request(app):
    """The signature that it goes out with, and what the store costs it. The application stays where it was."""
    history = list(app.history)
    assert app.ask().text == "Done."
    app.history = history
    assert {event.rule for event in app.events} <= {"store-error", "missing-signature", "dropped-state"}
    return app.sent_signatures()[0], app.messages("store-error")


def went_without(error):
    return PLACEHOLDER, [f"the store raised {error}, so the call went without it"]


@pytest.fixture
def redis_url(redis_server, monkeypatch):  # noqa: F811
    pytest.importorskip("redis")
    monkeypatch.setattr("sdkguard.state.stores._opened", {None: MemoryStore()})  # ports are reused
    return redis_server.url


SECOND_PROCESS = """
import json, sys, sdkguard
from sdkguard.testing import Provider

for store, key, model, messages in json.load(sys.stdin):
    provider = Provider(accept=["invalid-signature"])
    client = sdkguard.wrap(provider.openai("google", api_key=key), store=store)
    client.chat.completions.create(model=model, messages=messages)
    print(provider.requests[0].body["messages"][1]["tool_calls"][0]["extra_content"]["google"]["thought_signature"])
"""


@pytest.mark.slow
def test_a_second_process_restores_the_first_ones_signatures(tmp_path, redis_url):
    apps = {store: forgetful(store) for store in (f"sqlite:///{tmp_path}/state.db", redis_url, None)}
    jobs = [(store, app.provider.api_key, COMPATIBLE.model, app.history) for store, app in apps.items()]
    child = subprocess.run(
        [sys.executable, "-c", SECOND_PROCESS], input=json.dumps(jobs), text=True, capture_output=True
    )
    issued = [app.provider.requests[0].signatures[0] for app in apps.values()]
    assert child.stdout.split() == [*issued[:2], PLACEHOLDER], child.stderr


@each(NATIVE, COMPATIBLE)
def test_the_round_trips_do_not_grow_with_the_history(target):
    shelf, costs = Shelf(), []
    app = hiding(target, lambda _: [READ, X], guard={"store": shelf})
    for steps in (0, 1, 60):
        turns = [turn for at in range(steps) for turn in (("calls", f"c{at}"), ("results", (f"c{at}", "found")))]
        app.history, shelf.uses = spell(target.wire, [("user", "Check."), *turns]), []
        app.ask()
        costs.append(shelf.uses)
    assert costs == [["get", "add", "put"], ["get", "get", "add"], ["get", "get", "add"]]


@whole_and_streamed
def test_a_plain_exchange_costs_one_read_and_stores_nothing(stream):
    shelf = Shelf()
    app = App(GPT, [], guard={"store": shelf}, stream=stream)
    app.say("One.")
    app.say("Two.")
    assert (shelf.uses, shelf.items) == (["get", "get"], {})


def test_disabling_dropped_state_stores_nothing_of_a_reply():
    shelf = Shelf()
    App(NATIVE, [X], guard={"store": shelf, "disable": ["dropped-state"]}).say("Check.")
    assert shelf.items == {}


@each(*WIRES)
def test_records_are_versioned_json_with_an_expiry_and_hold_no_key_scope_or_question(target):
    shelf = Shelf()
    app = hiding(target, [READ, X], guard={"store": shelf}, api_key="sk-not-for-the-store", scope="ann@example.com")
    app.answer(app.say("The question.").calls, "The application's result.")
    kept = " ".join([*shelf.items, *(value.decode() for value in shelf.items.values())])
    assert "SECRET-a" in kept
    assert not any(word in kept for word in ("not-for-the-store", "ann@", "The question", "application's result"))
    assert {(*json.loads(value), json.loads(value)["v"]) for value in shelf.items.values()} == {
        ("v", "crc", "record", 1)
    }
    assert {kind: ttl / DAY for kind, ttl in shelf.ttls.items()} == {"call": 7, "rounds": 7} | (
        {} if target == GPT else {"state": 7, "carries": 14} | ({} if target == NATIVE else {"awaited": 7})
    ) | ({"open-calls": 7} if target == STEPS else {})


def test_state_is_forgotten_after_seven_days(monkeypatch):
    app, now = forgetful(MemoryStore()), time.time()
    monkeypatch.setattr(time, "time", lambda: now + 7 * DAY - 60)
    assert next_request(app) == (app.issued[0], [])
    monkeypatch.setattr(time, "time", lambda: now + 7 * DAY + 60)
    assert next_request(app) == (PLACEHOLDER, [])


@each(NATIVE, COMPATIBLE)
@whole_and_streamed
def test_a_store_never_blocks_the_event_loop(target, stream):
    threads = []

    class Watched(Shelf):
        def __getattribute__(self, name):
            if name == "uses":
                threads.append(threading.current_thread())
            return super().__getattribute__(name)

    app = forgetful(Watched(), target, aio=True, stream=stream)
    assert app.ask().text == "Done." and app.sent_signatures() == app.issued[:1]
    assert len(threads) >= 5 and threading.current_thread() not in threads


def test_the_loop_turns_while_redis_hangs(redis_server, redis_url):  # noqa: F811
    app = forgetful(f"{redis_url}?socket_timeout=30", aio=True)
    redis_server.hang()

    async def main():
        request = asyncio.create_task(app.get_async())
        await asyncio.sleep(0.05)
        waiting = not request.done()
        redis_server.resume()
        await request
        return waiting

    assert asyncio.run(main()) and app.sent_signatures() == app.issued


@sync_and_async
def test_redis_is_killed_and_restarted_during_a_run(redis_server, redis_url, aio, monkeypatch):  # noqa: F811
    monkeypatch.setattr("sdkguard.state.stores.redis._BACK_OFF_FACTOR", 0)
    app = App(COMPATIBLE, lambda _: X, guard={"store": redis_url}, aio=aio)
    calls, log = app.say("Check.").calls, []
    for happening in (None, redis_server.kill, redis_server.start, None):
        if happening:
            happening()
        app.add_results(calls)
        app.forget()
        calls = app.ask().calls
        log.append((app.sent_signatures(), len(app.messages("store-error"))))
    first, _, _, after_restart, _ = app.issued
    lost = [PLACEHOLDER] * 3
    assert log == [([first], 0), (lost[:2], 1), (lost, 0), ([*lost, after_restart], 0)]


def test_redis_hangs(redis_server, redis_url):  # noqa: F811
    app = forgetful(f"{redis_url}?socket_timeout=0.2")
    redis_server.hang()
    assert next_request(app) == went_without("ConnectionError")


def test_redis_is_full(redis_server, redis_url):  # noqa: F811
    redis_server.kill()
    redis_server.start("--maxmemory", "1", "--maxmemory-policy", "noeviction")
    app = forgetful(redis_url)
    assert app.messages("store-error") == went_without("OSError")[1]
    assert next_request(app) == (PLACEHOLDER, [])


@whole_and_streamed
def test_sqlite_is_locked(tmp_path, stream, monkeypatch):
    monkeypatch.setattr("sdkguard.state.stores.sqlite._WAIT", 0.01)
    store = SQLiteStore(str(tmp_path / "state.db"))
    earlier = forgetful(store)
    other = sqlite3.connect(tmp_path / "state.db", isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    app = forgetful(store, stream=stream)
    assert app.messages("store-error") == went_without("TimeoutError")[1]
    app.stream = False
    assert [next_request(app), next_request(earlier)] == [(PLACEHOLDER, []), (earlier.issued[0], [])]
    other.close()


def test_sqlite_is_full(tmp_path):
    store = SQLiteStore(str(tmp_path / "state.db"))
    store.get(["opens the file"])
    store._db.execute("PRAGMA max_page_count = 1")  # no page more than it has, as on a full disk
    app = App(COMPATIBLE, [call("look", key="x" * 20_000), "Done."], guard={"store": store})
    app.add_results(app.say("Check.").calls)
    assert app.messages("store-error") == went_without("OSError")[1]
    app.forget()
    assert next_request(app) == (PLACEHOLDER, [])


def test_sqlite_is_corrupt(tmp_path):
    store = SQLiteStore(str(path := tmp_path / "state.db"))
    app = forgetful(store)
    store.close()
    path.write_bytes(path.read_bytes()[:100] + random.Random(1).randbytes(20_000))
    assert next_request(app) == went_without("OSError")


def test_the_folder_of_sqlite_is_missing(tmp_path):
    assert next_request(forgetful(f"sqlite:///{tmp_path}/absent/state.db")) == went_without("FileNotFoundError")


@whole_and_streamed
@sync_and_async
def test_hidden_tools_work_on_a_dead_store(stream, aio):
    shelf = Shelf()
    shelf.items = None
    app = hiding(NATIVE, [READ, [READ, X], "Done."], guard={"store": shelf}, stream=stream, aio=aio)
    assert app.answer(app.say("Check.").calls).text == "Done."
    assert (app.sent_signatures(), app.messages("store-error")) == ([app.issued[1]], went_without("AttributeError")[1])


@pytest.mark.parametrize("answer", [None, 7, "text", [], [None] * 50, ["text"] * 3, [1] * 3])
def test_a_store_that_answers_nonsense(answer):
    app = forgetful(shelf := Shelf())
    shelf.get = lambda keys: answer
    signature, [message] = next_request(app)
    assert signature == PLACEHOLDER and message.startswith("the store did not answer with")


def test_a_record_under_another_key_is_not_believed():
    app = forgetful(shelf := Shelf())
    mine = [key for key in shelf.items if key.startswith("state:")]
    forgetful(shelf)
    theirs = [value for key, value in shelf.items.items() if key.startswith("state:") and key not in mine]
    shelf.items |= dict(zip(mine, theirs, strict=True))
    assert next_request(app) == (PLACEHOLDER, [CORRUPT])


def test_another_versions_record_is_a_quiet_miss(monkeypatch):
    with monkeypatch.context() as later_release:
        later_release.setattr(records, "VERSION", 2)
        app = forgetful(Shelf())
    assert next_request(app) == (PLACEHOLDER, [])


def damaged(value, chance):
    at, size = chance.randrange(len(value)), chance.randint(1, 20)
    return chance.choice(
        [
            value[:at],
            value[:at] + bytes([value[at] ^ 1 << chance.randrange(8)]) + value[at + 1 :],
            value[:at] + value[at + size :],
            value[:at] + chance.randbytes(size) + value[at:],
            json.dumps(
                {**json.loads(value), chance.choice(["v", "crc", "record"]): chance.choice([None, [], 2])}
            ).encode(),
            chance.choice([b"null", b"[" * 5000, b"\x80\x04K\x01.", b'{"v":1,"crc":0,"record":{}}', b"9" * 5000]),
        ]
    )


def test_damaged_records_cost_an_event_and_never_reach_the_host():
    app = hiding(COMPATIBLE, [READ, X, X], guard={"store": (shelf := Shelf())})
    app.add_results(app.answer(app.say("Check.").calls).calls)
    app.forget()
    history, sound, chance, outcomes = app.history, dict(shelf.items), random.Random(3), set()
    for _ in range(60):
        shelf.items = {key: damaged(value, chance) if chance.random() < 0.4 else value for key, value in sound.items()}
        app.history = list(history)
        assert app.ask().text == "ok"
        outcome = tuple(app.issued.index(each) if each != PLACEHOLDER else None for each in app.sent_signatures())
        assert outcome == (0, 1, 2) or app.messages("store-error") == [CORRUPT]
        outcomes.add(outcome)
    assert {(0, 1, 2), (0, 1, None), (1, 2), (None, None)} <= outcomes
    assert outcomes <= {(0, 1, 2), (0, 1, None), (1, 2), (1, None), (None, 2), (None, None)} and app.refusals == []


FORMAT_1 = json.loads((Path(__file__).parent / "format-1.json").read_text())


@pytest.mark.parametrize("case", FORMAT_1, ids=lambda case: case["name"])
def test_records_of_format_1_are_still_found_and_read(case):
    """The fixture is never made anew: it stands for what is in users' stores."""
    shelf = Shelf({key: value.encode() for key, value in case["records"].items()})
    provider = Provider(accept=case["accept"])
    app = hiding(Target(*case["target"]), provider, guard={"store": shelf}, api_key="format-1", **case["params"])
    app.history = list(case["history"])
    app.ask()
    assert (app.sent(), app.messages("store-error")) == (case["sent"], [])
    assert case["sent"] != case["history"]
