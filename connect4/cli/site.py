"""The commands `serve` and `build`."""

import sys
import webbrowser
from contextlib import suppress
from pathlib import Path
from threading import Thread

from connect4.site import build
from connect4.site.locations import Files, SiteError
from connect4.site.server import Server

USUAL_PORT = 8404  # fixed, as a browser keeps saved games by address


def serve(port: int | None, *, no_open: bool) -> int:
    with _listen(build.build(), port) as server, suppress(KeyboardInterrupt):
        print(server.url, flush=True)
        print("Press Ctrl+C to stop.", file=sys.stderr)
        if not no_open:  # in a thread, as a text browser would not return
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()
    return 0


def write(folder: Path, url: str | None) -> int:
    site = build.build(url=url or "")
    build.write(site, folder)
    print(f"Wrote {len(site)} files to {folder}")
    return 0


def _listen(site: Files, port: int | None) -> Server:
    try:
        return Server(site, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise SiteError(f"port {port} cannot be used: {error.strerror}") from None
    print(f"Port {USUAL_PORT} is taken. Games saved there will not show here.", file=sys.stderr)
    return Server(site, 0)
