"""What the review asks of the engine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from connect4.coach import accuracy, practice, review
from connect4.coach.judge import Judgement
from connect4.coach.puzzles import Puzzle
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.engine.pausable import Pausable
from connect4.engine.solver import Solver
from connect4.features.review import findable
from connect4.players.glicko import FIRST_RATING
from connect4.rules import Colour, Game
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class Findable:
    """The slips that the person could have found, each as its index and the id of a rung."""

    slips: tuple[tuple[int, str], ...]


@dataclass(frozen=True, slots=True)
class Counted:
    """The indexes of the moves that count towards the accuracy."""

    indexes: tuple[int, ...]


Answer: TypeAlias = Judgement | Reason | Findable | Counted | Puzzle


@dataclass(frozen=True, slots=True)
class ReviewGame(SolverTask[Answer]):
    """The judgements and reasons, and what follows from them for the person's `sides`."""

    game: Game
    start: int = 0
    sides: tuple[Colour, ...] = tuple(Colour)
    rating: int = FIRST_RATING
    makes_puzzles: bool = False

    def run(self, tools: Tools) -> Iterator[Answer | None]:
        solver, moves, reasons = tools.solver, dict[int, JudgedMove](), dict[int, Reason]()
        for found in review.review(solver, self.game, self.start):
            yield found
            if isinstance(found, Judgement):
                moves[found.index] = JudgedMove.of(self.game, found)
                if found.index == self.start:  # the last judgement. The story comes before the rest
                    yield (yield from self._findable(solver, moves, reasons))
                    yield (yield from _counted(solver, moves))
            elif found:
                reasons[found.index] = found
            if found and self.makes_puzzles and found.index in moves and found.index in reasons:
                move, reason = moves[found.index], reasons[found.index]
                if move.colour in self.sides:
                    yield (yield from practice.puzzle_from(solver, move, reason))

    def _findable(
        self, solver: Solver, moves: Mapping[int, JudgedMove], reasons: Mapping[int, Reason]
    ) -> Pausable[Findable]:
        slips = []
        for index, move in moves.items():
            if move.colour in self.sides and (move.is_error or index in reasons):
                reason = reasons.get(index)
                if rung := (yield from findable.weakest_to_see(solver, move, reason, self.rating)):
                    slips.append((index, rung.id))
        return Findable(tuple(slips))


def _counted(solver: Solver, moves: Mapping[int, JudgedMove]) -> Pausable[Counted]:
    indexes = []
    for index, move in moves.items():
        if (yield from accuracy.counts(solver, move)):
            indexes.append(index)
    return Counted(tuple(indexes))
