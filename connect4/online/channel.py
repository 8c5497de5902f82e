"""The site's relays, shared by every room. It is connected only while a room is open."""

from collections.abc import Callable
from functools import partial

from connect4.friends.contact import Reach
from connect4.online.network import Keys, Network, NostrEvent
from connect4.online.relay import Relay
from connect4.online.room import Room

TICK = 0.25  # seconds
# Seconds between tries at a failed relay: when the person is looking and none works, when another
# one works, and when they are not looking.
WHILE_WANTED, WHILE_SPARE, IN_BACKGROUND = 0.7, 10, 30
HURRY_FOR = 300  # seconds with no relay, after which they are all tried as spare ones are


class Channel:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._relays = [Relay(url, network, self) for url in network.relays]
        self._rooms: dict[Room, bytes] = {}  # with their secrets
        self._wanted: set[Room] = set()
        self._is_ticking = False
        self._keys_tried = self._hurry_until = 0.0

    def reach(self, room: Room) -> Reach:
        if room.keys and any(room.keys.author in r.read and not r.has_failed for r in self._relays):
            return Reach.CONNECTED
        is_hopeless = room.cannot_encrypt or all(relay.has_failed for relay in self._relays)
        return Reach.NONE if is_hopeless else Reach.TRYING

    def enter(self, secret: bytes, on_data: Callable[[bytes], None]) -> Room:
        room = Room(self.network, self._relays, on_data)
        self._rooms[room], self._hurry_until = secret, self.network.now() + HURRY_FOR
        self._derive_keys(room)
        if not self._is_ticking:
            self._is_ticking = True
            self.network.later(TICK, self._tick)
        return room

    def leave(self, room: Room) -> None:
        del self._rooms[room]
        self._wanted.discard(room)
        self._follow()

    def want(self, room: Room, is_wanted: bool) -> None:
        """Say whether the person is looking at a room, so that a lost line is mended in a hurry."""
        (self._wanted.add if is_wanted else self._wanted.discard)(room)

    def wake(self) -> None:
        """Ask every relay at once, as the page has come back into view, or online."""
        self._follow()

    def cut(self) -> None:
        """Drop every connection, as the device has gone offline."""
        for relay in self._relays if self._rooms else ():
            relay.drop()

    def closing(self) -> None:
        for room in self._rooms:
            room.closing()

    def event_came(self, relay: Relay, event: NostrEvent) -> None:
        for room in list(self._rooms):
            if room.keys and room.keys.author == event.get("pubkey"):
                room.event_came(relay, event)

    def event_answered(self, relay: Relay, event_id: str, is_stored: bool) -> None:
        for room in list(self._rooms):
            room.event_answered(relay, event_id, is_stored)

    def relay_changed(self) -> None:
        for room in list(self._rooms):
            room.relays_changed()

    def _derive_keys(self, room: Room) -> None:
        self._keys_tried = self.network.now()
        self.network.keys(self._rooms[room], partial(self._keys_came, room))

    def _keys_came(self, room: Room, keys: Keys | None) -> None:
        room.keys, room.cannot_encrypt = keys, keys is None
        if all(each.keys or each.cannot_encrypt for each in self._rooms):
            self._follow()

    def _follow(self) -> None:
        authors = {room.keys.author for room in self._rooms if room.keys}
        for relay in self._relays:
            relay.follow(authors)

    def _tick(self) -> None:
        self._is_ticking = bool(self._rooms)
        if not self._rooms:
            return
        self.network.later(TICK, self._tick)
        if not (self._wanted and all(relay.has_failed for relay in self._relays)):
            self._hurry_until = self.network.now() + HURRY_FOR
            pause: float = WHILE_SPARE if self._wanted else IN_BACKGROUND
        else:
            pause = WHILE_WANTED if self.network.now() < self._hurry_until else WHILE_SPARE
        for relay in self._relays:
            relay.tick(pause)
        tries_keys = abs(self.network.now() - self._keys_tried) > WHILE_SPARE
        for room in list(self._rooms):
            if room.cannot_encrypt and tries_keys:
                self._derive_keys(room)
            room.tick()
