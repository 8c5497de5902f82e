"""Revisions, which tell an edit from a conflict, and the record of those that were deleted.

A revision is a version vector: it counts the edits of each writer that led to a value. A writer is
not a device, but one unbroken run of edits to one value in one tab. So two tabs, or two devices
with a copy of the same storage, never give the same revision to different contents. And since no
two values share a writer, one vector for the whole device can record all that was deleted.
"""

from __future__ import annotations

import base64
import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from connect4.storage import documents
from connect4.storage.documents import Document, FormatError

_WRITER_BYTES = 6
# A writer, its number if it is one of a batch, and its count of edits if that is over 1.
_ENTRY = re.compile(r"([\w-]{1,16}(?:\.[0-9]{1,6})?)(?::([1-9][0-9]{0,8}))?")
_BITS = re.compile("[0-9a-f]+")


def new_writer() -> str:
    return base64.urlsafe_b64encode(os.urandom(_WRITER_BYTES)).decode()


@dataclass(frozen=True, slots=True)
class Revision:
    edits: Mapping[str, int] = field(default_factory=dict)  # by writer

    @classmethod
    def of_contents(cls, text: str) -> Revision:
        """Return the revision of a value that states none. Equal values get the same one."""
        digest = hashlib.blake2b(text.encode(), digest_size=_WRITER_BYTES).digest()
        return cls({base64.urlsafe_b64encode(digest).decode(): 1})

    @classmethod
    def joining(cls, revisions: Iterable[Revision]) -> Revision:
        """Return the earliest revision that includes them all."""
        edits: dict[str, int] = {}
        for revision in revisions:
            edits |= {w: count for w, count in revision.edits.items() if count > edits.get(w, 0)}
        return cls(edits)

    @classmethod
    def read(cls, text: str) -> Revision:
        entries = [_ENTRY.fullmatch(entry) for entry in text.split()]
        if not all(entries):
            raise FormatError("its revision cannot be read")
        return cls({entry[1]: int(entry[2] or 1) for entry in entries if entry})

    def __str__(self) -> str:
        entries = sorted(self.edits.items())
        return " ".join(writer if n == 1 else f"{writer}:{n}" for writer, n in entries)

    @property
    def is_edited(self) -> bool:
        """Whether any writer is a person's edit, as opposed to an import's or a restoration's."""
        return any("." not in writer for writer in self.edits)

    def includes(self, other: Revision) -> bool:
        """Say whether `other` is this revision or one of its ancestors."""
        return all(self.edits.get(writer, 0) >= count for writer, count in other.edits.items())

    def after_edit(self, writer: str) -> Revision:
        return Revision({**self.edits, writer: self.edits.get(writer, 0) + 1})

    def after_batch(self, batch: str, number: int) -> Revision:
        """Return the next revision of one of many values that are written together."""
        return self.after_edit(f"{batch}.{number}")


@dataclass(slots=True)
class Deletions:
    """Every revision that was deleted, on this device or on one that it has heard from."""

    edits: dict[str, int] = field(default_factory=dict)  # as in a revision
    batches: dict[str, int] = field(default_factory=dict)  # a bit for each member, to save room

    @classmethod
    def read(cls, document: Document) -> Deletions:
        batches = documents.field(document, "batches", dict)
        if not all(isinstance(bits, str) and _BITS.fullmatch(bits) for bits in batches.values()):
            raise FormatError('its "batches" are not in hex digits')
        edits = Revision.read(documents.field(document, "edits", str)).edits
        return cls(dict(edits), {batch: int(bits, 16) for batch, bits in batches.items()})

    def write(self) -> Document:
        batches = {batch: f"{bits:x}" for batch, bits in sorted(self.batches.items())}
        return {"edits": str(Revision(self.edits)), "batches": batches}

    def add(self, revision: Revision) -> None:
        for writer, count in revision.edits.items():
            batch, _, number = writer.partition(".")
            if number:
                self.batches[batch] = self.batches.get(batch, 0) | 1 << int(number)
            else:
                self.edits[writer] = max(count, self.edits.get(writer, 0))

    def covers(self, revision: Revision) -> bool:
        """Say whether it was deleted. An edit that no deletion saw is not covered."""
        return all(self._covers(writer, count) for writer, count in revision.edits.items())

    def union(self, other: Deletions) -> Deletions:
        batches = {name: bits | self.batches.get(name, 0) for name, bits in other.batches.items()}
        both = Deletions(dict(self.edits), self.batches | batches)
        both.add(Revision(other.edits))
        return both

    def _covers(self, writer: str, count: int) -> bool:
        batch, _, number = writer.partition(".")
        if number:
            return bool(self.batches.get(batch, 0) >> int(number) & 1)
        return self.edits.get(writer, 0) >= count
