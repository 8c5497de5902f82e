"""The retry screen: the position before a mistake, and another go at it."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.coach.judge import Judgement
from connect4.coach.verdicts import JudgedMove
from connect4.rules import Column, Game
from connect4.worker.protocol import Answer, JudgeMoves


@dataclass(frozen=True, slots=True)
class Retry:
    before: Game
    column: Column | None = None
    judged: JudgedMove | None = None

    @property
    def game(self) -> Game:
        return self.before if self.column is None else self.before.play(self.column)

    @property
    def task(self) -> JudgeMoves | None:
        return None if self.column is None else JudgeMoves(self.game, len(self.before.moves))

    def drop(self, column: Column) -> Retry:
        allowed = self.column is None and self.before.allows(column)
        return Retry(self.before, column) if allowed else self

    def receive(self, answer: Answer) -> Retry:
        if isinstance(answer, Judgement):
            return Retry(self.before, self.column, JudgedMove.of(self.game, answer))
        return self

    def again(self) -> Retry:
        return Retry(self.before)
