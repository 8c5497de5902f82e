"""Which moves a ladder opponent likes, when it sees no win or loss to tell them apart."""

from dataclasses import dataclass
from functools import cache

from connect4.engine.kernel.tactics import EVEN_ROWS, ODD_ROWS
from connect4.rules import WIDTH, Colour, Column, Position
from connect4.rules.bitboard import ACROSS, LINES, UP, Cell, direction

# What a window is worth, by how many discs of one colour it holds already. Three are worth no more
# than two, because noticing a win is the job of `sight`.
WINDOW_WORTH = (1, 2, 4, 4)
# When the board fills up in turn, red gets the odd rows, counted from 1, and yellow the even ones.
OWN_ROWS = {Colour.RED: ODD_ROWS, Colour.YELLOW: EVEN_ROWS}


@dataclass(frozen=True, slots=True)
class Taste:
    """Points for each thing that a move does. A negative number is a dislike."""

    rows: float = 1  # for the worth of each own window that it adds to, by direction
    columns: float = 1
    diagonals: float = 1
    spoiling: float = 1  # for the worth of each of the other side's windows that it spoils
    centre: float = 0  # for each column from the edge
    height: float = 0  # for each row from the floor
    on_top: float = 0  # for landing on the other side's disc
    forcing: float = 0  # for a threat that must be answered at once
    traps: float = 0  # for each new threat that is not yet within reach
    parity: float = 0  # for each of those that lies on one of its own rows

    def appeal(self, position: Position, column: Column) -> float:
        cell, colour, after = position.landing(column), position.to_move, position.play(column)
        threats = after.threats(colour) & ~position.threats(colour)
        traps = threats & ~after.playable
        return (
            self._windows(position, cell)
            + self.centre * min(column, WIDTH - 1 - column)
            + self.height * cell.row
            + self.on_top * bool(position.opponent & cell.bit >> 1)
            + self.forcing * bool(threats & after.playable)
            + self.traps * traps.bit_count()
            + self.parity * (traps & OWN_ROWS[colour]).bit_count()
        )

    def _windows(self, position: Position, cell: Cell) -> float:
        own, other, total = position.mover, position.opponent, 0.0
        liking = {ACROSS: self.rows, UP: self.columns}
        for window, step in _windows_through(cell):
            if not window & other:
                total += liking.get(step, self.diagonals) * WINDOW_WORTH[(window & own).bit_count()]
            elif not window & own:
                total += self.spoiling * WINDOW_WORTH[(window & other).bit_count()]
        return total


@cache
def _windows_through(cell: Cell) -> list[tuple[int, int]]:
    return [(window, direction(window)) for window in LINES if window & cell.bit]
