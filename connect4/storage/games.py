"""The stored games, under the keys that docs/saves.md lists.

Each game has keys of its own, so starting one never touches another. A move reads no other game,
and what format version 1 stored is read where it lies.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace

from connect4.players.local_game import LocalGame
from connect4.storage import copies
from connect4.storage.formats import CopyName
from connect4.storage.kinds import IGNORED, LATEST, PLAYED, PLAYING, V1_CURRENT, V1_GAMES
from connect4.storage.saves import Saves

# What `current` holds changes, so `Games.keys` gives it a key that names its copy, like the others.
_CURRENT = f"{V1_CURRENT.key}:"
_COLLECTIONS = {kind.key: kind for kind in (PLAYING, PLAYED, V1_GAMES)}


def id_in(key: str) -> str:
    """The id of the game that a key belongs to."""
    name = key.partition(":")[2]
    return name if key.startswith(PLAYING.key) else name.rpartition("-")[0]


def by_id(keys: Iterable[str]) -> defaultdict[str, list[str]]:
    grouped = defaultdict(list)
    for key in keys:
        grouped[id_in(key)].append(key)
    return grouped


class StoredGame:
    """The readable copies under one game's keys."""

    def __init__(self, by_key: dict[str, LocalGame]) -> None:
        self.by_key = by_key
        self.copies = list(by_key.values())
        self.playing = next((m for key, m in by_key.items() if key.startswith(PLAYING.key)), None)

    @property
    def listed(self) -> list[LocalGame]:
        return copies.listed(self.copies, self.playing) if self.copies else []

    def current(self, latest: CopyName | None) -> LocalGame | None:
        last_played = next((copy for copy in self.copies if CopyName.of(copy) == latest), None)
        return copies.current(self.copies, self.playing or last_played) if self.copies else None


