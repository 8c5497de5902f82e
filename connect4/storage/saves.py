"""Reads and writes values of any `Kind`. Reading never writes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from connect4.storage import documents
from connect4.storage.documents import Document, FormatError, NewerVersion, checksum
from connect4.storage.kinds import SETTINGS, Kind
from connect4.storage.settings import Settings
from connect4.storage.store import Store

SET_ASIDE = "set-aside:"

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


@dataclass(frozen=True, slots=True)
class _Read(Generic[T]):
    text: str
    document: Document
    value: T


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.unreadable: dict[str, Unreadable] = {}  # by key, as each was when last read
        self.on_unreadable: Callable[[Unreadable], None] = lambda _: None  # told once of each
        self._in_memory: dict[str, str] = {}  # not stored, so as to leave a newer value alone

    def get(self, kind: Kind[T], name: str = "") -> T | None:
        """None if the value is absent or cannot be read."""
        own = self._read(kind, kind.key + name)
        older = kind.replaces and self._read(kind.replaces, kind.replaces.key)
        if older and not (own and own.document.get("seen") == checksum(older.text)):
            # An older release has written since this one did, so its fields are the later ones.
            return kind.read({**(own.document if own else {}), **older.document})
        return own.value if own else None

    def names(self, kind: Kind[T]) -> set[str]:
        """The names in a collection, without reading its values."""
        return {key.removeprefix(kind.key) for key in self.store.keys(kind.key)}

    def all(self, kind: Kind[T]) -> list[T]:
        values = (self.get(kind, name) for name in sorted(self.names(kind)))
        return [value for value in values if value is not None]

    def settings(self) -> Settings:
        return self.get(SETTINGS) or Settings()

    def put(self, kind: Kind[T], value: T) -> None:
        """A damaged value under the same key is set aside first, and a newer one is left alone."""
        if kind.write is None:
            raise TypeError(f"only an earlier release writes {kind.key}")
        key = kind.key_of(value)
        before = self._read(kind, key)
        document = {"version": kind.version, **kind.write(value)}
        if kind.replaces:
            older = self.store.get(kind.replaces.key)
            document["seen"] = checksum(older) if older else before and before.document.get("seen")
        unreadable = self.unreadable.get(key)
        if key in self._in_memory or (unreadable and unreadable.is_newer):
            self._in_memory[key] = documents.dumps(document)
            return
        if unreadable:
            self.set_aside(unreadable)
        self.store.put(key, documents.dumps(document))

    def add(self, kind: Kind[T], value: T) -> bool:
        """Store a value, losing nothing that its key holds, and say whether anything was stored."""
        key = kind.key_of(value)
        stored = self.get(kind, key.removeprefix(kind.key))
        new = value if stored is None else kind.reconcile(stored, value)
        if new is not None and kind.key_of(new) != key:
            return self.add(kind, new)
        if new is not None:
            self.put(kind, new)
        return new is not None

    def remove(self, kind: Kind[T], name: str) -> None:
        """What cannot be read is not removed."""
        key = kind.key + name
        if self._in_memory.pop(key, None) is None and self._read(kind, key):
            self.store.put(key, None)

    def set_aside(self, damaged: Unreadable) -> None:
        """Move the text, unchanged, to a key that nothing reads but a backup."""
        if self.store.get(damaged.key) == damaged.text:
            self.store.put(SET_ASIDE + damaged.name, damaged.text)
            self.store.put(damaged.key, None)
        self.unreadable.pop(damaged.key, None)

    def _read(self, kind: Kind[T], key: str) -> _Read[T] | None:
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
            return _Read(text, document, kind.read(document))
        except FormatError as error:
            found = Unreadable(key, text, str(error), isinstance(error, NewerVersion))
            self.unreadable[key] = found
            self.on_unreadable(found)
            return None
