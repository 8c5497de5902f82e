"""The analysis board: a line of moves, a place in it, and the score of each column there."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.rules import Column, Game
from connect4.ui.column_scores import ColumnScores
from connect4.ui.loop import State
from connect4.worker.tasks import ColumnScore, ScoreColumns


@dataclass(frozen=True, slots=True)
class Analysis(State):
    line: Game
    scored: ColumnScores  # of the part of the line that is on the board
    shows_threats: bool = False

    @classmethod
    def at(cls, line: Game, shown: int, shows_threats: bool = False) -> Analysis:
        return cls(line, ColumnScores(line.upto(shown)), shows_threats)

    @property
    def game(self) -> Game:
        return self.scored.game

    @property
    def shown(self) -> int:
        """How many of the line's moves are on the board."""
        return len(self.game.moves)

    @property
    def task(self) -> ScoreColumns | None:
        return self.scored.task

    def drop(self, column: Column) -> Analysis:
        """Playing the line's next move keeps the rest of it; any other replaces the rest."""
        if not self.game.allows(column):
            return self
        if self.line.moves[self.shown : self.shown + 1] == (column,):
            return self.step(1)
        return Analysis.at(self.game.play(column), self.shown + 1, self.shows_threats)

    def step(self, moves: int) -> Analysis:
        shown = min(max(self.shown + moves, 0), len(self.line.moves))
        return self if shown == self.shown else Analysis.at(self.line, shown, self.shows_threats)

    def switch_threats(self) -> Analysis:
        return replace(self, shows_threats=not self.shows_threats)

    def receive(self, answer: ColumnScore) -> Analysis:
        return replace(self, scored=self.scored.receive(answer))
