"""Checks that relays do what online play needs: `python -m tools.check_relays [URL ...]`.

With no URL it checks those in relays.txt. It writes a few random bytes to each, under a new key. It
prints those that work, says on standard error why any other does not, and fails if none works.
"""

import argparse
import base64
import json
import os
import sys
import time
from typing import Any

import nostr_sdk
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from connect4.cli.parser import relay_url
from connect4.online import messages, pairing
from connect4.online.relay import KEPT_KIND, PASSING_KIND
from connect4.online.room import KEPT_FOR
from tools.environment import ROOT

LIST = ROOT / "relays.txt"
TIMEOUT = 10  # seconds for each answer


class Unfit(Exception):
    """A relay does not do something that the game needs. The message says what."""


def listed() -> list[str]:
    lines = (line.partition("#")[0].strip() for line in LIST.read_text("utf-8-sig").splitlines())
    return [relay_url(line) for line in lines if line]


def check(url: str) -> None:
    """Write as one player, and read as the other on a second connection. Raises `Unfit`."""
    keys, now = nostr_sdk.Keys.generate(), int(time.time())
    wanted = {"authors": [keys.public_key().to_hex()], "kinds": [KEPT_KIND, PASSING_KIND]}
    tags = [["d", "check"], ["expiration", str(now + KEPT_FOR)]]
    try:
        with (
            connect(url, open_timeout=TIMEOUT) as writer,
            connect(url, open_timeout=TIMEOUT) as reader,
        ):
            _write(writer, random_event(keys, KEPT_KIND, now, tags, messages.PADDED))
            latest = _write(writer, random_event(keys, KEPT_KIND, now + 1, tags, messages.PADDED))
            reader.send(json.dumps(["REQ", "check", wanted]))
            if _answer(reader, "EVENT", "EOSE")[2:] != [latest]:
                raise Unfit("it does not give back the latest of what was written")
            _answer(reader, "EOSE")
            part = _write(writer, random_event(keys, PASSING_KIND, now, [], pairing.PART + 200))
            if _answer(reader, "EVENT")[2:] != [part]:
                raise Unfit("it does not pass on a part of a transfer")
    except (OSError, ValueError, WebSocketException) as error:
        raise Unfit(f"it does not answer as a relay does ({error})") from None


def random_event(keys: Any, kind: int, created_at: int, tags: list[list[str]], size: int) -> object:
    builder = nostr_sdk.EventBuilder(
        nostr_sdk.Kind(kind), base64.b64encode(os.urandom(size)).decode()
    )
    builder = builder.tags([nostr_sdk.Tag.parse(tag) for tag in tags])
    builder = builder.custom_created_at(nostr_sdk.Timestamp.from_secs(created_at))
    return json.loads(builder.finalize(keys).as_json())


def _write(connection: ClientConnection, event: object) -> object:
    connection.send(json.dumps(["EVENT", event]))
    answer = _answer(connection, "OK")
    if answer[2:3] != [True]:
        raise Unfit(f"it refuses to be written to: {answer[3:]}")
    return event


def _answer(connection: ClientConnection, *kinds: str) -> list[object]:
    """Return the relay's next message of one of these kinds."""
    deadline = time.monotonic() + TIMEOUT
    while True:
        match json.loads(connection.recv(deadline - time.monotonic())):
            case ["CLOSED", *reason]:
                raise Unfit(f"it refuses to be read: {reason[1:]}")
            case [kind, *rest] if kind in kinds:
                return [kind, *rest]


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("urls", nargs="*", metavar="URL", type=relay_url)
    status = 1
    for url in parser.parse_args(arguments).urls or listed():
        try:
            check(url)
        except Unfit as error:
            print(f"{url} is left out: {error}", file=sys.stderr)
        else:
            print(url)
            status = 0
    return status


if __name__ == "__main__":
    sys.exit(main())
