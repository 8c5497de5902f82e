"""What a move deserves, and the simple reason for it where there is one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from connect4.coach.judge import Judgement
from connect4.engine.scores import Result, moves_left
from connect4.rules import CELLS, Cell, Colour, Column, Game, Position
from connect4.rules.bitboard import cells


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"  # the same result, by a slower win or a sooner loss
    MISTAKE = "mistake"  # a win became a draw, or a draw a loss
    BLUNDER = "blunder"  # a win became a loss


class Oversight(Enum):
    MISSED_WIN = auto()
    MISSED_BLOCK = auto()
    PLAYED_UNDER = auto()
    DOUBLE_THREAT = auto()


@dataclass(frozen=True, slots=True)
class Reason:
    oversight: Oversight
    cells: tuple[Cell, ...]  # where the four would be, or will be, completed
    reply: Cell | None = None  # the opponent's move that makes a double threat


@dataclass(frozen=True, slots=True)
class JudgedMove:
    before: Game
    column: Column
    judgement: Judgement

    @classmethod
    def of(cls, game: Game, judgement: Judgement) -> JudgedMove:
        return cls(game.upto(judgement.index), game.moves[judgement.index], judgement)

    @property
    def index(self) -> int:
        return self.judgement.index

    @property
    def colour(self) -> Colour:
        return self.before.to_move

    @property
    def result(self) -> Result:
        return Result.of(self.judgement.played)

    @property
    def best_result(self) -> Result:
        return Result.of(self.judgement.best)

    @property
    def verdict(self) -> Verdict:
        if self.judgement.played == self.judgement.best:
            return Verdict.BEST
        return (Verdict.GOOD, Verdict.MISTAKE, Verdict.BLUNDER)[self.best_result - self.result]

    @property
    def is_error(self) -> bool:
        return self.result is not self.best_result

    @property
    def horizon(self) -> int:
        """How many moves ahead one must look to see the win thrown away or the loss invited."""
        won, lost = max(self.judgement.best, 0), min(self.judgement.played, 0)
        return min((moves_left(score, self.index) for score in (won, lost) if score), default=CELLS)

    @property
    def reason(self) -> Reason | None:
        """Each reason is checked against the rules. A best move needs none."""
        if self.verdict is Verdict.BEST:
            return None
        position, opponent = self.before.position, self.colour.other
        after = position.play(self.column)
        if wins := _wins_now(position, self.colour):
            return Reason(Oversight.MISSED_WIN, tuple(cells(wins)))
        if unblocked := _wins_now(position, opponent) & ~after.occupied:
            return Reason(Oversight.MISSED_BLOCK, tuple(cells(unblocked)))
        if opened := _wins_now(after, opponent):
            return Reason(Oversight.PLAYED_UNDER, tuple(cells(opened)))
        return _double_threat(after)


def _wins_now(position: Position, colour: Colour) -> int:
    return position.threats(colour) & position.playable


def _double_threat(position: Position) -> Reason | None:
    """A move for the side to move that threatens twice: side by side, or one above the other."""
    attacker = position.to_move
    for column in position.open_columns:
        after = position.play(column)
        now = _wins_now(after, attacker)
        threats = now | after.threats(attacker) & now << 1
        if threats.bit_count() > 1 and not _wins_now(after, attacker.other):
            return Reason(Oversight.DOUBLE_THREAT, tuple(cells(threats)), position.landing(column))
    return None
