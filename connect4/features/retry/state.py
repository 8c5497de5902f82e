"""The retry screen: the position before a mistake, as an exercise whose answer is not known."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.coach.puzzles import Goal, Puzzle
from connect4.rules import Game, GameError
from connect4.ui.exercise.state import Exercise
from connect4.ui.loop import Evaluated
from connect4.ui.routes.route import Route, ScreenId


@dataclass(frozen=True, slots=True)
class Retry(Exercise):
    @classmethod
    def open(cls, before: Game, route: Route) -> Retry:
        """Open the address. Its move is judged again, as only the engine may call it the best."""
        if before.outcome:
            raise GameError("the game is over, so there is no move to retry")
        retry = cls(Puzzle(before, (), Goal.BEST)).resume_turn(route)
        columns = route.columns("column")
        return retry.drop(columns[0]) if columns else retry

    @property
    def route(self) -> Route:
        after, details = self.after_the_move, replace(self, played=0, has_own_line=False).details
        column = after and after.moves[-1] + 1
        return Route.to(ScreenId.RETRY, self.puzzle.game, column=column, **details)

    @property
    def evaluated(self) -> Evaluated:
        return Evaluated.at(self.puzzle.game)

    @property
    def after_the_move(self) -> Game | None:
        """The game with the person's new move, if they have made one."""
        if self.trying:
            return self.trying.game
        return self.game if self.is_solved else None
