"""A round of a drill. It is an exercise in which any move that keeps the result is right."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.verdicts import JudgedMove
from connect4.engine.scores import Result
from connect4.features.drill.tasks import NextTurn, Turn
from connect4.rules import Colour, Column, Game, GameError, notation
from connect4.ui.exercise.state import PACE, Exercise
from connect4.ui.exercise.tasks import Feedback
from connect4.ui.loop import Evaluated
from connect4.ui.routes.route import Route
from connect4.worker.protocol import Task

ROUND = 5  # of the person's moves
SLACK = 2  # moves by which a lost game may be shortened


@dataclass(frozen=True)
class Drill(Exercise):
    """A round. Its puzzle is the opening, and the puzzle's line is what has been played since."""

    person: Colour = Colour.RED
    seed: int = 0
    score: int | None = None  # the person's, once it is their turn

    @classmethod
    def open(cls, route: Route, new_seed: int) -> Drill:
        opening = notation.from_digits(route.subject)
        if opening.outcome:
            raise GameError("the game is over, so there is nothing to drill")
        line = notation.from_digits(route.subject + route.details.get("line", "")).moves
        line, seed = line[len(opening.moves) :], route.number("seed", range(10**9))
        return cls(
            Puzzle(opening, line, Goal.BEST),
            played=len(line),
            has_own_line=True,
            person=route.colour("you") or opening.to_move,
            seed=new_seed if seed is None else seed,
        ).resume_turn(route)

    @property
    def evaluated(self) -> Evaluated:
        return Evaluated.at(Game(self.puzzle.game.moves + self.puzzle.line))

    @property
    def colour(self) -> Colour:
        return self.person

    @property
    def made(self) -> int:
        """The person's moves in this round."""
        return (self.played + (self.puzzle.game.to_move is self.person)) // 2

    @property
    def is_solved(self) -> bool:
        return not self.trying and (self.made >= ROUND or self.game.outcome is not None)

    @property
    def can_move(self) -> bool:
        return self.score is not None and not (self.trying or self.is_solved)

    @property
    def task(self) -> Task[object] | None:
        if self.trying or self.is_solved or self.can_move:
            return super().task
        return NextTurn(self.game, self.person, self.seed)

    @property
    def answer_delay(self) -> float:
        return PACE if self.game.to_move is not self.person and not self.trying else 0

    @property
    def advance_after(self) -> float | None:
        return super().advance_after if self.trying else None

    def receive(self, answer: Feedback | Turn) -> Drill:
        if isinstance(answer, Turn):
            line = answer.game.moves[len(self.puzzle.game.moves) :]
            puzzle = replace(self.puzzle, line=line)
            return replace(self, puzzle=puzzle, played=len(line), score=answer.score)
        if self.trying and _keeps(JudgedMove.of(self.trying.game, answer.judgement)):
            return self._go_on(self.trying.game.moves[-1:])
        return super().receive(answer)

    def new_round(self, person: Colour, seed: int) -> Drill:
        return Drill(replace(self.puzzle, line=()), has_own_line=True, person=person, seed=seed)

    def _go_on(self, rest: tuple[Column, ...]) -> Drill:
        return replace(super()._go_on(rest), score=None)


def _keeps(move: JudgedMove) -> bool:
    """Say whether the move keeps the result, or in a lost game holds out almost the longest."""
    if move.best_result is Result.LOSS:
        return move.judgement.played >= move.judgement.best - SLACK
    return not move.is_error
