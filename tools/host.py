"""A static host like GitHub Pages, for tests and benchmarks: a sub-path, and no special headers.

It records each request, and can be made to fail in the ways that real hosts and lines do.
"""

import gzip
import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Self

from connect4.site.locations import Files
from connect4.site.server import CONTENT_TYPES, HOST

SUB_PATH = "/connect-four/"
PIECE = 16_384  # bytes that are sent at a time


class Host(ThreadingHTTPServer):
    """Serves `files` on loopback.

    Its faults name a file by the end of its path, without any ".xz", such as "book.bin".
    """

    request_queue_size = 64

    def __init__(self, files: Files, *, compress: bool = False) -> None:
        super().__init__((HOST, 0), _Handler)
        self.files = files
        self.compress = compress
        self.max_age = 600
        self.sent: list[tuple[str, int]] = []  # each path, with the size of its body
        self.requests: list[str] = []  # each one whole: its first line and its headers
        self.timeline: list[tuple[float, int]] = []  # when each piece left, and its size
        self.refused: list[str] = []
        self.missing: set[str] = set()
        self.cut_off: set[str] = set()
        self.held: dict[str, threading.Event] = {}
        self.stalled: dict[str, threading.Event] = {}
        self.latency = 0.0  # seconds before each answer
        self.bits_a_second: float | None = None
        self._line, self._line_is_free = threading.Lock(), 0.0
        self.url = f"http://{HOST}:{self.server_port}{SUB_PATH}"

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def hold(self, name: str) -> threading.Event:
        """Keep requests for a file waiting until the returned event is set."""
        return self.held.setdefault(name, threading.Event())

    def stall(self, name: str) -> threading.Event:
        """Send half of a file, and the rest only when the returned event is set."""
        return self.stalled.setdefault(name, threading.Event())

    def take_turn(self, size: int) -> None:
        """Wait for as long as the line, which all requests share, needs for that many bytes."""
        if self.bits_a_second:
            with self._line:
                # A piece may start up to 5 ms in the past, to make up for sleeps that run over.
                start = max(self._line_is_free, time.monotonic() - 0.005)
                done = self._line_is_free = start + 8 * size / self.bits_a_second
            time.sleep(max(0, done - time.monotonic()))

    def bytes_by(self, moment: float) -> int:
        return sum(size for when, size in self.timeline if when <= moment)

    def stop(self) -> None:
        for release in (*self.held.values(), *self.stalled.values()):
            release.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        host = self.server
        host.requests.append(f"{self.requestline} {self.headers}")
        name = self.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        for ending, release in list(host.held.items()):
            if _is_named(name, ending):
                release.wait()
        time.sleep(host.latency)
        with suppress(ConnectionError):
            if name not in host.files or _is_named(name, *host.missing):
                host.refused.append(name)
                self.send_error(404)
            else:
                self._send(name, host.files[name])

    def _send(self, name: str, data: bytes) -> None:
        host = self.server
        self.send_response(200)
        if host.compress:
            data = compressed(data)
            self.send_header("Content-Encoding", "gzip")
        kind = CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", f"max-age={host.max_age}")
        self.end_headers()
        body = data[: len(data) // 2] if _is_named(name, *host.cut_off) else data
        host.sent.append((name, len(body)))
        for start in range(0, len(body), PIECE):
            for ending, release in list(host.stalled.items()):
                if start >= len(body) // 2 and _is_named(name, ending):
                    release.wait()
            piece = body[start : start + PIECE]
            host.take_turn(len(piece))
            self.wfile.write(piece)
            host.timeline.append((time.time(), len(piece)))

    def log_message(self, *_: object) -> None:
        """Log nothing: the requests are in `Host.sent`."""


def _is_named(path: str, *endings: str) -> bool:
    return path.removesuffix(".xz").endswith(endings)


@cache
def compressed(data: bytes) -> bytes:
    return gzip.compress(data, compresslevel=6)
