"""A loopback server that misbehaves on cue, below HTTP, and notes which connections the client has left open."""

import contextlib
import gzip
import socket
import struct
import threading
import time

RESET, STALL, HANG_UP = object(), object(), object()


def head(status=200, kind="text/event-stream", **headers):
    lines = [f"HTTP/1.1 {status} X", f"content-type: {kind}", "transfer-encoding: chunked", "connection: close"]
    lines += [f"{name.replace('_', '-')}: {value}" for name, value in headers.items()]
    return "\r\n".join([*lines, "", ""]).encode()


def chunk(content):
    return b"%x\r\n%s\r\n" % (len(content), content)


def whole(content, status=200, kind="application/json", *, zipped=False, **headers):
    more = {"content_encoding": "gzip"} if zipped else {}
    return [head(status, kind, **headers, **more), chunk(gzip.compress(content) if zipped else content), chunk(b"")]


class Server:
    """Each reply is a list of bytes to write, and may end in RESET, STALL or HANG_UP. The last one repeats."""

    def __init__(self, *replies):
        self.bodies, self.stalled = [], threading.Event()
        self._replies, self._open = replies, set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        for each in (self._listener, *list(self._open)):
            with contextlib.suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def all_closed(self):
        """Waits for the client to hang up on every connection."""
        deadline = time.monotonic() + 5
        while self._open and time.monotonic() < deadline:
            time.sleep(0.002)
        return not self._open

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                connection, _ = self._listener.accept()
                self._open.add(connection)
                threading.Thread(target=self._serve, args=[connection], daemon=True).start()

    def _serve(self, connection):
        with connection, contextlib.suppress(OSError):
            if self._read(connection):
                self._write(connection, self._replies[min(len(self.bodies), len(self._replies)) - 1])
        self._open.discard(connection)

    def _read(self, connection):
        with connection.makefile("rb") as stream:
            length = None
            while (line := stream.readline()).strip():
                if line.lower().startswith(b"content-length:"):
                    length = int(line.split(b":")[1])
            if length is not None:
                self.bodies.append(stream.read(length))
            return length is not None

    def _write(self, connection, reply):
        for action in reply:
            if action is RESET:
                time.sleep(0.03)  # a reset discards what the client has not yet read
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            if action is RESET or action is HANG_UP:
                return
            if action is STALL:
                self.stalled.set()
            else:
                connection.sendall(action)
        while connection.recv(1024):
            pass
