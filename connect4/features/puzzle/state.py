"""The puzzle screen: an exercise, the set that it came from, and how the person stands."""

from dataclasses import dataclass
from datetime import date

from connect4.coach.puzzle_sets import TRAIN
from connect4.coach.puzzles import Entry
from connect4.coach.training import DailyResult
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes.route import Route, ScreenId


@dataclass(frozen=True, slots=True)
class PuzzleState(Exercise):
    entry: Entry | None = None  # None for one from the person's own games
    set_name: str = TRAIN
    was_solved: bool = False  # at any time
    is_repeat: bool = False  # it was failed before, and is due again
    shows_solution: bool = False  # the board has the known one, which the person did not just play
    day: date | None = None  # if it is that day's puzzle
    daily: DailyResult | None = None  # once that is solved
    streak: int = 0
    rating: int = 0  # the person's
    rating_before: int = 0

    @property
    def moves(self) -> str:
        return str(self.puzzle.game)

    @property
    def route(self) -> Route:
        return Route.to(
            ScreenId.PUZZLE,
            self.moves,
            set=self.set_name,
            **self.details,
            repeat="yes" if self.is_repeat else None,
            shown="yes" if self.shows_solution else None,
            rated=self.rating_before if self.rating_before != self.rating else None,
        )
