"""Reads, writes and deletes values of any `Kind`. Reading never writes."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from connect4.engine.pausable import Clock, Pausable
from connect4.storage import documents
from connect4.storage.documents import FormatError, NewerVersion, checksum
from connect4.storage.kind import Editable, Kind, Version
from connect4.storage.revisions import Deletions, Revision, new_writer
from connect4.storage.store import Store

SET_ASIDE = "set-aside:"
DELETED_AT_ONCE = 500  # values; their deletion is recorded before the next are erased

DELETIONS = Kind(
    key="deleted", version=8, read=Deletions.read, write=Deletions.write, section="deleted"
)

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Unreadable:
    key: str
    text: str
    cause: str
    is_newer: bool  # a later release wrote it. If not, it is damaged

    @property
    def name(self) -> str:
        """What it is called once it is set aside, and in a backup."""
        return f"{self.key}:{checksum(self.text)}"


class Saves:
    def __init__(self, store: Store, clock: Clock = time.time) -> None:
        self.store = store
        self.clock = clock  # in seconds since 1970
        self.unreadable: dict[str, Unreadable] = {}  # by key, as each was when last read
        self.on_unreadable: Callable[[Unreadable], None] = lambda _: None  # told once of each
        self._in_memory: dict[str, str] = {}  # not stored, so as to leave a newer value alone
        self._writers: dict[str, str] = {}  # by the last revision that each made in this tab

    def get(self, kind: Kind[T], name: str = "") -> T | None:
        """Return the value, or None if it is absent or cannot be read."""
        version = self.read(kind, kind.key + name)
        return version.value if version else None

    def names(self, kind: Kind[T]) -> set[str]:
        """Return the names in a collection, without reading its values."""
        return {key.removeprefix(kind.key) for key in self.store.keys(kind.key)}

    def all(self, kind: Kind[T]) -> list[T]:
        values = (self.get(kind, name) for name in sorted(self.names(kind)))
        return [value for value in values if value is not None]

    def put(self, kind: Kind[T], value: T) -> None:
        """Store the value as an edit of whatever its key holds."""
        key = kind.key_of(value)
        before = self.read(kind, key)
        replaced, origin = ([before], before.origin) if before else ([], "")
        revision = self.revise(replaced) if isinstance(kind, Editable) else Revision()
        self.write(kind, key, Version(value, revision, origin))

    def add(self, kind: Kind[T], value: T) -> None:
        """Store the value, unless its key holds one."""
        if self.read(kind, kind.key_of(value)) is None:
            self.put(kind, value)

    def revise(self, replaced: Iterable[Version[T]]) -> Revision:
        """Return the revision of an edit that takes the place of these versions."""
        before = Revision.joining(version.revision for version in replaced)
        writer = self._writers.pop(str(before), None) or new_writer()
        after = before.after_edit(writer)
        self._writers[str(after)] = writer
        return after

    def stamp(self, previous: int) -> int:
        """Return the time in milliseconds, made later than `previous` even if the clock is not."""
        return max(int(self.clock() * 1000), previous + 1)

    def delete(self, kind: Editable[T], keys: Sequence[str]) -> Pausable[None]:
        """Erase values, and record their revisions so that a backup carries the deletion."""
        for start in range(0, len(keys), DELETED_AT_ONCE):
            some, deleted = keys[start : start + DELETED_AT_ONCE], Deletions()
            for key in some:
                if version := self.read(kind, key):
                    deleted.add(version.revision)
                yield
            self.store.erase(some)  # first, as the record may need the room
            if deleted != Deletions():
                self.put(DELETIONS, self.deletions().union(deleted))

    def deletions(self) -> Deletions:
        return self.get(DELETIONS) or Deletions()

    def read(self, kind: Kind[T], key: str) -> Version[T] | None:
        """Return what a key holds. What cannot be read is reported, and counts as absent."""
        text = self._in_memory.get(key) or self.store.get(key)
        known = self.unreadable.get(key)
        if known and known.text == text:
            return None
        if key not in self._in_memory:
            self.unreadable.pop(key, None)
        if text is None:
            return None
        try:
            document = documents.as_document(documents.parse(text))
            documents.version_of(document, newest=kind.version)
            return kind.read_version(document)
        except FormatError as error:
            found = Unreadable(key, text, error.cause, isinstance(error, NewerVersion))
            self.unreadable[key] = found
            self.on_unreadable(found)
            return None

    def write(self, kind: Kind[T], key: str, version: Version[T]) -> None:
        """Store a version as it is, under a key that the caller has just read.

        A damaged value there is set aside first, and one from a later release is left alone.
        """
        text = documents.dumps({"version": kind.version, **kind.write_version(version)})
        unreadable = self.unreadable.get(key)
        if key in self._in_memory or (unreadable and unreadable.is_newer):
            self._in_memory[key] = text
            return
        if unreadable:
            self.set_aside(unreadable)
        self.store.put(key, text)

    def remove(self, kind: Kind[T], key: str) -> None:
        """Clear a key whose value lives on elsewhere. What cannot be read is left alone."""
        if self._in_memory.pop(key, None) is None and self.read(kind, key):
            self.store.put(key, None)

    def set_aside(self, damaged: Unreadable) -> None:
        """Move the text, unchanged, to a key that nothing reads but a backup."""
        if self.store.get(damaged.key) == damaged.text:
            self.store.put(SET_ASIDE + damaged.name, damaged.text)
            self.store.put(damaged.key, None)
        self.unreadable.pop(damaged.key, None)
