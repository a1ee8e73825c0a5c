"""A store in Redis 6 or later, one server or a cluster, shared by a fleet."""

import math
import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any
from urllib.parse import urlsplit

try:
    import redis
    from redis.exceptions import AskError, ClusterCrossSlotError, ClusterError, TryAgainError
except ImportError as error:
    raise ImportError("a Redis store needs the redis package: pip install redis") from error

from .redis_cluster import Cluster, Command
from .sizes import LIMITS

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
# Only a node of a cluster refuses a command in these ways, and it has then run no part of it.
_CLUSTER_CODES = ("MOVED ", "ASK ", "CROSSSLOT ", "TRYAGAIN ", "CLUSTERDOWN ")
_CLUSTER_ERRORS = (AskError, ClusterCrossSlotError, TryAgainError, ClusterError)


class RedisStore:
    """A Redis store. It assumes one server, until that answers as a node of a cluster. Failures raise OSError."""

    def __init__(self, url: str) -> None:
        self._options = _options(url)
        self._backend: _OneServer | _ManyNodes = _OneServer(self._options)
        self._back_off = 0.0
        self._retry_at = 0.0

    @property
    def is_cluster(self) -> bool:
        """Known once the store has been used with several keys."""
        return isinstance(self._backend, _ManyNodes)

    def get(self, keys: Sequence[str]) -> list[bytes | None]:
        return self._run(lambda: self._backend.get(keys)) if keys else []

    def put(self, items: Mapping[str, bytes], ttl: float) -> None:
        if items:
            self._run(lambda: self._backend.send(_sets(items, ttl)), sum(map(len, items.values())))

    def add(self, items: Mapping[str, bytes], ttl: float) -> list[bytes | None]:
        return self._run(lambda: self._backend.add(items, ttl), sum(map(len, items.values()))) if items else []

    def _run(self, operation: Callable[[], list[Any]], written: int = 0) -> list[Any]:
        start = time.monotonic()
        if start < self._retry_at:
            raise ConnectionError(f"the Redis store did not answer; next try in {self._retry_at - start:.1f} s")
        self._retry_at = start + self._back_off  # while this thread tries a failed server, the others stay away
        try:
            replies = self._following_a_cluster(operation)
        except (redis.ConnectionError, redis.TimeoutError, ClusterError) as error:
            # A large write can fail on a sound server, over a slow link. That must not shut out other calls.
            if written <= LIMITS[-1]:
                now = time.monotonic()
                self._back_off = min((now - start) * _BACK_OFF_FACTOR, _MAX_BACK_OFF)
                self._retry_at = now + self._back_off
            reason = "the cluster is down" if isinstance(error, ClusterError) else error
            raise ConnectionError(f"cannot reach the Redis store: {reason}") from None
        except redis.RedisError as error:
            refusal = type(error).__name__  # its text quotes the command, with the value in it
            if _server_said(error).endswith("SELECT is not allowed in cluster mode"):
                refusal = "a cluster has only database 0"
        else:
            refusal = ""
        self._back_off = self._retry_at = 0.0
        if refusal:
            raise OSError(f"the Redis store refused the command ({refusal})")
        return replies

    def _following_a_cluster(self, operation: Callable[[], list[Any]]) -> list[Any]:
        """Asking the server what it is would cost every plain Redis a round trip, and its user another right."""
        backend = self._backend
        try:
            return operation()
        except redis.RedisError as error:
            # redis-py 5 gives these errors their own types only on the connections of its cluster client.
            from_a_node = isinstance(error, _CLUSTER_ERRORS) or _server_said(error).startswith(_CLUSTER_CODES)
            if not from_a_node or isinstance(backend, _ManyNodes) or "path" in self._options:
                raise
        if self._backend is backend:
            self._backend = _ManyNodes(self._options)
        return operation()


class _OneServer:
    """Each method is one round trip."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._client = redis.Redis(connection_pool=redis.ConnectionPool(**options))

    def get(self, keys: Sequence[str]) -> list[Any]:
        return list(self.send([_mget(keys)])[0])

    def add(self, items: Mapping[str, bytes], ttl: float) -> list[Any]:
        # SET with both NX and GET needs Redis 7; a transaction does the same on 6.
        return list(self.send([_mget(list(items)), *_sets(items, ttl, "NX")])[0])

    def send(self, commands: Sequence[Command]) -> list[Any]:
        # A transaction would make a full server refuse the read too.
        pipeline: Any = self._client.pipeline(transaction=len(commands) > 1)
        for command in commands:
            pipeline.execute_command(*command)
        return list(pipeline.execute())


class _ManyNodes(Cluster):
    """No command or transaction may span two slots, so each key has a command of its own."""

    def get(self, keys: Sequence[str]) -> list[Any]:
        return [value for (value,) in self.send([_mget([key]) for key in keys])]

    def add(self, items: Mapping[str, bytes], ttl: float) -> list[Any]:
        # SET NX alone decides who wins a key. Only those who lost need to read it.
        lost = [key for key, won in zip(items, self.send(_sets(items, ttl, "NX")), strict=True) if not won]
        held = dict(zip(lost, self.get(lost), strict=True))
        return list(map(held.get, items))


def _server_said(error: redis.RedisError) -> str:
    """The error's text without the command that a pipeline puts before it."""
    return str(error).rpartition("of pipeline caused error: ")[2]


def _name(key: str) -> bytes:
    return _PREFIX + key.encode(errors="surrogatepass")


def _mget(keys: Sequence[str]) -> Command:
    return "MGET", *map(_name, keys)


def _sets(items: Mapping[str, bytes], ttl: float, *flags: str) -> list[Command]:
    milliseconds = math.ceil(min(max(ttl * 1000, 1), 2**53))  # Redis refuses zero and infinity
    return [("SET", _name(key), value, "PX", milliseconds, *flags) for key, value in items.items()]


def _options(url: str) -> dict[str, Any]:
    # The parsers' own errors can quote a password, so none of them is passed on.
    try:
        parts = urlsplit(url)
        # An unescaped / ? or # in a password ends the host part early, and the password is taken for the address.
        if parts.scheme == "unix" or url.count("@") == parts.netloc.count("@"):
            parse: Any = redis.connection.parse_url
            options = {**_DEFAULTS, **parse(url), "decode_responses": False}
            pool = redis.ConnectionPool(**options)
            pool.connection_class(**pool.connection_kwargs)  # checks the options; it does not connect
            return options
    except (ValueError, TypeError, redis.RedisError):
        pass
    raise ValueError(
        "the Redis URL has a bad address or option: expected redis[s]://[user:password@]host[:port][/db][?options] "
        "or unix:///path[?options], with redis-py's connection options and a percent-encoded password"
    )
