"""The commands `serve` and `build`."""

import sys
import webbrowser
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path
from threading import Thread

from connect4.site import build
from connect4.site.locations import Files, SiteError
from connect4.site.server import Server

USUAL_PORT = 8404  # fixed, as a browser keeps saved games by address
USUAL_RELAY_PORT = 8405  # fixed, as a page that the browser has kept names it


def serve(port: int | None, relays: list[str], *, no_open: bool) -> None:
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        site = build.build(relays=_without_repeats(relays) or _own_relay(stack))
        server = stack.enter_context(_listen(site, port))
        print(server.url, flush=True)
        print("Press Ctrl+C to stop.", file=sys.stderr)
        if not no_open:  # in a thread, as a text browser would not return
            Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.serve_forever()


def write(folder: Path, url: str | None, relays: list[str]) -> None:
    site = build.build(url=url or "", relays=_without_repeats(relays))
    build.write(site, folder)
    print(f"Wrote {len(site)} files to {folder}")


def _without_repeats(relays: list[str]) -> list[str]:
    return list(dict.fromkeys(relays))


def _own_relay(stack: ExitStack) -> list[str]:
    """Start a relay on loopback until `stack` closes, and return its URL, if that is installed."""
    if not find_spec("nostr_sdk"):
        print('For online play, install the "relay" extra, or give --relay.', file=sys.stderr)
        return []
    from connect4.site import relay

    try:
        return [stack.enter_context(relay.running(USUAL_RELAY_PORT))]
    except OSError:
        return [stack.enter_context(relay.running())]


def _listen(site: Files, port: int | None) -> Server:
    try:
        return Server(site, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise SiteError(f"port {port} cannot be used: {error.strerror}") from None
    print(f"Port {USUAL_PORT} is taken. Games saved there will not show here.", file=sys.stderr)
    return Server(site, 0)
