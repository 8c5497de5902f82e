"""Text by key, in storage that may be blocked, full, or shared with another tab."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from enum import StrEnum
from typing import NamedTuple, Protocol

PREFIX = "connect4:"  # all of an owner's GitHub Pages sites share one origin
# The keys whose text can be rebuilt, and so gives up its room to any other.
INDEX, OVERVIEW, SHOWN = CACHES = "index", "overview", "shown"
PROBE = "probe"  # written and removed at once, to see whether there is room
ROOM_FOR_A_GAME = 600  # characters


class Failure(StrEnum):
    BLOCKED = "blocked"
    FULL = "full"


class StorageError(Exception):
    """The storage refused."""

    def __init__(self, failure: Failure) -> None:
        super().__init__(f"the browser's storage is {failure}")
        self.failure = failure


class Backend(Protocol):
    """Any method may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """Store the text; None removes the key."""

    def all_keys(self) -> list[str]: ...


class _Unsaved(NamedTuple):
    text: str | None
    replaces: str | None  # what the backend held at the time


class Store:
    """A write that fails is kept in memory and tried again with the next one.

    Writes reach the backend in order, so "copy this, then overwrite it" never loses the copy.
    """

    def __init__(self, backend: Backend) -> None:
        self.failure: Failure | None = None  # why nothing can be saved just now
        self.on_write: Callable[[], None] = lambda: None  # told of each change, but for the caches
        self._backend = backend
        self._unsaved: dict[str, _Unsaved] = {}
        self._raises = False
        try:
            backend.get(PREFIX)  # any read shows whether the storage is blocked
        except StorageError as error:
            self.failure = error.failure

    @property
    def unsaved_keys(self) -> list[str]:
        """The keys of the writes that are waiting, and would be lost with the page."""
        return [key for key, unsaved in self._unsaved.items() if unsaved.text is not None]

    def check(self) -> None:
        """Try the writes that are waiting, and set `failure` if a new game would then not fit."""
        self._try_to_flush(probe=True)

    def size_of_other_sites(self) -> int:
        """Return how many characters other sites at the same origin have stored."""
        with suppress(StorageError):
            others = (key for key in self._backend.all_keys() if not key.startswith(PREFIX))
            return sum(len(key) + len(self._backend.get(key) or "") for key in others)
        return 0

    def get(self, key: str) -> str | None:
        stored = self._stored(key)
        if unsaved := self._unsaved.get(key):
            if stored in (unsaved.replaces, None):
                return unsaved.text
            del self._unsaved[key]  # another tab has written since, and must not be overwritten
        return stored

    def keys(self, *starts: str) -> set[str]:
        """Return the keys that begin with one of `starts`. This goes through every key there is."""
        wanted, found = tuple(PREFIX + start for start in starts), set()
        with suppress(StorageError):
            everything = self._backend.all_keys()
            found = {key.removeprefix(PREFIX) for key in everything if key.startswith(wanted)}
        unsaved = {key for key in self._unsaved if key.startswith(starts)}
        found -= unsaved
        found |= {key for key in unsaved if self.get(key) is not None}
        return found

    def put(self, key: str, text: str | None) -> None:
        """Store the text; None removes the key."""
        self.on_write()
        if self._raises:
            self._flush()
            self._write(key, text)
            return
        self._unsaved.pop(key, None)
        self._unsaved[key] = _Unsaved(text, self._stored(key))
        self._try_to_flush()

    @contextmanager
    def raising(self) -> Iterator[None]:
        """Within this, a write that fails raises `StorageError` and is not kept in memory."""
        self._raises = True
        try:
            yield
        finally:
            self._raises = False

    def erase(self, keys: Iterable[str]) -> None:
        """Remove keys ahead of any writes that are waiting, which may then have room."""
        self.on_write()
        for key in keys:
            self._unsaved.pop(key, None)
            with suppress(StorageError):
                self._backend.put(PREFIX + key, None)
        self._try_to_flush()

    def put_cache(self, key: str, text: str) -> None:
        """Keep the text under one of `CACHES`. With no room it goes, and nothing fails."""
        if text != self._stored(key):
            with suppress(StorageError):
                self._backend.put(PREFIX + key, None)
                self._backend.put(PREFIX + key, text)

    def _try_to_flush(self, *, probe: bool = False) -> None:
        try:
            self._flush()
            if probe or self.failure:  # a failure is over only once a new game would fit
                self._write(PROBE, " " * ROOM_FOR_A_GAME)
                self._backend.put(PREFIX + PROBE, None)
            self.failure = None
        except StorageError as error:
            self.failure = error.failure

    def _flush(self) -> None:
        for key in list(self._unsaved):
            text = self.get(key)
            if key in self._unsaved:
                self._write(key, text)
                del self._unsaved[key]

    def _write(self, key: str, text: str | None) -> None:
        try:
            self._backend.put(PREFIX + key, text)
        except StorageError:
            for cache in CACHES:
                self._backend.put(PREFIX + cache, None)
            self._backend.put(PREFIX + key, text)

    def _stored(self, key: str) -> str | None:
        try:
            return self._backend.get(PREFIX + key)
        except StorageError:
            return None
