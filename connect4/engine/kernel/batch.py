"""Scores many positions in one call, as a call from Python costs more than a late position does."""

from array import array

from connect4.rules.bitboard import CELLS

from .questions import next_target
from .search import bound

ROOM = 4096  # positions
NO_LIMIT = 1 << 62

movers = array("q", [0]) * ROOM
occupieds = array("q", [0]) * ROOM
scores = array("q", [0]) * ROOM


def score_all(count: int) -> None:
    """Fill `scores` for the first `count` positions, which must be unfinished."""
    for index in range(count):
        scores[index] = _score(movers[index], occupieds[index])


def _score(mover: int, occupied: int) -> int:
    free = CELLS - occupied.bit_count()
    lower = -(free // 2)
    upper = (free + 1) // 2
    while lower < upper:
        target = next_target(lower, upper)
        answer = bound(mover, occupied, target, NO_LIMIT)
        if answer >= target:
            lower = answer
        else:
            upper = answer
    return lower
