"""Which move of a game teaches most."""

from collections.abc import Container, Sequence

from connect4.coach.verdicts import JudgedMove
from connect4.rules import Colour

# How many of their own moves ahead a person can see, and can follow once it is shown.
CAN_SEE = 5
CAN_FOLLOW = 10


def turning_point(
    moves: Sequence[JudgedMove], colour: Colour, explained: Container[int]
) -> JudgedMove | None:
    """The move of `colour` that teaches most, or None if it made no error or oversight.

    Errors that are easy to see and that decided the game come first. Among errors of one kind, the
    one whose consequence is nearest is chosen. `explained` has the moves that have a reason.
    """
    own = [move for move in moves if move.colour is colour]
    errors = [move for move in own if move.is_error]
    lasting = [error for error in errors if not _recovered(error, own)]
    decided_at = min((error.index for error in lasting), default=0)
    kinds = (
        [error for error in lasting if error.horizon <= CAN_SEE],
        [error for error in errors if error.horizon <= CAN_SEE and error.index >= decided_at],
        [error for error in lasting if error.horizon <= CAN_FOLLOW],
        [error for error in errors if error.horizon <= CAN_FOLLOW],
        [move for move in own if move.index in explained and _is_costly(move)],
        lasting,
        errors,
        [move for move in own if move.index in explained],
    )
    candidates = next(filter(None, kinds), [])
    return min(candidates, key=lambda move: (move.horizon, -move.index), default=None)


def _recovered(error: JudgedMove, own: Sequence[JudgedMove]) -> bool:
    later = (move for move in own if move.index > error.index)
    return any(move.best_result >= error.best_result for move in later)


def _is_costly(move: JudgedMove) -> bool:
    """Return whether a move kept the result, but gave up a long defence or a quick win."""
    return not move.is_error and move.slower_ending > CAN_SEE
