"""What a cluster adds to the contract. The URL names the first of its three nodes."""

import shutil
import subprocess
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import redis
from hidden.app import COMPATIBLE, App, sync_and_async
from redis.crc import key_slot
from redis_server import RedisCluster, wait_until

from sdkguard.state.stores.redis import RedisStore
from sdkguard.testing import call

pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")]

ITEMS = {f"k{number}": b"signature %d" % number for number in range(3000)}
KEYS, VALUES = list(ITEMS), list(ITEMS.values())


def slot_of(key):
    return key_slot(f"sdkguard:{key}".encode())


def keys_on(node):
    return [key for key in KEYS if slot_of(key) in RedisCluster.slots(node)]


@pytest.fixture
def store(redis_cluster):
    store = RedisStore(redis_cluster.url)
    store.put(ITEMS, 600)
    return store


@pytest.fixture
def sends(monkeypatch):
    """Grows by one for each write to a socket."""
    seen, send = [], redis.Connection.send_packed_command
    monkeypatch.setattr(redis.Connection, "send_packed_command", lambda *a, **k: (seen.append(1), send(*a, **k)))
    return seen


@pytest.fixture
def timeouts(monkeypatch):
    """Grows by one each time that a node is waited for in vain."""
    seen, read = [], redis.Connection.read_response

    def reading(*args, **kwargs):
        try:
            return read(*args, **kwargs)
        except redis.TimeoutError:
            seen.append(1)
            raise

    monkeypatch.setattr(redis.Connection, "read_response", reading)
    return seen


@contextmanager
def hanging(*nodes):
    for node in nodes:
        node.hang()
    try:
        yield
    finally:
        for node in nodes:
            node.resume()


def set_slot(cluster, node, slot, state, other):
    name = cluster.admins[other].execute_command("CLUSTER", "MYID")
    cluster.admins[node].execute_command("CLUSTER", "SETSLOT", slot, state, name)


@contextmanager
def moving(cluster, slot, source, target):
    """Inside, the slot's keys have gone to the target, but the slot is still the source's."""
    set_slot(cluster, target, slot, "IMPORTING", source)
    set_slot(cluster, source, slot, "MIGRATING", target)
    for key in cluster.admins[source].execute_command("CLUSTER", "GETKEYSINSLOT", slot, 10_000):
        cluster.admins[source].execute_command("MIGRATE", "127.0.0.1", cluster.nodes[target].port, key, 0, 10_000)
    try:
        yield
    finally:
        for node in (target, source, 3 - source - target):
            set_slot(cluster, node, slot, "NODE", target)


def test_keys_keep_their_names_and_spread_over_the_nodes(store, redis_cluster):
    for node, admin in enumerate(redis_cluster.admins):
        assert set(admin.keys()) == {f"sdkguard:{key}".encode() for key in keys_on(node)}
        assert 0 < admin.ttl(admin.randomkey()) <= 600


@pytest.mark.parametrize("nodes", [(0,), (1,), (0, 0), (1, 1), (0, 1), (2, 0)], ids=str)
def test_any_first_use_finds_the_cluster(redis_cluster, nodes):
    keys = [keys_on(node)[at] for at, node in enumerate(nodes)]
    assert RedisStore(redis_cluster.url).add(dict.fromkeys(keys, b"1"), 60) == [None] * len(keys)
    assert RedisStore(redis_cluster.url).get(keys) == [b"1"] * len(keys)
    RedisStore(redis_cluster.url).put(dict.fromkeys(keys, b"2"), 60)
    assert RedisStore(redis_cluster.nodes[2].url).add(dict.fromkeys(keys, b"3"), 60) == [b"2"] * len(keys)


def test_each_node_is_sent_to_once_however_many_keys(store, sends):
    assert (store.get(KEYS), len(sends)) == (VALUES, 3)
    store.put(ITEMS, 60)
    assert len(sends) == 6
    assert (store.add({f"new {key}": b"" for key in KEYS}, 60), len(sends)) == ([None] * len(KEYS), 9)
    assert (store.add(ITEMS, 60), len(sends)) == (VALUES, 15)  # taken keys are read as well


def test_a_slot_is_followed_while_it_moves_and_afterwards(store, redis_cluster, sends):
    slot = slot_of("{tag}")
    source = next(node for node in range(3) if slot in RedisCluster.slots(node))
    target, tagged = (source + 1) % 3, [f"{{tag}}{number}" for number in range(200)]
    store.put(dict.fromkeys(tagged, b"old"), 60)
    with moving(redis_cluster, slot, source, target):
        assert store.add({tagged[0]: b"", "{tag}new": b"new", "k1": b""}, 60) == [b"old", None, ITEMS["k1"]]
        assert RedisStore(redis_cluster.nodes[source].url).get([tagged[0], "{tag}new"]) == [b"old", b"new"]
    with moving(redis_cluster, slot, target, source):
        pass
    assert store.get(tagged) == [b"old"] * 200
    with moving(redis_cluster, slot, source, target):
        pass
    sends.clear()
    assert store.get([*tagged, *KEYS]) == [b"old"] * 200 + VALUES
    assert len(sends) < 30  # the layout is read again; the 200 keys are not followed one by one
    with moving(redis_cluster, slot, target, source):
        pass
    assert store.add({"{tag}new": b"", "{tag}newer": b""}, 60) == [b"new", None]


@pytest.mark.parametrize("hung", [(0,), (2,), (0, 1, 2)], ids=str)
def test_hanging_nodes_cost_one_timeout_a_try(store, redis_cluster, timeouts, skip_time, hung):
    with hanging(*(redis_cluster.nodes[node] for node in hung)):
        for _ in range(2):  # with the layout known, and while reading it again
            timeouts.clear()
            for says in ("cannot reach", "next try in"):
                with pytest.raises(ConnectionError, match=says):
                    store.get(KEYS)
            assert 1 <= len(timeouts) <= (2 if redis.__version__.startswith("5.") else 1)
            skip_time(30)
    assert store.get(KEYS[::-1]) == VALUES[::-1]  # not the late answers to earlier questions


