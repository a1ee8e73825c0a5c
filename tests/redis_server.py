"""A real Redis for one test: `from redis_server import redis_server  # noqa: F401`."""

import os
import shutil
import signal
import socket
import subprocess
import time

import pytest


class RedisServer:
    """redis-server on a free loopback port. It saves nothing, so it comes back empty after `kill` and `start`."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self._log = folder / "redis.log"
        self._process = None

    def start(self, *options):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *options]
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
        self._process.kill()
        self._process.wait()

    def hang(self):
        """Connections are still accepted, but nothing is answered until `resume`."""
        self._process.send_signal(signal.SIGSTOP)
        os.waitpid(self._process.pid, os.WUNTRACED)

    def resume(self):
        self._process.send_signal(signal.SIGCONT)


@pytest.fixture
def redis_server(tmp_path_factory):
    if not shutil.which("redis-server"):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("redis-server is not on the PATH")
    server = RedisServer(tmp_path_factory.mktemp("redis"))
    server.start()
    yield server
    server.kill()
