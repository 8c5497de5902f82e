"""Progress in puzzles and lessons. It is read from the keys alone, in one pass over them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from connect4.coach.puzzles import Puzzle
from connect4.coach.training import Progress
from connect4.players import glicko
from connect4.storage.kinds import (
    DAILY_RESULTS,
    LEARNED,
    OWN_PUZZLES,
    PUZZLE_EVENTS,
    SOLVED,
    V1_PUZZLES,
    Kind,
)
from connect4.storage.saves import Saves
from connect4.storage.training_formats import event_named

FIRST_DEVIATION = 180  # less than for games: one slip in an easy puzzle says little

T = TypeVar("T")


class StoredProgress:
    def __init__(self, saves: Saves) -> None:
        kinds = (DAILY_RESULTS, LEARNED, OWN_PUZZLES, PUZZLE_EVENTS, SOLVED, V1_PUZZLES)
        self._keys = saves.store.keys(*(kind.key for kind in kinds))

    def days(self) -> set[date]:
        """Those on which the daily puzzle was solved."""
        return set(self._names(DAILY_RESULTS, date.fromisoformat))

    def learned(self) -> set[str]:
        return set(self._names(LEARNED, str))

    def puzzles(self) -> Progress:
        own = sorted({*self._names(OWN_PUZZLES, str), *self._names(V1_PUZZLES, str)})
        return Progress(self._names(PUZZLE_EVENTS, event_named), set(self._names(SOLVED, str)), own)

    def _names(self, kind: Kind[Any], read: Callable[[str], T]) -> Iterator[T]:
        for key in self._keys:
            if key.startswith(kind.key):
                with suppress(ValueError):  # not a key that the game wrote
                    yield read(key.removeprefix(kind.key))


def rating(progress: Progress) -> glicko.Rating:
    return glicko.rate(((e.rating, share) for e, share in progress.results()), FIRST_DEVIATION)


def own_puzzle(saves: Saves, moves: str) -> Puzzle | None:
    return saves.get(V1_PUZZLES, moves) or saves.get(OWN_PUZZLES, moves)


def keep_own_puzzle(saves: Saves, puzzle: Puzzle) -> None:
    """Unless its position, or the mirror image of that, is kept already."""
    positions = puzzle.game.position, puzzle.game.position.mirrored()
    discs = len(puzzle.game.moves)
    names = [
        name for name in saves.names(V1_PUZZLES) | saves.names(OWN_PUZZLES) if len(name) == discs
    ]
    kept = (own_puzzle(saves, name) for name in names)
    if not any(own and own.game.position in positions for own in kept):
        saves.put(OWN_PUZZLES, puzzle)
