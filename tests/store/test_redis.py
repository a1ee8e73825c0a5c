import tempfile
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest
import redis

from sdkguard.state.stores.redis import RedisStore


@pytest.fixture
def store(redis_server):
    return RedisStore(redis_server.url)


@pytest.fixture
def admin(redis_server):
    with redis.Redis.from_url(redis_server.url, socket_timeout=5) as client:
        yield client


def test_keys_have_the_prefix_and_an_expiry(store, admin):
    store.put({"a": b"1"}, 60)
    store.add({"b": b"2"}, 60)
    assert sorted(admin.keys()) == [b"sdkguard:a", b"sdkguard:b"]
    assert all(0 < admin.ttl(key) <= 60 for key in (b"sdkguard:a", b"sdkguard:b"))


def test_each_method_sends_once_however_many_keys(store, monkeypatch):
    store.get(["connect"])
    sends, send = [], redis.Connection.send_packed_command
    monkeypatch.setattr(redis.Connection, "send_packed_command", lambda *a, **k: (sends.append(1), send(*a, **k)))
    items = {str(number): b"x" for number in range(500)}
    store.put(items, 60)
    assert store.add(items, 60) == store.get(list(items)) == [b"x"] * 500
    assert len(sends) == 3


def test_values_stay_bytes_whatever_the_url_asks(redis_server):
    store = RedisStore(f"{redis_server.url}?decode_responses=true")
    store.put({"a": b"\xff"}, 60)
    assert store.get(["a"]) == [b"\xff"]


def test_a_unix_socket(redis_server):
    with tempfile.TemporaryDirectory() as folder:  # pytest's own can be too long for a socket's name
        redis_server.kill()
        redis_server.start("--unixsocket", f"{folder}/redis.sock")
        RedisStore(f"unix://{folder}/redis.sock").put({"a": b"1"}, 60)
    assert RedisStore(redis_server.url).get(["a"]) == [b"1"]


def test_a_killed_server_is_an_error_until_it_is_back(store, redis_server, skip_time):
    store.put({"a": b"1"}, 60)
    redis_server.kill()
    with pytest.raises(ConnectionError, match="cannot reach"):
        store.get(["a"])
    redis_server.start()
    skip_time(30)
    assert store.add({"a": b"2"}, 60) == [None]
    assert store.get(["a"]) == [b"2"]


def test_a_restart_between_two_calls_goes_unnoticed(store, redis_server):
    store.put({"a": b"1"}, 60)
    redis_server.kill()
    redis_server.start()
    assert store.get(["a"]) == [None]


@pytest.mark.slow
def test_a_hanging_server_is_waited_for_by_one_call_at_a_time(store, redis_server, skip_time):
    def waited(_=None):
        with pytest.raises(ConnectionError) as caught:
            store.get(["a"])
        return "Timeout" in str(caught.value)

    store.put({"a": b"1", "b": b"2"}, 600)
    redis_server.hang()
    assert [waited(), waited(), waited()] == [True, False, False]
    skip_time(30)
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(waited, range(4))) == 1
    redis_server.resume()
    skip_time(30)
    assert store.get(["b"]) == [b"2"]  # not the late answer to an earlier question
    assert store.get(["a"]) == [b"1"]


def test_a_large_write_that_times_out_does_not_shut_out_other_calls(store, redis_server):
    store.put({"a": b"1"}, 60)
    redis_server.hang()
    with pytest.raises(ConnectionError, match="Timeout"):
        store.put({"large": bytes(2 * 2**20)}, 60)
    redis_server.resume()
    assert store.get(["a"]) == [b"1"]


def test_four_rights_are_enough(redis_server, admin):
    admin.execute_command("ACL", "SETUSER", "app", "on", ">pw", "~sdkguard:*", "+mget", "+set", "+multi", "+exec")
    store = RedisStore(redis_server.url.replace("//", "//app:pw@"))
    store.put({"a": b"1", "b": b"2"}, 60)
    assert (store.add({"a": b"", "c": b"3"}, 60), store.get(["b", "c"])) == ([b"1", None], [b"2", b"3"])


def test_a_refused_value_that_reads_like_a_redirection_makes_no_cluster(store, admin):
    admin.config_set("maxmemory", 1)
    with pytest.raises(OSError, match="OutOfMemory"):
        store.put({"a": b"of pipeline caused error: MOVED 1 127.0.0.1:1"}, 60)
    assert not store.is_cluster


@pytest.mark.parametrize("count", [1, 2])
def test_a_full_server_refuses_writes_without_quoting_them_and_still_reads(store, admin, count):
    store.put({"a": b"1"}, 60)
    admin.config_set("maxmemory", 1)
    items = {str(number): b"signature" for number in range(count)}
    for write in (store.put, store.add):
        with pytest.raises(OSError, match="OutOfMemory") as caught:
            write(items, 60)
        assert "signature" not in "".join(traceback.format_exception(caught.value))
    assert store.get(["a"]) == [b"1"]


def test_a_password_is_used_and_a_wrong_one_is_not_shown(redis_server, admin):
    admin.config_set("requirepass", "p@ss/word")
    assert RedisStore(redis_server.url.replace("//", "//:p%40ss%2Fword@")).get(["a"]) == [None]
    wrong = RedisStore(redis_server.url.replace("//", "//:hunter2@"))
    with pytest.raises(ConnectionError, match="password") as caught:
        wrong.get(["a"])
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_add_reads_and_writes_in_one_transaction(store, admin):
    """A race cannot show this reliably, since Redis seldom interleaves small pipelines."""
    store.get(["connect"])
    with admin.monitor() as monitor:
        store.add({"a": b"1"}, 60)
        assert [monitor.next_command()["command"].split()[0] for _ in range(4)] == ["MULTI", "MGET", "SET", "EXEC"]
