"""All that passes under one secret: what the relays keep, and what they only pass on.

A relay is a cache. The room knows what each one holds, and writes again to any that lacks the data.
It reads before it writes, so an old state never overwrites a newer one from another tab or device.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from connect4.online.network import Keys, Network, NostrEvent
from connect4.online.relay import KEPT_KIND, PASSING_KIND, Relay

DAY = 86_400
KEPT_FOR = 30 * DAY  # after which a relay may delete it (NIP-40)
RENEW_AFTER = DAY
FIRST_PAUSE, LONGEST_PAUSE = 2, 60  # seconds until a write that was not stored is tried again
PATIENCE = 2  # seconds that slower relays are given, once one has been read
MOST_OPENING = 1000  # events that wait to be decrypted; a flood beyond that is dropped
MOST_SLOTS = 2000  # far more than a series has, so only a flood gets there
REMEMBERED = 1000  # events whose repeats are recognised


class _Copy(NamedTuple):
    """What a relay holds. Of two reports, the greater is the later."""

    subscription: int  # the relay's, when it last showed that it holds this
    created_at: int
    data: bytes


@dataclass(slots=True)
class _Slot:
    """One addressable event. The dictionaries and the set are by relay."""

    data: bytes | None = None  # what the relays should hold, if this device writes it
    event: NostrEvent | None = None  # that data, sealed
    is_sealing: bool = False
    latest: int = 0  # the greatest `created_at` that any relay has or was sent
    copies: dict[Relay, _Copy] = field(default_factory=dict)
    tries: dict[Relay, tuple[float, float]] = field(default_factory=dict)  # when, and the pause
    refusing: set[Relay] = field(default_factory=set)


class Room:
    def __init__(
        self, network: Network, relays: Sequence[Relay], on_data: Callable[[bytes], None]
    ) -> None:
        self.keys: Keys | None = None  # until they have been derived
        self.cannot_encrypt = False
        self.on_tick: Callable[[], None] = lambda: None  # often, and when a relay has answered
        self.on_reached: Callable[[], None] = lambda: None  # a new connection has been read
        self._network, self._relays, self._on_data = network, relays, on_data
        self._slots: dict[str, _Slot] = {}
        self._read: dict[Relay, int] = {}  # each one's subscription, once all of it is decrypted
        self._first_read: float | None = None
        self._opening = 0
        self._known: dict[str, None] = {}  # in the order of their arrival
        self._ahead = 0.0  # how many seconds another device's clock is ahead of ours
        self._farewell: NostrEvent | None = None

    @property
    def is_read(self) -> bool:
        """Whether all that can be heard without a long wait has been heard."""
        if self._first_read is not None and abs(self._network.now() - self._first_read) > PATIENCE:
            return True
        return self.cannot_encrypt or all(r in self._read or r.has_failed for r in self._relays)

    def keep(self, name: str, data: bytes) -> None:
        """Have every relay hold the data under this name, in place of what it has."""
        slot = self._slots.setdefault(name, _Slot())
        if data != slot.data:
            slot.data, slot.event, slot.tries, slot.refusing = data, None, {}, set()
            self._write(name, slot)

    def is_stored(self, name: str) -> bool:
        slot = self._slots.get(name, _Slot())
        return any(copy.data == slot.data for copy in slot.copies.values())

    def is_refused(self, name: str) -> bool:
        refusing = self._slots.get(name, _Slot()).refusing
        return bool(refusing) and all(r in refusing or r.has_failed for r in self._relays)

    def say(self, data: bytes) -> None:
        """Pass the data to whoever is listening now. It may be lost."""
        self._seal_passing(data, self._pass_on)

    def say_when_closing(self, data: bytes) -> None:
        """Seal the data now, as a page that closes has no time left to."""
        self._seal_passing(data, partial(setattr, self, "_farewell"))

    def closing(self) -> None:
        if self._farewell:
            self._pass_on(self._farewell)

    def tick(self) -> None:
        for name, slot in self._slots.items():
            self._write(name, slot)
        self.on_tick()

    def event_came(self, relay: Relay, event: NostrEvent) -> None:
        if self.keys and self._opening < MOST_OPENING:
            self._opening += 1
            self.keys.open(event, partial(self._opened, relay, relay.subscription, event))

    def event_answered(self, relay: Relay, event_id: str, is_stored: bool) -> None:
        for slot in self._slots.values():
            if slot.data and slot.event and slot.event["id"] == event_id:
                if is_stored:
                    created_at = slot.event["created_at"]
                    slot.copies[relay] = _Copy(relay.subscription, created_at, slot.data)
                    slot.refusing.discard(relay)
                else:
                    slot.refusing.add(relay)
                self.on_tick()
                return

    def relays_changed(self) -> None:
        """Note which relays have been read, once all that they sent has been decrypted."""
        if self._opening or not self.keys:
            return
        before = self._read
        self._read = {r: r.answered for r in self._relays if self.keys.author in r.read}
        if self._read == before:
            return
        if self._read and self._first_read is None:
            self._first_read = self._network.now()
        for slot in self._slots.values():
            for relay, subscription in self._read.items():
                if relay in slot.copies and slot.copies[relay].subscription < subscription:
                    del slot.copies[relay]  # it has forgotten
                if relay not in before:
                    slot.tries.pop(relay, None)
        self.tick()
        if self._read.keys() - before.keys():
            self.on_reached()

    def _opened(
        self, relay: Relay, subscription: int, event: NostrEvent, data: bytes | None
    ) -> None:
        self._opening -= 1
        if data is not None and len(self._slots) < MOST_SLOTS:
            match event:
                case {"tags": [["d", str(name)], *_], "created_at": int(created_at)}:
                    slot = self._slots.setdefault(name, _Slot())
                    slot.latest = max(slot.latest, created_at)
                    copy = _Copy(subscription, created_at, data)
                    slot.copies[relay] = max(copy, slot.copies.get(relay, copy))
                case {"created_at": int(created_at)}:
                    self._ahead = max(self._ahead, created_at - self._network.now())
            if self._remember(event):
                self._on_data(data)
        self.relays_changed()

    def _remember(self, event: NostrEvent) -> bool:
        """Note an event, so that a repeat is known, and say whether it was new."""
        start = event["content"][:32]  # random, and unlike the id it cannot be forged
        if start in self._known:
            return False
        self._known[start] = None
        if len(self._known) > REMEMBERED:
            del self._known[next(iter(self._known))]
        return True

    def _write(self, name: str, slot: _Slot) -> None:
        if slot.data is None or slot.is_sealing or self.keys is None:
            return
        now = self._network.now()
        due = [relay for relay in self._read if self._is_due(slot, relay, now)]
        if not due:
            return
        # In a tie a relay keeps the lower id, so the time must rise with every write.
        is_current = slot.event and slot.event["created_at"] >= max(slot.latest, now - RENEW_AFTER)
        if slot.event is None or not is_current or not slot.tries.keys().isdisjoint(due):
            slot.latest, slot.is_sealing = max(int(now), slot.latest + 1), True
            tags = [["d", name], ["expiration", str(slot.latest + KEPT_FOR)]]
            draft = {"kind": KEPT_KIND, "created_at": slot.latest, "tags": tags}
            self.keys.seal(draft, slot.data, partial(self._sealed, name, slot.data, due))
        else:
            self._send(slot, slot.event, due)

    def _is_due(self, slot: _Slot, relay: Relay, now: float) -> bool:
        copy, (tried, pause) = slot.copies.get(relay), slot.tries.get(relay, (0, 0))
        is_held = copy and copy.data == slot.data and copy.created_at > now - RENEW_AFTER
        return not is_held and abs(now - tried) >= pause

    def _sealed(self, name: str, data: bytes, relays: list[Relay], event: NostrEvent) -> None:
        slot = self._slots[name]
        slot.is_sealing = False
        self._remember(event)  # so that its echo is not taken for news
        if data == slot.data:
            slot.event = event
            self._send(slot, event, relays)
        self._write(name, slot)

    def _send(self, slot: _Slot, event: NostrEvent, relays: list[Relay]) -> None:
        for relay in relays:
            _, pause = slot.tries.get(relay, (0, 0))
            slot.tries[relay] = self._network.now(), min(2 * pause or FIRST_PAUSE, LONGEST_PAUSE)
            relay.publish(event, awaits_answer=True)

    def _seal_passing(self, data: bytes, then: Callable[[NostrEvent], None]) -> None:
        if self.keys and self._read:
            # Some relays refuse such an event if it is a minute old, so we go by the faster clock.
            created_at = int(self._network.now() + self._ahead)
            self.keys.seal({"kind": PASSING_KIND, "created_at": created_at, "tags": []}, data, then)

    def _pass_on(self, event: NostrEvent) -> None:
        self._remember(event)
        for relay in self._relays:
            relay.publish(event, awaits_answer=False)
