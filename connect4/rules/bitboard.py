"""A set of cells as the bits of one integer.

Each column takes seven bits: six cells, and a spare on top that is always 0, so that a line
which leaves the board can never continue in the next column.

     6 13 20 27 34 41 48   spare
     5 12 19 26 33 40 47
     4 11 18 25 32 39 46
     3 10 17 24 31 38 45
     2  9 16 23 30 37 44
     1  8 15 22 29 36 43
     0  7 14 21 28 35 42

A shift by 1 moves every cell a step vertically, by 7 sideways, and by 6 or 8 diagonally.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Column: TypeAlias = int

WIDTH = 7
HEIGHT = 6
CELLS = WIDTH * HEIGHT
STRIDE = HEIGHT + 1
COLUMNS = range(WIDTH)

BOTTOM_CELL = tuple(1 << column * STRIDE for column in COLUMNS)
COLUMN_CELLS = tuple(bottom * ((1 << HEIGHT) - 1) for bottom in BOTTOM_CELL)
BOTTOM = sum(BOTTOM_CELL)
BOARD = sum(COLUMN_CELLS)
DIRECTIONS = ACROSS, UP, RISING, FALLING = STRIDE, 1, STRIDE + 1, STRIDE - 1


class Cell(NamedTuple):
    column: Column
    row: int  # 0 is the bottom

    @property
    def bit(self) -> int:
        return BOTTOM_CELL[self.column] << self.row


def cells(bits: int) -> Iterator[Cell]:
    """The cells of a set, column by column from the bottom."""
    while bits:
        lowest = bits & -bits
        yield Cell(*divmod(lowest.bit_length() - 1, STRIDE))
        bits ^= lowest


def has_four(bits: int) -> bool:
    for step in DIRECTIONS:
        pairs = bits & (bits >> step)
        if pairs & (pairs >> 2 * step):
            return True
    return False


def completing_cells(bits: int) -> int:
    """Every cell, free or not, that would make four in a row with three of `bits`."""
    found = 0
    for step in DIRECTIONS:
        behind, ahead = bits << step, bits >> step
        found |= behind & (behind << step) & (behind << 2 * step | ahead)
        found |= ahead & (ahead >> step) & (ahead >> 2 * step | behind)
    return found & BOARD


def mirror(bits: int) -> int:
    """The set as seen from behind the board."""
    mirrored = 0
    for _ in COLUMNS:
        mirrored = mirrored << STRIDE | bits & COLUMN_CELLS[0]
        bits >>= STRIDE
    return mirrored


def direction(line: int) -> int:
    """Return which of the `DIRECTIONS` a line runs in: the step between its first two cells."""
    first, second, *_ = cells(line)
    return second.bit.bit_length() - first.bit.bit_length()


def _lines() -> Iterator[int]:
    for step in DIRECTIONS:
        for start in cells(BOARD):
            line = sum(start.bit << distance * step for distance in range(4))
            if line & BOARD == line:
                yield line


LINES = tuple(_lines())
"""The 69 ways to have four in a row."""
