"""The retry screen: the position before a mistake, as an exercise whose answer is not known."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.voice import Name, Voice
from connect4.language import _
from connect4.rules import Column, Game, GameError
from connect4.ui.board.column_scores import ColumnScores
from connect4.ui.exercise.state import Exercise
from connect4.ui.exercise.tasks import Feedback
from connect4.ui.loop import Evaluated
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.protocol import Task
from connect4.worker.tasks import ColumnScore


@dataclass(frozen=True)
class Retry(Exercise):
    scored: ColumnScores = field(kw_only=True)
    was: Column | None = None  # the move that was played in the game
    names: tuple[Name, Name] = ("", "")

    @classmethod
    def open(cls, before: Game, route: Route) -> Retry:
        """Open the address. Its move is judged again, as only the engine may call it the best."""
        if before.outcome:
            raise GameError(_("the game is over, so there is no move to retry"))
        retry = cls(
            Puzzle(before, (), Goal.BEST),
            scored=ColumnScores(before),
            was=next(filter(before.position.is_open, route.columns("was")), None),
            names=game_routes.linked_names(route),
        ).resume_turn(route)
        columns = route.columns("column")
        return retry.drop(columns[0]) if columns else retry

    @property
    def route(self) -> Route:
        after, details = self.after_the_move, replace(self, played=0, has_own_line=False).details
        return Route.to(
            ScreenId.RETRY,
            self.puzzle.game,
            was=None if self.was is None else self.was + 1,
            **game_routes.name_details(self.names),
            column=after and after.moves[-1] + 1,
            **details,
        )

    @property
    def voice(self) -> Voice:
        return Voice(self.colour, self.names)

    @property
    def evaluated(self) -> Evaluated:
        return Evaluated.at(self.puzzle.game)

    @property
    def task(self) -> Task[object] | None:
        return self.scored.task or super().task

    @property
    def after_the_move(self) -> Game | None:
        """The game with the person's new move, if they have made one."""
        if self.trying:
            return self.trying.game
        return self.game if self.is_solved else None

    def receive(self, answer: Feedback | ColumnScore) -> Retry:
        if isinstance(answer, ColumnScore):
            return replace(self, scored=self.scored.receive(answer))
        return super().receive(answer)
