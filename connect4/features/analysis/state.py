"""The analysis board: a line of moves, a place in it, and the worth of each column there."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.rules import Column, Game
from connect4.worker.protocol import Answer, ColumnScore, ScoreColumns


@dataclass(frozen=True, slots=True)
class Analysis:
    line: Game
    shown: int  # how many of its moves are on the board
    scores: tuple[ColumnScore, ...] = ()

    @property
    def game(self) -> Game:
        return self.line.upto(self.shown)

    @property
    def task(self) -> ScoreColumns | None:
        return None if self.game.outcome else ScoreColumns(self.game)

    @property
    def best(self) -> int | None:
        """The position's score, once every column's is known."""
        complete = len(self.scores) == len(self.game.position.open_columns)
        return max((scored.score for scored in self.scores), default=None) if complete else None

    def drop(self, column: Column) -> Analysis:
        """Playing the line's next move keeps the rest of it; any other replaces the rest."""
        if not self.game.allows(column):
            return self
        if self.line.moves[self.shown : self.shown + 1] == (column,):
            return self.step(1)
        return Analysis(self.game.play(column), self.shown + 1)

    def step(self, moves: int) -> Analysis:
        shown = min(max(self.shown + moves, 0), len(self.line.moves))
        return self if shown == self.shown else Analysis(self.line, shown)

    def receive(self, answer: Answer) -> Analysis:
        if isinstance(answer, ColumnScore) and answer not in self.scores:
            return replace(self, scores=(*self.scores, answer))
        return self
