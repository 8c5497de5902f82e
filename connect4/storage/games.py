"""Finds, saves and deletes local games, under the keys that docs/saves.md lists.

Each game has keys of its own, so starting one never touches another, and a move reads no other.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from connect4.engine.pausable import Pausable
from connect4.players.local_game import LocalGame
from connect4.rules import Game
from connect4.storage import documents
from connect4.storage.documents import Document
from connect4.storage.kind import Kind, Version
from connect4.storage.local_games import GAMES, PLAYING, endings, played_key, read_id
from connect4.storage.saves import Saves


class Latest(NamedTuple):
    """The copy of a game that was played last, which Continue opens."""

    id: str
    game: Game
    changed: int = 0  # in milliseconds since 1970


def _read_latest(document: Document) -> Latest:
    return Latest(read_id(document), documents.game(document), documents.stamp(document))


LATEST = Kind(
    key="latest",
    version=8,
    read=_read_latest,
    write=lambda latest: {"id": latest.id, "moves": str(latest.game), "changed": latest.changed},
    section="latest",
    rank=lambda latest: (latest.changed,),
)


def id_in(key: str) -> str:
    """Return the id of the game that a key belongs to."""
    name = key.partition(":")[2]
    return name if key.startswith(PLAYING) else name.rpartition("-")[0]


def by_id(keys: Iterable[str]) -> defaultdict[str, list[str]]:
    grouped = defaultdict(list)
    for key in keys:
        grouped[id_in(key)].append(key)
    return grouped


@dataclass(frozen=True)
class StoredGame:
    """The readable copies of one game."""

    versions: Mapping[str, Version[LocalGame]]  # by key

    @cached_property
    def copies(self) -> list[LocalGame]:
        return [version.value for version in self.versions.values()]

    @cached_property
    def endings(self) -> list[LocalGame]:
        return endings(self.copies)

    @cached_property
    def unfinished(self) -> list[LocalGame]:
        """Each way in which the game can go on, beginning with the copy that is being played.

        A copy is left out if another went further along its moves, unless an Undo put it behind.
        """
        playing, going_on = self._playing, [copy for copy in self.copies if not copy.is_over]
        going_on.sort(key=lambda copy: (copy is playing, GAMES.rank(copy), copy.line), reverse=True)
        lines: list[LocalGame] = []
        for copy in going_on:
            was_undone = copy is playing and (copy.assisted or copy.priority)
            further = [other for other in self.copies if other.is_over or other.line > copy.line]
            if was_undone or not any(other.includes(copy) for other in (*further, *lines)):
                lines.append(self.marked_if_helped(copy))
        return lines

    @property
    def goes_on(self) -> bool:
        """Whether it opens as unfinished: it has not ended, or was taken back after its end."""
        if not (self.unfinished and self.endings):
            return bool(self.unfinished)
        return self._playing is not None and self._playing.line == self.unfinished[0].line

    @property
    def result(self) -> LocalGame | None:
        """The ending that counts. Two people can take it back; against the AI it stands."""
        ending = next(iter(self.endings), None)
        return None if ending and self.goes_on and not ending.seats.opponent else ending

    def current(self, latest: Latest | None) -> LocalGame | None:
        """Return the copy that opens. Of several endings, that is the one that was played last."""
        if self.goes_on:
            return self.unfinished[0]
        last = (e for e in self.endings if latest and (e.id, e.game) == (latest.id, latest.game))
        return next(last, self.result)

    def marked_if_helped(self, local: LocalGame) -> LocalGame:
        """Return the game marked as assisted if any copy had help or has ended."""
        return local.assist() if any(c.assisted or c.is_over for c in self.copies) else local

    @property
    def _playing(self) -> LocalGame | None:
        return next((v.value for key, v in self.versions.items() if key.startswith(PLAYING)), None)


class Games:
    def __init__(self, saves: Saves) -> None:
        self.saves = saves

    def keys(self, id_start: str = "") -> set[str]:
        """Return the key of every copy, or of those whose id begins with `id_start`."""
        return self.saves.store.keys(*(prefix + id_start for prefix in GAMES.prefixes))

    def read(self, keys: Iterable[str]) -> StoredGame:
        """Read the keys of one game."""
        found = ((key, self.saves.read(GAMES, key)) for key in sorted(keys))
        return StoredGame({key: version for key, version in found if version})

    def stored(self, game_id: str) -> StoredGame:
        return self.read(key for key in self.keys(game_id) if id_in(key) == game_id)

    def find(self, game_id: str) -> LocalGame | None:
        """Return the game as it now stands."""
        return self.stored(game_id).current(self.saves.get(LATEST))

    def latest(self) -> LocalGame | None:
        """Return the game that was played last, if it is still stored."""
        latest = self.saves.get(LATEST)
        return self.stored(latest.id).current(latest) if latest else None

    def is_up_to_date(self, local: LocalGame) -> bool:
        """Test quickly whether the game is stored like this. If not, only `find` can tell."""
        return self.saves.get(GAMES, local.id) == local

    def save(self, local: LocalGame, before: LocalGame) -> LocalGame:
        """Store what `before` has become, and return it as it is stored."""
        saves, key = self.saves, PLAYING + local.id
        playing = saves.read(GAMES, key)
        if playing and playing.value.line == before.line and not (local.is_over or before.is_over):
            is_undo = len(local.game.moves) < len(before.game.moves)
            local = replace(local, priority=playing.value.priority + is_undo)
            saves.write(GAMES, key, Version(local, saves.revise([playing])))
        else:
            local = self._save_among_copies(local, before)
        previous = saves.get(LATEST)
        changed = saves.stamp(previous.changed if previous else 0)
        saves.put(LATEST, Latest(local.id, local.game, changed))
        return local

    def keep_as_other_line(self, local: LocalGame) -> bool:
        """Store a copy beside the one that is being played, and say whether it added a move."""
        stored = self.stored(local.id)
        if any(copy.includes(local) for copy in stored.copies):
            return False
        local = replace(stored.marked_if_helped(local), priority=0)
        if local.is_over:
            local = _ending(local, stored, int(self.saves.clock()))
        self.saves.write(GAMES, played_key(local), Version(local, self.saves.revise([])))
        return True

    def mark_as_assisted(self, game_id: str) -> None:
        """Mark a game that is not on screen. Which game Continue opens stays as it is."""
        for key, version in self.stored(game_id).versions.items():
            if version.value.would_count:
                local = version.value.assist()
                new_key = key if key.startswith(PLAYING) else played_key(local)
                self.saves.write(GAMES, new_key, Version(local, self.saves.revise([version])))
                if new_key != key:
                    self.saves.remove(GAMES, key)

    def delete(self, keys: Collection[str]) -> Pausable[None]:
        yield from self.saves.delete(GAMES, sorted(keys))
        if self.latest() is None:
            self.saves.remove(LATEST, LATEST.key)

    def _save_among_copies(self, local: LocalGame, before: LocalGame) -> LocalGame:
        """Save a first move, an ending, or a step from another copy than the one being played."""
        saves, stored = self.saves, self.stored(local.id)

        def is_replaced(copy: LocalGame) -> bool:
            if copy.is_over:
                return local.is_over and copy.game == local.game
            return local.includes(copy) or (copy.line == before.line and not before.is_over)

        replaced = {key: v for key, v in stored.versions.items() if is_replaced(v.value)}
        priority = max((copy.priority for copy in stored.copies), default=0)
        if local.is_over:
            local = _ending(replace(local, priority=priority), stored, int(saves.clock()))
        else:
            is_chosen = len(replaced) < len(stored.versions) or bool(local.undone)
            local = replace(local, priority=priority + is_chosen)

        key, playing_key = GAMES.key_of(local), PLAYING + local.id
        if (other_line := stored.versions.get(playing_key)) and playing_key not in replaced:
            saves.write(GAMES, played_key(other_line.value), other_line)
        saves.write(GAMES, key, Version(local, saves.revise(replaced.values())))
        for old_key in {*replaced, playing_key} - {key}:
            saves.remove(GAMES, old_key)
        return local


def _ending(local: LocalGame, stored: StoredGame, now: int) -> LocalGame:
    """Return the ending to store. Against an opponent, Redo gives back the one that was stored."""
    for ending in stored.endings:
        if ending.game == local.game and local.seats.opponent:
            return ending
    return replace(stored.marked_if_helped(local), ended=now)
