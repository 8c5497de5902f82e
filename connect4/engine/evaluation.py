"""How promising a position looks to one player, from its 69 windows of four cells.

A *tally* counts the discs in every window at once. It is one large integer with a byte for each
window, to which an own disc adds 1 and an opponent's disc 5. So a move is a single addition,
and scoring is a matter of counting bytes.
"""

from dataclasses import dataclass

from connect4.rules import WIDTH, Colour, Position
from connect4.rules.bitboard import BOARD, COLUMN_CELLS, LINES, cells

WINDOWS = LINES
CENTRE = COLUMN_CELLS[WIDTH // 2]
OWN, OPPOSING = 1, 5

WINDOWS_THROUGH = {
    cell.bit: int.from_bytes(bytes(bool(window & cell.bit) for window in WINDOWS))
    for cell in cells(BOARD)
}
"""For each cell, the tally of one own disc there."""


@dataclass(frozen=True, slots=True)
class Weights:
    four: int = 100  # four own discs
    three: int = 5  # three own, one empty
    two: int = 2  # two own, two empty
    opposing_three: int = -4  # three of the opponent's, one empty
    centre: int = 3  # each own disc in the centre column


DEFAULT_WEIGHTS = Weights()


def tally_value(tally: int, own_discs: int, weights: Weights) -> int:
    windows = tally.to_bytes(len(WINDOWS))
    return (
        weights.four * windows.count(4 * OWN)
        + weights.three * windows.count(3 * OWN)
        + weights.two * windows.count(2 * OWN)
        + weights.opposing_three * windows.count(3 * OPPOSING)
        + weights.centre * (own_discs & CENTRE).bit_count()
    )


def tally_of(position: Position, colour: Colour) -> int:
    own = position.discs_of(colour)
    return sum(
        WINDOWS_THROUGH[cell.bit] * (OWN if own & cell.bit else OPPOSING)
        for cell in cells(position.occupied)
    )


def evaluate(position: Position, colour: Colour, weights: Weights = DEFAULT_WEIGHTS) -> int:
    """The position's value for `colour`. The other side's value is not its negative."""
    return tally_value(tally_of(position, colour), position.discs_of(colour), weights)
