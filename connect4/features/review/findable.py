"""Who would have found what a move missed. The ladder is the model of what people see."""

from random import Random

from connect4.coach.reasons import Reason
from connect4.coach.verdicts import JudgedMove
from connect4.engine.pausable import Pausable
from connect4.engine.solver import Solver
from connect4.players import ratings
from connect4.players.ladder import Style
from connect4.players.opponent import Opponent
from connect4.players.registry import LADDER
from connect4.players.sight import FORCING_COST
from connect4.rules import Column

ASKED = 24  # times that a rung is asked for its move
MOSTLY = 16  # of those must avoid the slip
JUST_ABOVE = 200  # rating points
BASICS = 1200  # the rungs up to here see a block and a simple trap, which everyone should be shown


def weakest_to_see(
    solver: Solver, move: JudgedMove, reason: Reason | None, rating: int
) -> Pausable[Opponent | None]:
    """Return the weakest rung that mostly avoids a slip, or None if it is far above `rating`.

    A rung that cannot look far enough is not asked, as it could be right only by luck.
    """
    is_trap = bool(reason and not (reason.win.rule or reason.win.quiet_moves))
    # It must keep the result, or else do better than a move that walked into a trap or a four.
    must_keep = move.is_error and not (is_trap and reason and not reason.is_missed)
    needed = move.best_result.value if must_keep else move.judgement.played + 1
    for rung in LADDER:
        if ratings.of(rung) > max(rating + JUST_ABOVE, BASICS):
            break
        style = rung.strategy
        assert isinstance(style, Style)
        distance = float(move.horizon)
        if reason and is_trap and not style.needs_solver:  # such a rung sees further along threats
            distance = min(distance, 1 + FORCING_COST * (len(reason.win.whole) // 2))
        if style.horizon >= distance and (yield from _mostly_scores(solver, style, move, needed)):
            return rung
    return None


def _mostly_scores(solver: Solver, style: Style, move: JudgedMove, needed: int) -> Pausable[bool]:
    position, rng = move.before.position, Random(str(move.before))  # the same answer each time
    right = wrong = 0
    while right < MOSTLY and wrong <= ASKED - MOSTLY:
        column: Column = move.column
        for decision in style(position, rng, solver):
            column = decision.column if decision else column
            yield
        is_right = yield from solver.column_at_least(position, column, needed)
        right, wrong = right + is_right, wrong + (not is_right)
    return right == MOSTLY
