"""The discs on the board, without the order in which they came."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from connect4.rules import bitboard
from connect4.rules.bitboard import BOARD, BOTTOM, COLUMN_CELLS, COLUMNS, Cell, Column


class Colour(StrEnum):
    RED = "red"
    YELLOW = "yellow"

    @staticmethod
    def of_move(index: int) -> Colour:
        """Who plays when `index` discs are on the board. Red always starts."""
        return Colour.YELLOW if index % 2 else Colour.RED

    @property
    def other(self) -> Colour:
        return Colour.YELLOW if self is Colour.RED else Colour.RED


class Position(NamedTuple):
    """The discs as two bitboards. It does not check that moves are legal, as `Game` does."""

    mover: int = 0  # the discs of the side to move
    occupied: int = 0  # the discs of both sides

    @property
    def opponent(self) -> int:
        """The discs of the side that has just moved."""
        return self.mover ^ self.occupied

    @property
    def discs(self) -> int:
        return self.occupied.bit_count()

    @property
    def to_move(self) -> Colour:
        return Colour.of_move(self.discs)

    @property
    def playable(self) -> int:
        """The lowest free cell of each column: adding 1 to a stack of discs carries up to it."""
        return (self.occupied + BOTTOM) & BOARD

    @property
    def open_columns(self) -> tuple[Column, ...]:
        return columns_of(self.playable)

    @property
    def is_won(self) -> bool:
        """Whether the side that has just moved has four in a row."""
        return bitboard.has_four(self.mover ^ self.occupied)

    @property
    def is_full(self) -> bool:
        return self.occupied == BOARD

    def discs_of(self, colour: Colour) -> int:
        return self.mover if colour is self.to_move else self.opponent

    def colour_at(self, cell: Cell) -> Colour | None:
        if not self.occupied & cell.bit:
            return None
        return self.to_move if self.mover & cell.bit else self.to_move.other

    def height(self, column: Column) -> int:
        return (self.occupied & COLUMN_CELLS[column]).bit_count()

    def landing(self, column: Column) -> Cell:
        """Where a disc dropped in an open column comes to rest."""
        return Cell(column, self.height(column))

    def is_open(self, column: Column) -> bool:
        return bool(self.playable & COLUMN_CELLS[column])

    def threats(self, colour: Colour) -> int:
        """The free cells, within reach yet or not, where `colour` would make four."""
        return bitboard.completing_cells(self.discs_of(colour)) & ~self.occupied

    def winning_columns(self, colour: Colour) -> tuple[Column, ...]:
        """Where `colour` would win with one disc, if it were their turn."""
        return columns_of(self.threats(colour) & self.playable)

    def play(self, column: Column) -> Position:
        mover, occupied = self
        return Position(mover ^ occupied, occupied | (occupied + BOTTOM) & COLUMN_CELLS[column])

    def mirrored(self) -> Position:
        return Position(bitboard.mirror(self.mover), bitboard.mirror(self.occupied))


def columns_of(bits: int) -> tuple[Column, ...]:
    """The columns in which a set has a cell."""
    return tuple(column for column in COLUMNS if bits & COLUMN_CELLS[column])
