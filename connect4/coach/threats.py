"""Threats: the free cells where a side would make four, and the traps that are built of two."""

from typing import NamedTuple

from connect4.coach.themes import Theme
from connect4.rules import Cell, Colour, Position, bitboard
from connect4.rules.bitboard import ACROSS, COLUMN_CELLS, LINES, UP, cells, completing_cells


class Threat(NamedTuple):
    cell: Cell
    colour: Colour
    is_useless: bool  # the other side can always stop it, or the game ends lower in its column

    @property
    def is_odd(self) -> bool:
        """Whether it is on an odd row, counting from 1 at the bottom."""
        return self.cell.row % 2 == 0


def all_threats(position: Position) -> list[Threat]:
    if position.is_won:
        return []
    return [
        Threat(cell, colour, _is_useless(position, cell, colour))
        for colour in Colour
        for cell in cells(position.threats(colour))
    ]


def trap_cells(position: Position) -> int:
    """Two or more threats that the side to move cannot all stop. 0 if there is no such trap."""
    threats = completing_cells(position.opponent) & ~position.occupied
    now = threats & position.playable
    if not now or completing_cells(position.mover) & position.playable:
        return 0
    if now.bit_count() > 1:
        return now
    return now | now << 1 if threats & now << 1 else 0


def name_trap(position: Position) -> Theme:
    """Return the theme of the trap in a position, which must have `trap_cells`."""
    first, second, *_ = cells(trap_cells(position))
    pairs = [
        (one, other)
        for one in lines_through(first, position.opponent)
        for other in lines_through(second, position.opponent)
    ]
    if first.column != second.column:
        is_open_three = any((one & other).bit_count() == 3 for one, other in pairs)
        return Theme.OPEN_THREE if is_open_three else Theme.DOUBLE_THREAT
    is_seven = any(_is_seven(one, other, first) for one, other in pairs)
    return Theme.SEVEN if is_seven else Theme.STACKED


def lines_through(cell: Cell, discs: int) -> list[int]:
    """The lines of four that a disc in `cell` would complete."""
    return [line for line in LINES if line & ~discs == cell.bit]


def _is_seven(one: int, other: int, threat: Cell) -> bool:
    """Return whether a row and a diagonal meet in a corner, and both end in the threat's column."""
    ends = [(min(cells(line)).column, max(cells(line)).column) for line in (one, other)]
    in_one_corner = bool(one & other) and all(threat.column in pair for pair in ends)
    steps = bitboard.direction(one), bitboard.direction(other)
    return in_one_corner and steps.count(ACROSS) == 1 and UP not in steps


def _is_useless(position: Position, cell: Cell, colour: Colour) -> bool:
    """Return whether a threat is right above the other side's, or above a cell that both win in."""
    own, others = position.threats(colour), position.threats(colour.other)
    below = COLUMN_CELLS[cell.column] & (cell.bit - 1)
    return bool(others & below & (cell.bit >> 1 | own))
