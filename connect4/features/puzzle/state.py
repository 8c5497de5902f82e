"""The puzzle screen: how far along its one winning line the person has come."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.coach.judge import Puzzle
from connect4.rules import Column, Game


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle: Puzzle
    played: tuple[Column, ...] = ()
    wrong: Column | None = None  # a wrong move, on the board until it is taken back
    tried: tuple[Column, ...] = ()  # the wrong moves of this turn
    hinted: bool = False

    @property
    def game(self) -> Game:
        game = Game(self.puzzle.game.moves + self.played)
        return game if self.wrong is None else game.play(self.wrong)

    @property
    def is_solved(self) -> bool:
        return self.game.position.is_won

    @property
    def is_waiting(self) -> bool:
        """Whether the board is about to move by itself: to defend, or to take a move back."""
        return self.wrong is not None or (len(self.played) % 2 == 1 and not self.is_solved)

    @property
    def can_move(self) -> bool:
        return not self.is_solved and not self.is_waiting

    @property
    def moves_left(self) -> int:
        return self.puzzle.length - (len(self.played) + 1) // 2

    @property
    def next_column(self) -> Column:
        return self.puzzle.line[len(self.played)]

    def drop(self, column: Column) -> Attempt:
        if not (self.can_move and self.game.allows(column)):
            return self
        if column == self.next_column or self.game.position.play(column).is_won:
            return Attempt(self.puzzle, (*self.played, column))
        return replace(self, wrong=column, tried=(*self.tried, column))

    def advance(self) -> Attempt:
        if self.wrong is not None:
            return replace(self, wrong=None)
        return Attempt(self.puzzle, (*self.played, self.next_column)) if self.is_waiting else self

    def hint(self) -> Attempt:
        return replace(self, hinted=True) if self.can_move else self
