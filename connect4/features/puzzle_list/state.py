"""The choice of puzzles: which there are, and which have been solved."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from connect4.storage.kinds import OWN_PUZZLES, SOLVED
from connect4.storage.saves import Saves
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class PuzzleList(State):
    today: date
    solved: frozenset[str]  # a puzzle is named by its moves
    own: tuple[str, ...]

    @classmethod
    def read(cls, saves: Saves, today: date) -> PuzzleList:
        own = tuple(str(puzzle.game) for puzzle in saves.all(OWN_PUZZLES))
        return cls(today, frozenset(saves.names(SOLVED)), own)