def test_threads_do_not_queue_up_to_wait_for_the_layout(store, redis_cluster, timeouts, in_forks):
    def count_timeouts(_):
        with ThreadPoolExecutor(8) as pool:
            errors = [future.exception() for future in [pool.submit(store.get, KEYS) for _ in range(8)]]
        return {type(error) for error in errors}, len(timeouts)

    with hanging(*redis_cluster.nodes):
        assert in_forks(count_timeouts, 1) == [({ConnectionError}, 1)]  # a child reads the layout afresh


def test_a_fork_while_the_layout_is_being_read(store, in_forks):
    lock = store._backend._lock
    with ThreadPoolExecutor(1) as other_thread:
        other_thread.submit(lock.acquire).result()
        assert in_forks(lambda _: store.get(KEYS), 1) == [VALUES]
        other_thread.submit(lock.release).result()


def test_the_store_outlives_the_node_in_its_url(tmp_path, skip_time):
    with RedisCluster(tmp_path) as cluster:
        store = RedisStore(cluster.url)
        store.put(ITEMS, 600)
        gone = cluster.admins[0].execute_command("CLUSTER", "MYID")
        cluster.nodes[0].kill()
        with pytest.raises(ConnectionError, match="cannot reach"):
            store.get(KEYS)
        for admin in cluster.admins[1:]:
            admin.execute_command("CLUSTER", "FORGET", gone)
        wait_until(lambda: all(b"state:fail" in a.execute_command("CLUSTER", "INFO") for a in cluster.admins[1:]))
        for key, says in ((keys_on(0)[0], "no known node"), (keys_on(1)[0], "cluster is down")):
            skip_time(30)
            with pytest.raises(ConnectionError, match=says):
                store.put({key: b""}, 60)
        cluster.admins[1].execute_command("CLUSTER", "ADDSLOTS", *cluster.slots(0))
        wait_until(lambda: all(b"state:ok" in a.execute_command("CLUSTER", "INFO") for a in cluster.admins[1:]))
        skip_time(30)
        lost = set(keys_on(0))
        assert store.add(ITEMS, 60) == [None if key in lost else ITEMS[key] for key in KEYS]


def test_a_full_node_refuses_writes_without_quoting_them_and_still_reads(store, redis_cluster):
    redis_cluster.admins[1].config_set("maxmemory", 1)
    try:
        for write in (store.put, store.add):
            with pytest.raises(OSError, match="OutOfMemory") as caught:
                write(ITEMS, 60)
            assert "signature" not in "".join(traceback.format_exception(caught.value))
        assert store.get(KEYS) == VALUES
    finally:
        redis_cluster.admins[1].config_set("maxmemory", 0)


def test_the_documented_rights_are_enough_and_no_password_is_shown(redis_cluster):
    def connect(*rights, passwords=("hunter2",) * 3):
        for admin, password in zip(redis_cluster.admins, passwords, strict=True):
            admin.execute_command("ACL", "SETUSER", "app", "reset", "on", f">{password}", "~sdkguard:*", *rights)
        return RedisStore(redis_cluster.url.replace("//", "//app:hunter2@") + "?decode_responses=true")

    plain, layout = ("+mget", "+set", "+multi", "+exec"), ("+cluster|slots", "+command", "+info")
    store = connect(*plain, *layout, "+asking")
    assert (store.add(ITEMS, 60), store.get(KEYS)) == ([None] * len(KEYS), VALUES)
    for rights, last, says in ((plain, "hunter2", "CLUSTER SLOTS"), (plain + layout, "another", "password")):
        store = connect(*rights, passwords=("hunter2", "hunter2", last))
        with pytest.raises(ConnectionError, match=says) as caught:
            store.get(KEYS)
        assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_another_database_is_explained(redis_cluster):
    with pytest.raises(OSError, match="only database 0"):
        RedisStore(redis_cluster.url.removesuffix("/0") + "/1").get(KEYS)


def test_protocol_3(redis_cluster):
    store = RedisStore(f"{redis_cluster.url}?protocol=3")
    assert (store.add(ITEMS, 60), store.add(ITEMS, 60)) == ([None] * len(KEYS), VALUES)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_tls_reaches_every_node_and_is_verified(tmp_path):
    certificate, key = str(tmp_path / "cert.pem"), str(tmp_path / "key.pem")
    command = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*command.split(), *names], check=True, capture_output=True)
    with RedisCluster(tmp_path, tls=(certificate, key)) as cluster:
        store = RedisStore(f"{cluster.url}&ssl_check_hostname=true")
        assert (store.add(ITEMS, 60), store.get(KEYS)) == ([None] * len(KEYS), VALUES)
        with pytest.raises(ConnectionError, match="certificate"):
            RedisStore(cluster.url.partition("?")[0]).get(KEYS)


@sync_and_async
def test_a_signature_comes_back_and_a_hanging_cluster_costs_an_event(redis_cluster, aio):
    guard = {"store": RedisStore(redis_cluster.url)}
    app = App(COMPATIBLE, lambda request: "Done." if request.answered else call("look"), guard=guard, aio=aio)
    app.add_results(app.say("Check.").calls)
    app.forget()
    history = list(app.history)
    app.ask()
    assert (app.sent_signatures(), app.messages("store-error")) == (app.issued[:1], [])
    app.history = history
    with hanging(*redis_cluster.nodes):
        assert app.ask().text == "Done."
    assert app.messages("store-error") == ["the store raised ConnectionError, so the call went without it"]
