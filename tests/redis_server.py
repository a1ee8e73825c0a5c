"""A real Redis, or a cluster of them, for one test: `from redis_server import redis_server  # noqa: F401`."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest


def free_ports(count):
    with ExitStack() as stack:
        return [stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "it did not happen in 30 s"
        time.sleep(0.01)


class RedisServer:
    """redis-server on a free loopback port. It saves nothing, so it comes back empty after `kill` and `start`."""

    def __init__(self, folder, port=None, options=()):
        if not shutil.which("redis-server"):
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("redis-server is not on the PATH")
        self.port, self._options = port or free_ports(1)[0], options
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._log = folder / "redis.log"
        self._process = None

    def start(self, *options):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        command += [*self._options, *options]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(command, cwd=self._log.parent, stdout=log, stderr=log)
        deadline = time.monotonic() + 30
        # Our own log, rather than a ping, so that whatever else took the port cannot pass for this server.
        while "Ready to accept connections" not in self._log.read_text():
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                pytest.fail(f"redis-server did not start:\n{self._log.read_text()}")
            time.sleep(0.005)

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()

    def hang(self):
        """Connections are still accepted, but nothing is answered until `resume`."""
        self._process.send_signal(signal.SIGSTOP)
        os.waitpid(self._process.pid, os.WUNTRACED)

    def resume(self):
        self._process.send_signal(signal.SIGCONT)


class RedisCluster:
    """Three primaries on loopback, with a third of the slots each. With `tls`, a certificate and its key, only TLS."""

    def __init__(self, folder, tls=None):
        import redis

        ports, self.nodes, self.admins = free_ports(6), [], []
        self._bus_ports = ports[3:]
        for port, bus_port in zip(ports, self._bus_ports, strict=False):
            options = ["--cluster-enabled", "yes", "--cluster-port", str(bus_port)]
            options += ["--cluster-announce-ip", "127.0.0.1", "--cluster-allow-replica-migration", "no"]
            if tls:
                options += ["--port", "0", "--tls-port", str(port), "--tls-cluster", "yes", "--tls-auth-clients", "no"]
                options += ["--tls-cert-file", tls[0], "--tls-key-file", tls[1], "--tls-ca-cert-file", tls[0]]
            (folder / str(port)).mkdir()
            self.nodes.append(RedisServer(folder / str(port), port, options))
            secure = {"ssl": True, "ssl_ca_certs": tls[0]} if tls else {}
            self.admins.append(redis.Redis("127.0.0.1", port, socket_timeout=10, protocol=2, **secure))
        self.url = f"rediss://127.0.0.1:{ports[0]}?ssl_ca_certs={tls[0]}" if tls else self.nodes[0].url

    def __enter__(self):
        with ExitStack() as stack:
            stack.push(self)
            for number, (node, admin) in enumerate(zip(self.nodes, self.admins, strict=True)):
                node.start()
                admin.execute_command("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
                admin.execute_command("CLUSTER", "ADDSLOTS", *self.slots(number))
                for other, bus_port in zip(self.nodes[:number], self._bus_ports, strict=False):
                    admin.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, bus_port)
            self.wait_until_up()
            stack.pop_all()
        return self

    def __exit__(self, *_):
        for node, admin in zip(self.nodes, self.admins, strict=True):
            admin.close()
            node.kill()

    @staticmethod
    def slots(number):
        """The slots that a node starts with."""
        return range(16384 * number // 3, 16384 * (number + 1) // 3)

    def wait_until_up(self):
        wait_until(lambda: all(b"state:ok" in admin.execute_command("CLUSTER", "INFO") for admin in self.admins))


@pytest.fixture
def redis_server(tmp_path_factory):
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    server.start()
    yield server
    server.kill()


@pytest.fixture(scope="module")
def running_cluster(tmp_path_factory):
    """A node takes two seconds to join, so the tests of a module share one cluster, and leave it working."""
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def redis_cluster(running_cluster):
    """An empty cluster. Import `running_cluster` along with it."""
    running_cluster.wait_until_up()
    for admin in running_cluster.admins:
        admin.flushall()
    return running_cluster
