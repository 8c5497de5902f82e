"""The choice of puzzles: what has been done, and what is due."""

from dataclasses import dataclass
from datetime import date

from connect4.coach.training import PuzzleProgress
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class PuzzleList(State):
    today: date
    days: set[date]  # on which the daily puzzle was solved
    progress: PuzzleProgress
    due: int
