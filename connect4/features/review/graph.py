"""Who was winning, move by move."""

from collections.abc import Sequence
from itertools import groupby

from connect4.coach.verdicts import JudgedMove
from connect4.engine.scores import Result, moves_left
from connect4.language import Message, _
from connect4.rules import CELLS, Colour

DISTANT_WIN = 0.3  # the height of the slowest win, which must still stand clear of a draw
_STRETCHES = {  # of one disc, and of several
    Colour.RED: (
        # Translators: An item after "Who was winning:". The discs are numbered as they were played.
        Message("red after disc {first}"),
        Message("red after discs {first} to {last}"),
    ),
    Colour.YELLOW: (
        Message("yellow after disc {first}"),
        Message("yellow after discs {first} to {last}"),
    ),
    None: (
        Message("nobody after disc {first}"),
        Message("nobody after discs {first} to {last}"),
    ),
}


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
    if not moves:
        return _("Who was winning: not known yet.")
    stretches = []
    for colour, group in groupby(moves, leader):
        numbers = [move.index + 1 for move in group]
        stretch = _STRETCHES[colour][len(numbers) > 1]
        stretches.append(stretch(first=numbers[0], last=numbers[-1]))
    # Translators: {stretches} is a list, as in "red after discs 1 to 4; nobody after disc 5".
    return _("Who was winning: {stretches}.", stretches="; ".join(stretches))
