"""The provider on a loopback socket."""

import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from ._clients import Handler
from ._delivery import KEEP_ALIVE_SECONDS, KeepAlive
from ._exchange import read_chunks


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, handle: Handler) -> None:
        super().__init__(("127.0.0.1", 0), _Connection)
        self.answer = handle
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.connections: set[socket.socket] = set()
        self.failures: list[Exception] = []


class _Connection(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        self.server.connections.add(self.connection)
        with suppress(ConnectionError):  # a client may hang up at any point
            super().handle()
        self.server.connections.discard(self.connection)

    def respond(self) -> None:
        headers = {name.lower(): value for name, value in self.headers.items()}
        raw = self._read_chunked() if "transfer-encoding" in headers else self._read(headers.get("content-length"))
        try:
            exchange = self.server.answer(self.command, self.server.url + self.path, headers, raw)
        except Exception as failure:
            self.server.failures.append(failure)
            self.send_error(500, "The script raised")
            return
        try:
            self.send_response(exchange.status)
            for name, value in exchange.response_headers.items():
                self.send_header(name, value)
            self.send_header("transfer-encoding", "chunked")
            self.end_headers()
            for chunk in filter(None, read_chunks(exchange)):
                if isinstance(chunk, KeepAlive):
                    time.sleep(KEEP_ALIVE_SECONDS)
                self.wfile.write(b"%x\r\n%b\r\n" % (len(chunk), chunk))
        finally:
            exchange.closed = True
        if exchange.dropped:
            self.close_connection = True
        else:
            self.wfile.write(b"0\r\n\r\n")

    do_POST = do_GET = do_DELETE = respond

    def _read(self, length: str | None) -> bytes:
        return self.rfile.read(int(length or 0))

    def _read_chunked(self) -> bytes:
        chunks = []
        while size := int(self.rfile.readline().partition(b";")[0], 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests go to the provider's log, not to stderr."""


@contextmanager
def serving(handle: Handler) -> Iterator[str]:
    with _Server(handle) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True)
        thread.start()
        try:
            yield server.url
        finally:
            server.shutdown()
            thread.join()
            for connection in server.connections.copy():
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
            if server.failures:
                raise server.failures[0]
