"""All that the coach has to say of a game, in the order in which it can be found soonest."""

from collections.abc import Iterator

from connect4.coach import judge, reasons
from connect4.coach.judge import Judgement
from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.engine.solver import Solver
from connect4.rules import Game


def review(solver: Solver, game: Game, start: int = 0) -> Iterator[Judgement | Reason | None]:
    """A judgement of each move from `start` on, the last first, and the reasons. None is a pause.

    A reason that is a proof comes just before its judgement. The examples come after them all.
    """
    unexplained = []
    for judgement in judge.judge_game(solver, game, start):
        if judgement:
            move = JudgedMove.of(game, judgement)
            if reason := reasons.plain_reason(move):
                yield reason
            elif move.is_error:
                unexplained.append(move)
        yield judgement
    for move in unexplained:
        yield (yield from reasons.example_reason(solver, move))


def explained(solver: Solver, game: Game) -> list[tuple[JudgedMove, Reason | None]]:
    """Each move with its reason, without pausing."""
    found = list(review(solver, game))
    by_index = {each.index: each for each in found if isinstance(each, Reason)}
    judgements = [each for each in reversed(found) if isinstance(each, Judgement)]
    return [(JudgedMove.of(game, each), by_index.get(each.index)) for each in judgements]
