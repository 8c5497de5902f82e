"""Everything that is kept on the device, under the keys that docs/saves.md lists.

Past games and puzzle progress have a key each and are only ever added. So a move reads none of
them, two tabs cannot overwrite each other, and adding something twice changes nothing.
"""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from connect4.coach.judge import Puzzle
from connect4.players.levels import Level
from connect4.players.match import Match
from connect4.players.records import Record, records_of
from connect4.rules import Game
from connect4.storage import formats
from connect4.storage.formats import Document, FormatError
from connect4.storage.settings import Settings
from connect4.storage.store import Store

CURRENT = "current"
SETTINGS = "settings"
BEST = "best"
GAME = "game:"
PUZZLE = "puzzle:"
SOLVED = "solved:"
SET_ASIDE = "set-aside:"

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class SetAside:
    key: str
    cause: str


def game_key(match: Match) -> str:
    """A match that is undone, or carried to another device, can end in more than one way."""
    return f"{GAME}{match.id}-{_checksum(str(match.game))}"


class Saves:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.on_set_aside: Callable[[SetAside], None] = lambda _: None
        self._past: dict[str, Match | None] = {}  # never rewritten, so each is replayed only once

    def current(self) -> Match | None:
        match = self._read(CURRENT, formats.read_match)
        if match and match.is_over:
            self._archive(match)  # in case the page was closed between the two writes
        return match

    def keep_current(self, match: Match) -> None:
        self._write(CURRENT, formats.write_match(match))
        if match.is_over:
            self._archive(match)

    def replace_current(self, match: Match) -> None:
        """Begin another match. One that was under way is kept as an unfinished game."""
        old = self.current()
        if old and old.is_under_way:
            self._archive(old)
        self.keep_current(match)

    def past_games(self) -> list[Match]:
        """Every past game, the newest first. This is slow when there are many."""
        keys = self.store.names(GAME)
        for key in keys:
            if self._past.get(key) is None:
                self._past[key] = self._read(key, formats.read_match)
        matches = filter(None, (self._past[key] for key in keys))
        return sorted(matches, key=lambda match: (match.time, len(match.game.moves)), reverse=True)

    def records(self) -> dict[Level, Record]:
        records = records_of(self.past_games())
        best = {level: record.best for level, record in records.items()}
        if best != self._read(BEST, formats.read_best):
            self._write(BEST, formats.write_best(best))
        return records

    def best_scores(self) -> dict[Level, int]:
        """From a copy that spares reading every game. `records` mends it if it falls behind."""
        best = self._read(BEST, formats.read_best)
        return best or {level: record.best for level, record in self.records().items()}

    def settings(self) -> Settings:
        return self._read(SETTINGS, formats.read_settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self._write(SETTINGS, formats.write_settings(settings))

    def own_puzzles(self) -> list[Puzzle]:
        return self._read_all(PUZZLE, formats.read_puzzle)

    def add_puzzle(self, puzzle: Puzzle) -> None:
        """Keep a missed win, unless its position or its mirror twin is already kept."""
        twins = puzzle.game.position, puzzle.game.position.mirrored()
        if not any(own.game.position in twins for own in self.own_puzzles()):
            self._write(f"{PUZZLE}{puzzle.game}", formats.write_puzzle(puzzle))

    def solved(self) -> set[str]:
        """The moves of every puzzle that has been solved."""
        return {key.removeprefix(SOLVED) for key in self.store.names(SOLVED)}

    def mark_solved(self, game: Game) -> None:
        self._write(f"{SOLVED}{game}", formats.write_game(game))

    def set_aside_damaged(self) -> None:
        """Read everything, so that each key that is left holds something sound."""
        self.current()
        self.settings()
        self.past_games()
        self.own_puzzles()

    def _archive(self, match: Match) -> None:
        if kept := self._read(game_key(match), formats.read_match):
            match = kept  # the records follow the copy that was kept first
        else:
            self._write(game_key(match), formats.write_match(match))
        if match.level and match.counts and match.score:
            best = self.best_scores()
            if match.score > best[match.level]:
                self._write(BEST, formats.write_best(best | {match.level: match.score}))

    def _write(self, key: str, document: Document) -> None:
        self.store.put(key, formats.dumps(document))

    def _read_all(self, kind: str, reader: Callable[[Document], T]) -> list[T]:
        return list(filter(None, (self._read(key, reader) for key in self.store.names(kind))))

    def _read(self, key: str, reader: Callable[[Document], T]) -> T | None:
        text = self.store.get(key)
        if text is None:
            return None
        try:
            return reader(formats.loads(text))
        except FormatError as error:
            self.store.put(f"{SET_ASIDE}{key}:{_checksum(text)}", text)
            self.store.put(key, None)
            self.on_set_aside(SetAside(key, str(error)))
            return None


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='surrogatepass')):08x}"
