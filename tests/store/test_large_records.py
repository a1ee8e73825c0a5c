"""One user's large records leave other users' small ones alone."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hidden.app import COMPATIBLE, WIRES, App, each, whole_and_streamed

import sdkguard
from sdkguard.events.reporter import Reporter
from sdkguard.state import records
from sdkguard.state.stores import MemoryStore
from sdkguard.state.stores.sqlite import SQLiteStore
from sdkguard.testing import call

MIB = 2**20
BOUND = 12 * MIB
TOO_LARGE = "a record was too large to store (over 16 MiB a write), so later turns go without it"


@pytest.fixture(params=["memory", "sqlite"])
def bounded(request, tmp_path):
    if request.param == "memory":
        yield MemoryStore(BOUND)
    else:
        with closing(SQLiteStore(str(tmp_path / "store.db"), BOUND)) as store:
            yield store


def write(store, name, count, size, copies=1):
    """Returns the keys, oldest first."""
    writes = [[f"{name} {number} {copy}" for copy in range(copies)] for number in range(count)]
    for keys in writes:
        store.add(dict.fromkeys(keys, bytes(size)), 600)
    return [key for keys in writes for key in keys]


def held(store, keys):
    return sum(len(value) for value in store.get(keys) if value)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "copies"), [(40_000, 30), (MIB, 2), (3 * MIB, 1), (5 * MIB, 4), (13 * MIB, 1)])
def test_small_records_survive_any_number_of_larger_ones(bounded, size, copies):
    small = write(bounded, "small", 10, 2000, copies=100)
    large = write(bounded, "large", 1 + 2 * BOUND // (size * copies), size, copies)
    assert held(bounded, small) == 2000 * 1000
    assert held(bounded, small + large) <= BOUND


@pytest.mark.slow
def test_a_store_full_of_small_records_makes_room_for_larger_ones_and_keeps_a_share(bounded):
    small = write(bounded, "small", 15, 10_000, copies=100)
    for turn in range(8):
        medium, large = write(bounded, f"medium {turn}", 4, 400_000), write(bounded, f"large {turn}", 1, 1_200_000)
        assert None not in bounded.get(medium + large)
    assert held(bounded, small) > BOUND / 4
    assert None not in bounded.get(small[-300:])


def test_small_records_win_the_room_back(bounded):
    write(bounded, "large", 6, 2 * MIB)
    small = write(bounded, "small", 5, 10_000, copies=100)
    assert None not in bounded.get(small)


def test_a_full_file_of_format_1_keeps_its_format_and_its_small_records(tmp_path):
    path = tmp_path / "store.db"
    with closing(sqlite3.connect(path)) as db, closing(SQLiteStore(str(path), 4 * MIB)) as store:
        db.executescript(Path(__file__).with_name("format-1.sql").read_text())
        write(store, "large", 10, MIB)
        assert store.get(["kept"]) == [b"value"]
        assert db.execute("SELECT * FROM pragma_user_version, pragma_integrity_check").fetchall() == [(1, "ok")]


def reader(target, store, result, **more):
    """An application whose model reads `result` with a hidden tool, and then calls one of the application's."""

    def fetch() -> str:
        """Fetches the file."""
        return result

    app = App(
        target,
        [call("fetch"), call("look"), "Done."],
        guard={"store": store, "tools": [fetch], "scope": "reader"},
        **more,
    )
    return app, app.say(f"Read {len(result)} characters.").calls


@pytest.mark.slow
@each(*WIRES)
@whole_and_streamed
def test_a_huge_hidden_result_is_reported_and_costs_only_its_own_conversation(target, stream):
    store = MemoryStore(20 * MIB)
    other, calls = reader(target, store, "a short note")
    huge, _ = reader(target, store, "x" * 9 * MIB, stream=stream)
    assert [(event.message, event.lossy) for event in huge.events if event.rule == "store-error"] == [(TOO_LARGE, True)]
    assert store._bytes < MIB
    other.answer(calls)
    assert other.sent_results() == ["a short note", "found"]


@pytest.mark.slow
def test_a_large_hidden_result_within_the_limit_comes_back(store):
    result = "x" * 5 * MIB
    app, calls = reader(COMPATIBLE, store, result)
    assert app.messages("store-error") == []
    app.answer(calls)
    assert app.sent_results() == [result, "found"]


@pytest.mark.slow
def test_a_reply_whose_hidden_result_is_too_large_keeps_its_other_records(store):
    app, calls = reader(COMPATIBLE, store, "x" * 17 * MIB)
    app.add_results(calls)
    app.forget()
    issued = app.issued[-1]
    app.ask()
    assert app.sent_signatures() == [issued]


def run(flow):
    """On a MemoryStore, records need no driver."""
    with pytest.raises(StopIteration) as stop:
        next(flow)
    return stop.value.value


@pytest.fixture
def new_call(monkeypatch):
    """Makes the records of one more call on the same store."""
    monkeypatch.setattr(records, "model_keys", lambda route: ("lessons", "window", "carries"))
    store = MemoryStore()
    return lambda: records.Records(store, None, None, Reporter("model", {}, None))


HUGE = {"text": "x" * 17 * MIB}


def test_no_older_value_survives_a_record_that_is_left_out(new_call):
    first = new_call()
    run(first.put({"put": {"n": 1}}, 60))
    run(first.claim({"own": {"n": 1}, "another's": {"n": 1}}))
    with sdkguard.capture() as events:
        second = new_call()
        run(second.put({"put": HUGE, "beside": {"n": 2}}, 60))
        run(second.claim({"another's": HUGE, "new": HUGE}))
        run(first.claim({"own": HUGE}))
        run(new_call().claim({"new": {"n": 3}}))  # the same words, from another conversation
        found = run(second.get(["put", "beside", "own", "another's", "new"]))
    assert found == {"beside": {"n": 2}, "own": {}, "another's": {}, "new": {}}
    assert [event.message for event in events] == [TOO_LARGE]


def test_copies_count_and_are_left_out_together(new_call):
    copied, single = {"text": "x" * 3 * MIB}, {"text": "y" * 5 * MIB}
    run(new_call().claim(dict.fromkeys("abcd", copied) | {"e": single}))
    assert run(new_call().get(list("abcde"))) == {key: {} for key in "abcd"} | {"e": single}


@pytest.mark.slow
def test_a_huge_record_of_an_earlier_release_is_still_read(new_call, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(records, "MAX_WRITE", 2**40)
        run(new_call().claim({"old": HUGE}))
    assert run(new_call().get(["old"])) == {"old": HUGE}
