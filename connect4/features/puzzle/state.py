"""The puzzle screen: an exercise, the set that it came from, and how the person stands."""

from dataclasses import dataclass
from datetime import date

from connect4.coach.puzzle_sets import DAILY, TRAIN
from connect4.coach.puzzles import Entry
from connect4.coach.rounds import Round, Went
from connect4.coach.training import DailyResult
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route


@dataclass(frozen=True, slots=True)
class PuzzleState(Exercise):
    entry: Entry | None = None  # None for one from the person's own games
    set_name: str = TRAIN
    is_known: bool = False  # it was solved, and the latest go had no hint and no wrong try
    is_repeat: bool = False  # it was failed before, and is due again
    shows_solution: bool = False  # the board has the known one, which the person did not just play
    day: date | None = None  # if it is that day's puzzle
    today: date = date.min
    is_late: bool = False  # too late to count for its day
    daily: DailyResult | None = None  # once that is solved
    streak: int = 0
    rating: int = 0  # the person's
    rating_before: int = 0
    round: Round | None = None  # in Train: the puzzles before this one

    @property
    def moves(self) -> str:
        return str(self.puzzle.game)

    @property
    def went(self) -> Went:
        if self.wrong:
            return Went.WRONG
        if not self.is_solved:
            return Went.SKIPPED
        return Went.HINT if self.hints else Went.CLEAN

    @property
    def route(self) -> Route:
        return coach_routes.to_puzzle(
            self.moves,
            set=self.set_name,
            day=self.day if self.set_name == DAILY else None,
            done=(self.round and self.round.text) or None,
            began=self.round.rating if self.round and self.round.done else None,
            **self.details,
            repeat="yes" if self.is_repeat else None,
            shown="yes" if self.shows_solution else None,
            rated=self.rating_before if self.rating_before != self.rating else None,
        )
