"""Sends one-key commands to the nodes of a Redis Cluster that hold their keys.

Only primaries are asked, one after another, and a write is atomic for each key but not as a whole. While a slot moves,
each of its keys costs round trips of its own. A move to a node that has no slot yet can fail an operation.
"""

import os
import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import redis
from redis.backoff import NoBackoff
from redis.exceptions import AskError, ClusterError, MovedError, RedisClusterException
from redis.retry import Retry

Command = tuple[Any, ...]  # its name, its key, and the rest
_Address = tuple[str, int]
_NO_ANSWER = (redis.ConnectionError, redis.TimeoutError)


class Cluster:
    """redis-py's client finds the nodes and follows redirections. Failures raise its errors.

    Its own pipeline is not used: that resends each command singly to a node that failed, and so waits once per key.
    Nor are its retries, which ask every node in turn. After a failure the client is replaced instead.
    """

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._options = options
        self._entry: _Address = options.get("host", "localhost"), options.get("port", 6379)
        self._addresses = [self._entry]  # whom to ask for the layout; one that fails goes last
        self._client: Any = None
        self._failed_at = -1.0
        # Re-entrant, because the garbage collector can finalise an abandoned stream, which may write, at any time.
        self._pid, self._lock = os.getpid(), threading.RLock()

    def send(self, commands: Sequence[Command]) -> list[Any]:
        """The replies, in order. It costs one round trip for each node."""
        client = self._connected()
        replies = self._by_node(client, commands)
        # A failover moves thousands of slots at once, so read the layout again rather than follow each key.
        if moved := [at for at, reply in enumerate(replies) if isinstance(reply, MovedError)]:
            self._discard(client)
            client = self._connected()
            for at, reply in zip(moved, self._by_node(client, [commands[at] for at in moved]), strict=True):
                replies[at] = reply
        for at, reply in enumerate(replies):
            if isinstance(reply, AskError):  # its slot is on the move right now
                with self._discarding_on_failure(client):
                    replies[at] = client.execute_command(*commands[at])
            elif isinstance(reply, Exception):
                raise reply
        return replies

    def _by_node(self, client: Any, commands: Sequence[Command]) -> list[Any]:
        """A command that is refused has the error as its reply."""
        batches = defaultdict(list)
        with self._discarding_on_failure(client):
            for at, command in enumerate(commands):
                node = client.get_node_from_key(command[1])
                batches[node.host, node.port].append(at)
        replies: list[Any] = [None] * len(commands)
        for address, batch in batches.items():
            with self._discarding_on_failure(client, address):
                pipeline = client.get_redis_connection(client.get_node(*address)).pipeline(transaction=False)
                for at in batch:
                    pipeline.execute_command(*commands[at])
                for at, reply in zip(batch, pipeline.execute(raise_on_error=False), strict=True):
                    if isinstance(reply, ClusterError):  # this node says that the cluster is down
                        raise reply
                    replies[at] = reply
        return replies

    @contextmanager
    def _discarding_on_failure(self, client: Any, address: _Address | None = None) -> Iterator[None]:
        try:
            yield
        except redis.RedisError as error:
            if isinstance(error, (*_NO_ANSWER, ClusterError)):
                self._ask_last(address)
                self._discard(client)
            raise
        except (RedisClusterException, AttributeError):  # the second is redis-py's way to miss a node that is new
            self._discard(client)
            raise redis.ConnectionError("the cluster has no known node for a key") from None

    def _ask_last(self, failed: _Address | None) -> None:
        self._addresses = sorted(self._addresses, key=lambda address: address == failed)

    def _discard(self, client: Any) -> None:
        if self._client is client:
            self._client = None
        for node in client.get_nodes():
            if node.redis_connection:  # other threads may be waiting for replies on the busy connections
                node.redis_connection.connection_pool.disconnect(inuse_connections=False)

    def _connected(self) -> Any:
        if self._pid != os.getpid():  # the parent's other threads may have held our lock, or the client's
            self._client, self._lock = None, threading.RLock()
            self._pid = os.getpid()
        asked_at = time.monotonic()
        with self._lock:
            if (client := self._client) is None:
                if self._failed_at > asked_at:  # or each waiting thread would add its own timeout to the queue
                    raise redis.ConnectionError("no node told the cluster's layout")
                try:
                    client = self._client = self._discover()
                except redis.RedisError:
                    self._failed_at = time.monotonic()
                    raise
            return client

    def _discover(self) -> Any:
        """Asks the known nodes for the layout, until one answers or one has used up the time."""
        deadline = time.monotonic() + min(self._options["socket_connect_timeout"], self._options["socket_timeout"])
        for address in self._addresses:
            try:
                client = self._new_client(*address)
            except (redis.RedisError, RedisClusterException, LookupError) as error:  # the last: no slots are assigned
                self._ask_last(address)
                failure = _without_quotes(error)
                if time.monotonic() >= deadline:
                    break
            else:
                # The URL's own name is never forgotten: it outlives the nodes of a managed cluster.
                self._addresses = list(dict.fromkeys([self._entry, *((n.host, n.port) for n in client.get_nodes())]))
                return client
        raise failure

    def _new_client(self, host: str, port: int) -> Any:
        no_retries: dict[str, Any] = (
            {"cluster_error_retry_attempts": 0}
            if redis.__version__.startswith("5.")
            else {"retry": Retry(NoBackoff(), 0)}
        )
        return redis.RedisCluster(
            url=f"redis://[{host}]:{port}" if ":" in host else f"redis://{host}:{port}",
            connection_pool_class=self._pool,
            protocol=self._options["protocol"],
            dynamic_startup_nodes=False,
            require_full_coverage=False,
            **no_retries,
        )

    def _pool(self, host: str, port: int, **defaults: Any) -> redis.ConnectionPool:
        """Every node gets all of the URL's options. The client itself drops some, such as those that check a host."""
        return redis.ConnectionPool(**{**defaults, **self._options, "host": host, "port": port})


def _without_quotes(error: Exception) -> redis.RedisError:
    """Why the layout could not be read. A server's refusal is left out, since it can quote a password."""
    for reason in (error, error.__cause__):
        if isinstance(reason, _NO_ANSWER):
            return reason
    return redis.ConnectionError(
        "it is a cluster that does not tell its layout: it needs slots, and its user CLUSTER SLOTS, COMMAND and INFO"
    )
