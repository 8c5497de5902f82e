"""What the review asks of the engine."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.coach import practice, review
from connect4.coach.judge import Judgement
from connect4.coach.puzzles import Puzzle
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.rules import Colour, Game
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class ReviewGame(SolverTask[Judgement | Reason | Puzzle]):
    """The judgements and reasons, and a puzzle from each error of a colour in `puzzles_for`."""

    game: Game
    start: int = 0
    puzzles_for: tuple[Colour, ...] = ()

    def run(self, tools: Tools) -> Iterator[Judgement | Reason | Puzzle | None]:
        moves: dict[int, JudgedMove] = {}
        reasons: dict[int, Reason] = {}
        for found in review.review(tools.solver, self.game, self.start):
            yield found
            if isinstance(found, Judgement):
                moves[found.index] = JudgedMove.of(self.game, found)
            elif found:
                reasons[found.index] = found
            if found and found.index in moves and found.index in reasons:
                move, reason = moves[found.index], reasons[found.index]
                if move.colour in self.puzzles_for:
                    yield (yield from practice.puzzle_from(tools.solver, move, reason))
