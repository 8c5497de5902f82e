"""The connection to one relay, with one subscription. Nothing that it says is trusted."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Protocol

from connect4.online.network import Network, NostrEvent, Socket
from connect4.storage import documents
from connect4.storage.documents import FormatError

KEPT_KIND = 34744  # addressable: a relay keeps the latest for each `d` tag
PASSING_KIND = 24744  # ephemeral: a relay passes it on, and need not keep it
MOST_EVENTS = 500  # in the answer to a subscription
LONGEST_TEXT = 65_536  # characters; what is longer is not parsed
SLOW = 5  # seconds without an answer, after which a relay counts as out of reach
DEAD = 12  # and after which the connection is given up
MOST_TRIES = 8  # at once
ASK_AGAIN = 45  # seconds; asking shows a dead line, and a relay that has forgotten


class Listener(Protocol):
    def event_came(self, relay: Relay, event: NostrEvent) -> None: ...

    def event_answered(self, relay: Relay, event_id: str, is_stored: bool) -> None: ...

    def relay_changed(self) -> None:
        """It has sent all that it holds, or the connection is gone."""


class Relay:
    def __init__(self, url: str, network: Network, listener: Listener) -> None:
        self.url = url
        self.read: Collection[str] = ()  # the authors whose events it has sent on this connection
        self.subscription = 0  # counts up with each request
        self.answered = 0  # the last subscription for which it has sent all that it holds
        self.has_failed = False  # since it last answered a request
        self._network, self._listener = network, listener
        self._authors: Collection[str] = ()
        self._socket: Socket | None = None  # once it is open
        self._tries: list[Socket] = []  # those that are still connecting, the oldest first
        self._is_unwilling = False  # it refused the last request, so there is no hurry to ask again
        self._tried = self._asked = -float("inf")
        self._waiting_since: float | None = None

    def follow(self, authors: Collection[str]) -> None:
        """Ask for these authors' events, now and on each new connection. With none, disconnect."""
        self._authors = authors
        if not authors:
            self._disconnect()
            self.has_failed = False
        elif self._socket:
            self._send(["CLOSE", str(self.subscription)], awaits_answer=False)
            self._ask()
        elif not self._tries:
            self._connect()

    def publish(self, event: NostrEvent, *, awaits_answer: bool) -> None:
        if self._socket:
            self._send(["EVENT", event], awaits_answer)

    def tick(self, pause: float) -> None:
        """Give up on a silent relay, and try a failed one again `pause` after the last try."""
        now = self._network.now()
        waited = 0 if self._waiting_since is None else abs(now - self._waiting_since)
        if waited > DEAD:
            self.drop()
        elif waited > SLOW:
            self.has_failed = True
        elif self._socket and abs(now - self._asked) > ASK_AGAIN:
            self.follow(self._authors)
        # After many failures Chromium holds each try back for up to 5 seconds. So that a relay's
        # return is still noticed soon, the next try does not wait for the last.
        may_try = self._authors and self._socket is None and (self.has_failed or not self._tries)
        pause = ASK_AGAIN if self._is_unwilling else pause
        if may_try and len(self._tries) < MOST_TRIES and abs(now - self._tried) >= pause:
            self._connect()

    def drop(self) -> None:
        """Close the connection as one that has failed."""
        self._disconnect()
        self.has_failed = True
        self._listener.relay_changed()

    def _connect(self) -> None:
        def opened() -> None:
            self._tries.remove(socket)
            self._disconnect()
            self._socket = socket
            self._ask()

        def closed() -> None:
            if socket in self._tries and len(self._tries) > 1:
                self._tries.remove(socket)
                socket.close()
                self._waiting_since = self._tried
            else:
                self.drop()

        self._tried = self._network.now()
        self._waiting_since = self._waiting_since or self._tried
        socket = self._network.connect(self.url, opened, self._received, closed)
        self._tries.append(socket)

    def _disconnect(self) -> None:
        for socket in filter(None, [self._socket, *self._tries]):
            socket.close()
        self._socket, self._tries, self._waiting_since, self.read = None, [], None, ()

    def _ask(self) -> None:
        self.subscription += 1
        self._asked = self._network.now()
        kinds = [KEPT_KIND, PASSING_KIND]
        wanted = {"authors": sorted(self._authors), "kinds": kinds, "limit": MOST_EVENTS}
        self._send(["REQ", str(self.subscription), wanted], awaits_answer=True)

    def _send(self, message: list[object], awaits_answer: bool) -> None:
        if awaits_answer and self._waiting_since is None:
            self._waiting_since = self._network.now()
        if self._socket:
            self._socket.send(json.dumps(message))

    def _received(self, text: str) -> None:
        try:
            message = documents.parse(text) if len(text) <= LONGEST_TEXT else None
        except FormatError:
            return
        current = str(self.subscription)
        match message:
            case ["EVENT", _, dict(event)]:
                self._listener.event_came(self, event)
            case ["OK", str(event_id), bool(is_stored), *_] if self.read:
                self._waiting_since, self.has_failed = None, False
                self._listener.event_answered(self, event_id, is_stored)
            case ["EOSE", name] if name == current:
                self._waiting_since, self.has_failed, self.read = None, False, self._authors
                self.answered, self._is_unwilling = self.subscription, False
                self._listener.relay_changed()
            case ["CLOSED", name, *_] if name == current:  # as when it asks for a login
                self._is_unwilling = True
                self.drop()
