"""Many positions at once, as NumPy arrays, and their slots in the book."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from connect4.engine.book import MOST_DISCS, Layout
from connect4.rules import COLUMNS, HEIGHT, WIDTH, Position
from connect4.rules.bitboard import BOTTOM, COLUMN_CELLS, DIRECTIONS, STRIDE

Integers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

STACKS = 1 << STRIDE  # the numbers that one column's bits can make
NO_MOVE = WIDTH
_CELLS_OF_MOVE = np.array([*COLUMN_CELLS, 0])


class Positions(NamedTuple):
    """`Position`, with an array in place of each bitboard."""

    mover: Integers
    occupied: Integers

    @classmethod
    def after(cls, games: Sequence[bytes]) -> "Positions":
        """Replay games whose bytes are columns. A move into a full column adds no disc."""
        longest = max(map(len, games), default=0)
        # A pass changes nothing on the empty board, so shorter games begin with some.
        padded = b"".join([game.rjust(longest, bytes([NO_MOVE])) for game in games])
        positions = cls(*np.zeros((2, len(games)), np.int64))
        for columns in np.frombuffer(padded, np.uint8).reshape(len(games), longest).T:
            positions = positions.play(columns)
        return positions

    def select(self, which: Flags | Integers | slice) -> "Positions":
        return Positions(self.mover[which], self.occupied[which])

    def discs(self) -> Integers:
        return np.bitwise_count(self.occupied).astype(np.int64)

    def is_open(self, column: int) -> Flags:
        return (~self.occupied & COLUMN_CELLS[column]).astype(np.bool_)

    def play(self, column: int | NDArray[np.integer]) -> "Positions":
        """Return the positions after a move. Where the column is full, no disc is added."""
        move = (self.occupied + BOTTOM) & _CELLS_OF_MOVE[column]
        return Positions(self.mover ^ self.occupied, self.occupied | move)

    def is_won(self) -> Flags:
        """Whether the side that has just moved has four in a row."""
        return has_four(self.mover ^ self.occupied)

    def mirrored(self) -> "Positions":
        return Positions(_mirror(self.mover), _mirror(self.occupied))

    def keys(self) -> Integers:
        """A number that a position shares only with its mirror image."""
        keys = self.mover + self.occupied
        mirrored = _mirror(keys)
        return np.where(keys < mirrored, keys, mirrored)

    def each(self) -> Iterator[Position]:
        return map(Position, self.mover.tolist(), self.occupied.tolist())

    def slots(self, layout: Layout) -> Integers:
        """`Layout.slot` of each. Of a position and its mirror image, the earlier slot is used."""
        red = np.where(self.discs() % 2, self.mover ^ self.occupied, self.mover)
        # A column as one number: its red discs, with a marker above its top disc.
        stacks = [(red + self.occupied + BOTTOM >> c * STRIDE) % STACKS for c in COLUMNS]
        return np.minimum(_slots(stacks, layout), _slots(stacks[::-1], layout))


def has_four(discs: Integers) -> Flags:
    fours = np.zeros_like(discs)
    for step in DIRECTIONS:
        pairs = discs & (discs >> step)
        fours |= pairs & (pairs >> 2 * step)
    return fours.astype(np.bool_)


def _mirror(bits: Integers) -> Integers:
    mirrored = np.zeros_like(bits)
    for column in COLUMNS:
        mirrored = (mirrored << STRIDE) | ((bits >> column * STRIDE) % STACKS)
    return mirrored


def _slots(stacks: Sequence[Integers], layout: Layout) -> Integers:
    """The slots of positions as they stand, or more than any where that shape is left out."""
    shape, discs, reds, rank = np.zeros((4, len(stacks[0])), np.int64)
    for stack in stacks:
        height = _HEIGHTS[stack]
        shape = shape * (HEIGHT + 1) + height
        rank += _ranks()[discs, reds, stack]
        discs += height
        reds += _REDS[stack]
    return _starts(layout)[shape] + rank


_HEIGHTS = np.array([stack.bit_length() - 1 for stack in range(STACKS)])
_REDS = np.array([stack.bit_count() - 1 for stack in range(STACKS)])


@cache
def _ranks() -> Integers:
    """What a column adds to a colouring's rank, by the discs and the red discs before it."""
    ranks = np.zeros((MOST_DISCS + 1, MOST_DISCS // 2 + 1, STACKS), np.int64)
    for discs, reds, stack in np.ndindex(ranks.shape):
        rows = [row for row in range(stack.bit_length() - 1) if stack >> row & 1]
        ranks[discs, reds, stack] = sum(
            comb(discs + row, count) for count, row in enumerate(rows, start=reds + 1)
        )
    return ranks


@cache
def _starts(layout: Layout) -> Integers:
    """Each shape's first slot, by the number whose digits are its heights."""
    starts = np.full((HEIGHT + 1,) * WIDTH, layout.size)
    starts[*np.transpose(list(layout.starts))] = list(layout.starts.values())
    return starts.ravel()