class Games:
    def __init__(self, saves: Saves, clock: Callable[[], float] = time.time) -> None:
        self.saves = saves
        self._clock = clock

    def keys(self, id_start: str = "") -> set[str]:
        """The key of every copy, or of those whose id begins with `id_start`."""
        store = self.saves.store
        keys = store.keys(*(start + id_start for start in (*_COLLECTIONS, IGNORED.key)))
        if (old := self.saves.get(V1_CURRENT)) and old.id.startswith(id_start):
            keys.add(f"{_CURRENT}{CopyName.of(old)}")
        ignored = IGNORED.key
        for marker in [key for key in keys if ignored in key]:  # quicker than `startswith`
            name = marker.removeprefix(ignored)
            keys -= {marker, _CURRENT + name, V1_GAMES.key + name}
        return keys

    def read(self, keys: Iterable[str]) -> StoredGame:
        """`keys` are those of one game."""
        found = ((key, self._read(key)) for key in sorted(keys))
        return StoredGame({key: copy for key, copy in found if copy})

    def find(self, game_id: str) -> LocalGame | None:
        """The game as it now stands."""
        return self._stored(game_id).current(self.saves.get(LATEST))

    def has_ended(self, game_id: str) -> bool:
        """Even if it was then played on, after an Undo."""
        return bool(copies.endings(self._stored(game_id).copies))

    def latest(self) -> LocalGame | None:
        """The game that was played last, in this release or an older one."""
        name = self.saves.get(LATEST)
        return self._stored(name.id).current(name) if name else None

    def is_up_to_date(self, local: LocalGame) -> bool:
        """A quick test for each move. If it says False, only `find` can tell."""
        old = self.saves.get(V1_CURRENT)
        if old and old.id == local.id and not self.saves.get(IGNORED, str(CopyName.of(old))):
            return False
        return self.saves.get(PLAYING, local.id) == local

    def save(self, local: LocalGame, before: LocalGame) -> LocalGame:
        """Store what `before` has become, and return it as it is stored."""
        playing = self.saves.get(PLAYING, local.id)
        was_playing = playing is not None and playing.line == before.line
        if playing and not was_playing and not local.includes(playing):
            self.saves.add(PLAYED, playing)  # it went another way, and must not be overwritten
        if local.is_over:
            local = self._save_ending(local)
            self.saves.remove(PLAYING, local.id)
        else:
            self.saves.put(PLAYING, local)
        if not was_playing and not before.is_over:
            self._retire(before)
        self.saves.put(LATEST, CopyName.of(local))
        return local

    def merge(self, incoming: Sequence[LocalGame], keys: Iterable[str]) -> bool:
        """Add a backup's copies of the game that has `keys` here. Say whether any was new."""
        ours = self.read(keys)
        new = [copy for copy in incoming if not any(_covers(own, copy) for own in ours.copies)]
        has_ended = any(own.is_over for own in ours.copies)
        # After an ending, an unfinished copy is a replay, which is behind on purpose.
        overtaken = [] if has_ended else [o for o in ours.copies if any(n.includes(o) for n in new)]
        playing = None if ours.playing in overtaken else ours.playing
        is_vacant = overtaken == ours.copies  # if not, the device's own copy is the one that opens
        for copy in new:
            kept = copy.assist() if any(own.assisted for own in overtaken) else copy
            if copy.is_over:
                self.saves.add(PLAYED, copy)
            elif is_vacant and playing is None:
                self.saves.put(PLAYING, playing := kept)
            else:
                self.saves.add(PLAYED, kept)
        if playing is None:
            self.saves.remove(PLAYING, incoming[0].id)
        elif (marked := copies.marked_if_helped(playing, [*ours.copies, *incoming])) != playing:
            self.saves.put(PLAYING, marked)
        for copy in overtaken:
            self._retire(copy)
        return bool(new)

    def delete(self, game_ids: Collection[str], next_latest: LocalGame | None = None) -> None:
        """`next_latest` is what Continue opens from now on, if the latest game is deleted."""
        latest, old = self.saves.get(LATEST), self.saves.get(V1_CURRENT)
        keys = self.saves.store.keys(*_COLLECTIONS)
        self.saves.store.erase(key for key in keys if id_in(key) in game_ids)
        if latest and latest.id in game_ids:
            latest = CopyName.of(next_latest) if next_latest else None
        if latest:
            self.saves.put(LATEST, latest)
        else:
            self.saves.remove(LATEST, "")
        if old and old.id in game_ids:
            self.saves.store.erase([V1_CURRENT.key])
            self.saves.add(IGNORED, CopyName.of(old))  # an older tab that is open writes it back

    def _save_ending(self, local: LocalGame) -> LocalGame:
        """An ending is written once. Reaching it again, as Redo does, gives what was written."""
        known = self._stored(local.id).copies
        for ending in copies.endings(known):
            if ending.game == local.game:
                return ending
        local = replace(copies.marked_if_helped(local, known), ended=int(self._clock()))
        self.saves.add(PLAYED, local)
        return local

    def _retire(self, unfinished: LocalGame) -> None:
        """Take an unfinished copy out of use, now that play has gone on from it."""
        name = CopyName.of(unfinished)
        self.saves.remove(PLAYED, str(name))
        old = self.saves.get(V1_CURRENT)
        if (old and CopyName.of(old) == name) or self.saves.get(V1_GAMES, str(name)):
            self.saves.add(IGNORED, name)  # not removed, as an older tab may be using it

    def _stored(self, game_id: str) -> StoredGame:
        return self.read(key for key in self.keys(game_id) if id_in(key) == game_id)

    def _read(self, key: str) -> LocalGame | None:
        start, colon, name = key.partition(":")
        if start == V1_CURRENT.key:
            old = self.saves.get(V1_CURRENT)
            return old if old and str(CopyName.of(old)) == name else None
        return self.saves.get(_COLLECTIONS[start + colon], name)


def _covers(own: LocalGame, incoming: LocalGame) -> bool:
    """Whether the device has nothing to gain from an incoming copy."""
    if incoming.is_over:
        return own.is_over and own.game == incoming.game
    return own.includes(incoming)
