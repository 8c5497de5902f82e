"""Who was winning, move by move."""

from collections.abc import Sequence
from itertools import groupby

from connect4.coach.verdicts import JudgedMove
from connect4.engine.scores import Result, moves_left
from connect4.rules import CELLS, Colour

DISTANT_WIN = 0.3  # the height of the slowest win, which must still stand clear of a draw


def leader(move: JudgedMove) -> Colour | None:
    """Return who wins with best play after the move."""
    return {Result.WIN: move.colour, Result.LOSS: move.colour.other}.get(move.result)


def height(move: JudgedMove) -> float:
    """Return the height of a move's bar, from 0 for a draw to 1 for a win at once."""
    if move.result is Result.DRAW:
        return 0
    distance = (moves_left(move.judgement.played, move.index) - 1) / (CELLS // 2 - 1)
    return DISTANT_WIN + (1 - DISTANT_WIN) * (1 - distance) ** 2


def describe(moves: Sequence[JudgedMove]) -> str:
    """Return the graph in words."""
    stretches = []
    for colour, group in groupby(moves, leader):
        numbers = [move.index + 1 for move in group]
        when = f"discs {numbers[0]} to {numbers[-1]}" if numbers[1:] else f"disc {numbers[0]}"
        stretches.append(f"{colour or 'nobody'} after {when}")
    return f"Who was winning: {'; '.join(stretches) or 'not known yet'}."
