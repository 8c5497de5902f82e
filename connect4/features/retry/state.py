"""The retry screen: the position before a mistake, and another try at it."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.coach.judge import Judgement
from connect4.coach.verdicts import JudgedMove
from connect4.rules import WIDTH, Column, Game, GameError
from connect4.ui.loop import State
from connect4.ui.routes import Route
from connect4.worker.tasks import JudgeMoves


@dataclass(frozen=True, slots=True)
class Retry(State):
    before: Game
    column: Column | None = None
    judged: JudgedMove | None = None

    @classmethod
    def open(cls, before: Game, route: Route) -> Retry:
        if before.outcome:
            raise GameError("the game is over, so there is no move to retry")
        number = route.number("column", range(1, WIDTH + 1))
        return cls(before) if number is None else cls(before).drop(number - 1)

    @property
    def game(self) -> Game:
        return self.before if self.column is None else self.before.play(self.column)

    @property
    def task(self) -> JudgeMoves | None:
        return None if self.column is None else JudgeMoves(self.game, len(self.before.moves))

    def drop(self, column: Column) -> Retry:
        allowed = self.column is None and self.before.allows(column)
        return Retry(self.before, column) if allowed else self

    def receive(self, answer: Judgement) -> Retry:
        return Retry(self.before, self.column, JudgedMove.of(self.game, answer))

    def again(self) -> Retry:
        return Retry(self.before)
