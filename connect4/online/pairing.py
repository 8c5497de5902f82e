"""Two devices that have found each other, and exchange one backup each way.

Messages may be lost or repeated. So each says all that its sender has, and carries the one part
that the other side lacks next.
"""

import hashlib
import json
import zlib
from collections.abc import Callable
from typing import NamedTuple

from connect4.online.channel import Channel
from connect4.storage import backup, documents
from connect4.storage.documents import FormatError, field, number

PART = 30_000  # bytes. Encrypted and in base 64, it stays well within a relay's 64 KB
MOST_PARTS = 500
REPEAT_AFTER = 2.5  # seconds


class _Standing(NamedTuple):
    """The first line of a message. Every field only grows, so the greater is the later."""

    is_confirmed: bool = False
    parts: int = 0  # of the sender's backup, once that is ready
    received: int = 0  # how many parts of the other's it has
    is_done: bool = False  # it knows that both have everything


class Pairing:
    def __init__(self, channel: Channel, secret: bytes, on_backup: Callable[[bytes], None]) -> None:
        """`on_backup` is given the other device's, which is empty if it cannot be unpacked."""
        digits = f"{int.from_bytes(hashlib.sha256(secret).digest()) % 10**6:06}"
        self.check_number = f"{digits[:3]} {digits[3:]}"  # the same on both, and on no third device
        self.is_confirmed = False
        self.theirs = _Standing()
        self.heard: float | None = None  # when the other device last was
        self.room = channel.enter(secret, self._received)
        self.room.on_reached = self._send
        self._now, self._on_backup = channel.network.now, on_backup
        self._outgoing: list[bytes] = []
        self._incoming: list[bytes] = []
        self._sent = 0.0
        self._part_sent = -1, 0.0  # which, and when

    @property
    def has_theirs(self) -> bool:
        return 0 < self.theirs.parts == len(self._incoming)

    @property
    def is_done(self) -> bool:
        return self.has_theirs and 0 < len(self._outgoing) <= self.theirs.received

    @property
    def share_done(self) -> float:
        parts = len(self._outgoing) + self.theirs.parts
        return (self.theirs.received + len(self._incoming)) / parts if parts else 0

    def offer(self, own_backup: str) -> None:
        """Send this backup, once both people have confirmed."""
        packed = zlib.compress(own_backup.encode())
        self._outgoing = [packed[start : start + PART] for start in range(0, len(packed), PART)]
        self._send()

    def tick(self) -> None:
        if not self.is_done and abs(self._now() - self._sent) >= REPEAT_AFTER:
            self._send()

    def _send(self) -> None:
        now, wanted, (last, when) = self._now(), self.theirs.received, self._part_sent
        ours = _Standing(self.is_confirmed, len(self._outgoing), len(self._incoming), self.is_done)
        is_due = wanted != last or abs(now - when) >= REPEAT_AFTER
        part = b""
        if self.theirs.is_confirmed and wanted < len(self._outgoing) and is_due:
            part, self._part_sent = self._outgoing[wanted], (wanted, now)
        self._sent = now
        self.room.say(json.dumps({**ours._asdict(), "part": wanted}).encode() + b"\n" + part)

    def _received(self, data: bytes) -> None:
        head, _, part = data.partition(b"\n")
        try:
            document = documents.as_document(documents.parse(head.decode(errors="replace")))
            told = _Standing(
                field(document, "is_confirmed", bool),
                number(document, "parts", MOST_PARTS),
                number(document, "received", MOST_PARTS),
                field(document, "is_done", bool),
            )
            is_next = number(document, "part", MOST_PARTS) == len(self._incoming) < told.parts
        except FormatError:
            return
        is_news = self.heard is None or told > self.theirs
        self.theirs, self.heard = max(told, self.theirs), self._now()
        if part and is_next and self.is_confirmed:
            self._incoming.append(part)
            is_news = True
            if self.has_theirs:
                self._on_backup(_unpacked(b"".join(self._incoming)))
        if is_news or (self.is_done and not told.is_done):
            self._send()


def _unpacked(packed: bytes) -> bytes:
    """Return the backup. One that is too large is cut off just past the limit, and then refused."""
    try:
        return zlib.decompressobj().decompress(packed, backup.MAX_MEGABYTES * 1_000_000 + 1)
    except zlib.error:
        return b""
