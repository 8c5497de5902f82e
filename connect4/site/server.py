"""Serves a built site on loopback, as any static host would."""

import errno
import socket
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from urllib.parse import unquote

from connect4.site.build import FINGERPRINTED
from connect4.site.locations import Files

HOST = "127.0.0.1"

# The types by suffix. `mimetypes` is not used, because on Windows it reads the registry, which may
# call a script plain text.
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


class Handler(BaseHTTPRequestHandler):
    server: "Server"

    def do_GET(self) -> None:
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or "index.html"
        if name not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        data = self.server.files[name]
        lasting = FINGERPRINTED.match(name)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(name))
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.end_headers()
        if self.command == "GET":
            with suppress(ConnectionError):  # the tab was closed
                self.wfile.write(data)

    do_HEAD = do_GET  # noqa: N815

    def log_message(self, *_: object) -> None:
        """Log nothing, so that the site's address stays in view in the terminal."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, files: Files, port: int) -> None:
        # On Windows, binding succeeds even where another program listens, so this asks first.
        with socket.socket() as probe:
            probe.settimeout(0.25)
            if port and probe.connect_ex((HOST, port)) == 0:
                raise OSError(errno.EADDRINUSE, "another program is using it")
        super().__init__((HOST, port), Handler)
        self.files = files

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_port}/"


def content_type(name: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
