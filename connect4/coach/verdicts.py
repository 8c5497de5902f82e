"""The verdict on a move, from its score and the best score."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from connect4.coach.judge import Judgement
from connect4.engine.scores import Result, moves_left
from connect4.rules import CELLS, Colour, Column, Game

SLACK = 2  # moves by which a sound move may shorten a lost game


class Verdict(StrEnum):
    BEST = "best"
    GOOD = "good"  # the same result, by a slower win or a sooner loss
    MISTAKE = "mistake"  # a win became a draw, or a draw a loss
    BLUNDER = "blunder"  # a win became a loss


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
    def turn(self) -> int:
        """Which of its side's moves it is, counting from 1."""
        return self.index // 2 + 1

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
    def slower_ending(self) -> int:
        """The winner's moves left after the played move or the best, whichever leaves more."""
        score = self.judgement.played if self.result is Result.WIN else self.judgement.best
        return moves_left(score, self.index)

    @property
    def after(self) -> Game:
        return self.before.play(self.column)

    @property
    def loses_at_once(self) -> bool:
        return self.result is Result.LOSS and moves_left(self.judgement.played, self.index) == 1


def is_sound(played: int, best: int) -> bool:
    """Say whether a score keeps the result or, in a lost game, holds out almost the longest."""
    return played >= best - SLACK if best < 0 else Result.of(played) is Result.of(best)
