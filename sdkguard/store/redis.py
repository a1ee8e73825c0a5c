"""A store in Redis 6 or later, shared by a fleet."""

import math
import time
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

try:
    import redis
except ImportError as error:
    raise ImportError("a Redis store needs the redis package: pip install redis") from error

_PREFIX = b"sdkguard:"
_DEFAULTS = {  # the URL's query overrides these
    "socket_connect_timeout": 0.5,
    "socket_timeout": 0.5,
    "max_connections": 2**31,  # one per calling thread; redis-py fails at its limit rather than wait
    "protocol": 2,  # under 3, redis-py lets a server's maintenance notices lengthen our timeouts
}
# After failing to reach the server, stay away for a multiple of the time that this cost. A server that hangs
# is then rarely waited for, while one that refuses at once is used again as soon as it is back.
_BACK_OFF_FACTOR = 10
_MAX_BACK_OFF = 30.0


class RedisStore:
    """Each method is one round trip. Failures raise OSError."""

    def __init__(self, url: str) -> None:
        self._client = redis.Redis(connection_pool=_pool(url))
        self._back_off = 0.0
        self._retry_at = 0.0

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        return list(self._send([_mget(keys)])[0]) if keys else []

    def put(self, items: Mapping[str, bytes], ttl: float) -> None:
        if items:
            self._send(_sets(items, ttl))

    def add(self, items: Mapping[str, bytes], ttl: float) -> list[bytes | None]:
        # SET with both NX and GET needs Redis 7; a transaction does the same on 6.
        return list(self._send([_mget(list(items)), *_sets(items, ttl, "NX")])[0]) if items else []

    def _send(self, commands: Sequence[tuple[object, ...]]) -> list[Any]:
        start = time.monotonic()
        if start < self._retry_at:
            raise ConnectionError(f"the Redis store did not answer; next try in {self._retry_at - start:.1f} s")
        self._retry_at = start + self._back_off  # while this thread tries a failed server, the others stay away
        # A transaction would make a full server refuse the read too.
        pipeline: Any = self._client.pipeline(transaction=len(commands) > 1)
        for command in commands:
            pipeline.execute_command(*command)
        try:
            replies: list[Any] = pipeline.execute()
        except (redis.ConnectionError, redis.TimeoutError) as error:
            now = time.monotonic()
            self._back_off = min((now - start) * _BACK_OFF_FACTOR, _MAX_BACK_OFF)
            self._retry_at = now + self._back_off
            raise ConnectionError(f"cannot reach the Redis store: {error}") from None
        except redis.RedisError as error:
            refusal = type(error).__name__  # its text quotes the command, with the value in it
        else:
            refusal = ""
        self._back_off = self._retry_at = 0.0
        if refusal:
            raise OSError(f"the Redis store refused the command ({refusal})")
        return replies


def _name(key: str) -> bytes:
    return _PREFIX + key.encode(errors="surrogatepass")


def _mget(keys: Sequence[str]) -> tuple[object, ...]:
    return "MGET", *map(_name, keys)


def _sets(items: Mapping[str, bytes], ttl: float, *flags: str) -> list[tuple[object, ...]]:
    milliseconds = math.ceil(min(max(ttl * 1000, 1), 2**53))  # Redis refuses zero and infinity
    return [("SET", _name(key), value, "PX", milliseconds, *flags) for key, value in items.items()]


def _pool(url: str) -> redis.ConnectionPool:
    # The parsers' own errors can quote a password, so none of them is passed on.
    try:
        parts = urlsplit(url)
        # An unescaped / ? or # in a password ends the host part early, and the password is taken for the address.
        if parts.scheme == "unix" or url.count("@") == parts.netloc.count("@"):
            parse: Any = redis.connection.parse_url
            pool = redis.ConnectionPool(**{**_DEFAULTS, **parse(url), "decode_responses": False})
            pool.connection_class(**pool.connection_kwargs)  # checks the options; it does not connect
            return pool
    except (ValueError, TypeError, redis.RedisError):
        pass
    raise ValueError(
        "the Redis URL has a bad address or option: expected redis[s]://[user:password@]host[:port][/db][?options] "
        "or unix:///path[?options], with redis-py's connection options and a percent-encoded password"
    )
