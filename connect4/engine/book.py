"""The opening book: the exact score of every position of up to so many discs.

No keys are stored. A position's place follows from its shape, which is its seven column heights,
and from which of its discs are red:

    . . . . .        shape    (0, 1, 3, 0, 1, 0, 0)
    . . R . .        colours  Y  R Y R  Y, column by column from the bottom
    . . Y . .
    . Y R . R

Shapes are listed by number of discs and then in order, leaving out those whose mirror image
comes earlier. Each shape has a slot for every way to colour it, in order of `_colouring_rank`.
A slot is one signed byte: the score, or `ABSENT`.

The file is `MAGIC`, one byte for the most discs, and the slots as one zlib stream.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, product
from math import comb
from typing import TypeAlias

from connect4.rules import COLUMNS, HEIGHT, WIDTH, Colour, Position, bitboard

MAGIC = b"C4BOOK1"
HEADER = len(MAGIC) + 1  # bytes
SITE_DISCS = 10  # in the book that the site downloads
MOST_DISCS = 12  # in the deep book, which only the library has
ABSENT = 127  # no game reaches the position, or the side to move wins at once

Shape: TypeAlias = tuple[int, ...]


class BookError(ValueError):
    """The data is not a whole, undamaged book."""


class Layout:
    """Which slot belongs to which position."""

    def __init__(self, most_discs: int) -> None:
        self.most_discs = most_discs
        self.size = 0
        self.starts: dict[Shape, int] = {}
        for discs, shapes in enumerate(_shapes_by_discs(most_discs)):
            colourings = comb(discs, discs // 2)
            self.starts.update(zip(shapes, count(self.size, colourings), strict=False))
            self.size += len(shapes) * colourings

    def slot(self, position: Position) -> int:
        """Return the index of a position's slot, which it shares with its mirror image."""
        shape = tuple(map(position.height, COLUMNS))
        if shape < shape[::-1]:
            return self.starts[shape] + _colouring_rank(position)
        mirrored = _colouring_rank(position.mirrored())
        if shape > shape[::-1]:
            return self.starts[shape[::-1]] + mirrored
        return self.starts[shape] + min(mirrored, _colouring_rank(position))


class Book:
    def __init__(self, data: bytes) -> None:
        if len(data) < HEADER or not data.startswith(MAGIC) or data[HEADER - 1] > MOST_DISCS:
            raise BookError("this is not an opening book")
        self.layout = Layout(data[HEADER - 1])
        try:  # zlib checks the length and the checksum
            slots = zlib.decompress(memoryview(data)[HEADER:], bufsize=self.layout.size)
        except zlib.error as error:
            raise BookError("the opening book is damaged or cut off") from error
        if len(slots) != self.layout.size:
            raise BookError("the opening book is the wrong size")
        self.scores = memoryview(slots).cast("b")

    def score(self, position: Position) -> int | None:
        """An unfinished position's score; None if it has too many discs, or a win in one."""
        if position.discs > self.layout.most_discs:
            return None
        score = self.scores[self.layout.slot(position)]
        return None if score == ABSENT else score


def _shapes_by_discs(most_discs: int) -> Iterator[list[Shape]]:
    """A shape is two sides and a centre. Of two mirror images, the earlier is kept."""
    heights = range(HEIGHT + 1)
    sides = list(product(heights, repeat=WIDTH // 2))
    by_discs = defaultdict[int, list[tuple[Shape, Shape]]](list)
    for side in sides:
        by_discs[sum(side)].append((side, side[::-1]))
    for discs in range(most_discs + 1):
        yield [
            (*left, centre, *right)
            for left in sides
            if (rest := discs - sum(left)) >= 0
            for centre in heights
            for right, mirrored in by_discs[rest - centre]
            if left <= mirrored
        ]


def _colouring_rank(position: Position) -> int:
    """Numbers the ways to choose the red discs from 0, by the combinatorial number system."""
    red = position.discs_of(Colour.RED)
    rank = reds = 0
    for place, cell in enumerate(bitboard.cells(position.occupied)):
        if red & cell.bit:
            reds += 1
            rank += comb(place, reds)
    return rank
