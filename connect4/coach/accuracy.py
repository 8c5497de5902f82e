"""Which moves count towards a player's accuracy."""

from connect4.coach.verdicts import JudgedMove
from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result
from connect4.engine.search import CENTRE_FIRST
from connect4.engine.solver import Solver


def counts(solver: Solver, move: JudgedMove) -> Pausable[bool]:
    """Say whether there was a win or a draw to keep, and a column that would have lost it."""
    if move.is_error or move.best_result is Result.LOSS:
        return move.is_error
    position = move.before.position
    for column in filter(position.is_open, reversed(CENTRE_FIRST)):  # the edges lose most often
        if not (yield from solver.column_at_least(position, column, move.best_result.value)):
            return True
    return False
