"""The choice of puzzles: what has been done, and what is due."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from connect4.coach.training import Progress
from connect4.storage.progress import StoredProgress
from connect4.storage.saves import Saves
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class PuzzleList(State):
    today: date
    days: set[date]  # on which the daily puzzle was solved
    progress: Progress
    due: int

    @classmethod
    def read(cls, saves: Saves, today: date, now: int) -> PuzzleList:
        stored = StoredProgress(saves)
        progress = stored.puzzles()
        return cls(today, stored.days(), progress, len(progress.due(now)))
