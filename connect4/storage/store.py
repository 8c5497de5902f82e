"""Text by key, in storage that may be blocked, full, or shared with another tab."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, Protocol

PREFIX = "connect4:"  # all of an owner's GitHub Pages sites share one origin


class StorageError(Exception):
    """The storage refused. The message is the cause, fit to show."""


class Backend(Protocol):
    """Any method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """Store the text; None removes the key."""

    def names(self) -> list[str]: ...


class _Unsaved(NamedTuple):
    text: str | None
    replaces: str | None  # what the backend held at the time


class Store:
    """A write that fails is kept in memory and tried again with the next one.

    Writes reach the backend in order, so "copy this, then overwrite it" never loses the copy.
    """

    def __init__(self, backend: Backend) -> None:
        self.failure: str | None = None  # why there are unsaved writes
        self._backend = backend
        self._unsaved: dict[str, _Unsaved] = {}

    def get(self, key: str) -> str | None:
        stored = self._stored(key)
        if unsaved := self._unsaved.get(key):
            if stored in (unsaved.replaces, None):
                return unsaved.text
            del self._unsaved[key]  # another tab has written since, and must not be overwritten
        return stored

    def put(self, key: str, text: str | None) -> None:
        self._unsaved.pop(key, None)
        self._unsaved[key] = _Unsaved(text, self._stored(key))
        try:
            self._flush()
        except StorageError as error:
            self.failure = str(error)

    def put_all(self, entries: Mapping[str, str]) -> None:
        """Write everything, or raise `StorageError` and leave things as they were."""
        replaced = {}
        try:
            if entries:
                self._flush()  # an entry may overwrite something whose copy is still waiting
            for key, text in entries.items():
                before = self._stored(key)
                self._backend.put(PREFIX + key, text)
                replaced[key] = before
        except StorageError:
            for key, before in reversed(replaced.items()):
                with suppress(StorageError):
                    self._backend.put(PREFIX + key, before)
            raise

    def names(self, kind: str) -> list[str]:
        """The keys that begin with `kind`. This is slow when there are many."""
        start, stored = PREFIX + kind, set()
        with suppress(StorageError):
            stored = {n.removeprefix(PREFIX) for n in self._backend.names() if n.startswith(start)}
        unsaved = {key for key in self._unsaved if key.startswith(kind)}
        return sorted(stored - unsaved | {key for key in unsaved if self.get(key) is not None})

    def _flush(self) -> None:
        for key in list(self._unsaved):
            text = self.get(key)
            if key in self._unsaved:
                self._backend.put(PREFIX + key, text)
                del self._unsaved[key]
        self.failure = None

    def _stored(self, key: str) -> str | None:
        try:
            return self._backend.get(PREFIX + key)
        except StorageError:
            return None
