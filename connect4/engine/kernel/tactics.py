"""Threats, and the moves that do not lose at once."""

from connect4.rules.bitboard import BOARD, BOTTOM, STRIDE

SIDEWAYS = (STRIDE, STRIDE + 1, STRIDE - 1)  # the steps along a row and the two diagonals

# Rows count from 1 at the bottom, as they do in the literature. When the board fills up in turn,
# red gets the odd rows and yellow the even ones, so threats on those rows decide games.
ODD_ROWS = BOTTOM * 0b010101
EVEN_ROWS = BOTTOM * 0b101010


def playable(occupied: int) -> int:
    """The lowest free cell of each column: adding 1 to a stack of discs carries up to it."""
    return (occupied + BOTTOM) & BOARD


def threats_of(discs: int, occupied: int) -> int:
    """The free cells, playable yet or not, where one more of `discs` would make four."""
    found = (discs << 1) & (discs << 2) & (discs << 3)
    for step in SIDEWAYS:
        pairs = discs & (discs >> step)
        thirds = (discs << step) | (discs >> 3 * step)
        found |= (pairs >> step) & thirds  # x.xx and .xxx
        found |= (pairs & thirds) << 2 * step  # xxx. and xx.x
    return found & (BOARD ^ occupied)


def safe_moves(occupied: int, dangers: int) -> int:
    """The moves after which the opponent, whose threats are `dangers`, cannot win at once."""
    moves = playable(occupied)
    blocks = moves & dangers
    moves = blocks if blocks else moves
    return (0 if has_several(blocks) else moves) & ~(dangers >> 1)  # never right under a threat


def has_several(cells: int) -> bool:
    return cells & (cells - 1) != 0


def lowest(cells: int) -> int:
    """The first cell of a set."""
    return cells & -cells
