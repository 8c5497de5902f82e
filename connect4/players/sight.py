"""What a ladder opponent can see of a move: whether it wins or loses within so many moves.

Moves are always counted in the winner's discs, so 1 is a win at once.
"""

from dataclasses import dataclass
from typing import Protocol

from connect4.engine.kernel.tactics import SIDEWAYS, safe_moves
from connect4.engine.pausable import Pausable
from connect4.engine.scores import win_in
from connect4.engine.solver import Solver
from connect4.rules import Column, Position
from connect4.rules.bitboard import BOARD, BOTTOM, COLUMN_CELLS, STRIDE

FORCING_COST = 0.5  # a move that must be answered takes half the sight that a quiet one does


class Sight(Protocol):
    """Tells whether the side to move wins, or loses, within `moves` if it plays an open column."""

    def wins(self, position: Position, column: Column, moves: float) -> Pausable[bool]: ...

    def loses(self, position: Position, column: Column, moves: float) -> Pausable[bool]: ...


@dataclass(frozen=True, slots=True)
class ExactSight:
    """Asks the solver, and so can look any distance."""

    solver: Solver

    def wins(self, position: Position, column: Column, moves: float) -> Pausable[bool]:
        after = position.play(column)
        if moves < 2 or after.is_won or after.is_full:
            return moves >= 1 and after.is_won
        return not (yield from self.solver.at_least(after, 1 - win_in(int(moves), position)))

    def loses(self, position: Position, column: Column, moves: float) -> Pausable[bool]:
        after = position.play(column)
        if moves < 1 or after.is_won or after.is_full:
            return False
        return (yield from self.solver.at_least(after, win_in(int(moves), after)))


@dataclass(frozen=True, slots=True)
class NearSight:
    """A small search that needs no solver. It can be made blind to diagonals and to gaps."""

    sees_diagonals: bool = True
    sees_gaps: bool = True  # three discs with the free cell between them

    def wins(self, position: Position, column: Column, moves: float) -> Pausable[bool]:
        yield
        mover, occupied = position
        cell = position.playable & COLUMN_CELLS[column]
        if cell & self._threats(mover, occupied):
            return moves >= 1
        is_safe = cell & self._safe_cells(mover, occupied)
        return bool(is_safe) and self._wins_after(mover | cell, occupied | cell, moves)

    def loses(self, position: Position, column: Column, moves: float) -> Pausable[bool]:
        yield
        wins_at_once = position.playable & COLUMN_CELLS[column] & self._threats(*position)
        return not wins_at_once and self._can_win(*position.play(column), moves)

    def _can_win(self, mover: int, occupied: int, moves: float) -> bool:
        if moves < 1:
            return False
        if self._threats(mover, occupied) & (occupied + BOTTOM):
            return True
        return moves >= 1 + FORCING_COST and any(
            self._wins_after(mover | cell, occupied | cell, moves)
            for cell in _each(self._safe_cells(mover, occupied))
        )

    def _wins_after(self, winner: int, occupied: int, moves: float) -> bool:
        """Return whether the winner beats every reply. `moves` includes the move just made."""
        is_forcing = self._threats(winner, occupied) & (occupied + BOTTOM)
        left = moves - (FORCING_COST if is_forcing else 1)
        if left < 1 or occupied == BOARD:
            return False
        replies = _each(self._safe_cells(winner ^ occupied, occupied))
        return all(self._can_win(winner, occupied | reply, left) for reply in replies)

    def _safe_cells(self, mover: int, occupied: int) -> int:
        """Where the mover can play without losing at once."""
        return safe_moves(occupied, self._threats(mover ^ occupied, occupied))

    def _threats(self, discs: int, occupied: int) -> int:
        found = discs << 1 & discs << 2 & discs << 3
        for step in SIDEWAYS if self.sees_diagonals else (STRIDE,):
            behind, ahead = discs << step, discs >> step
            two_behind, two_ahead = behind & behind << step, ahead & ahead >> step
            found |= two_behind & behind << 2 * step | two_ahead & ahead >> 2 * step
            if self.sees_gaps:
                found |= two_behind & ahead | two_ahead & behind
        return found & (BOARD ^ occupied)


def _each(cells: int) -> list[int]:
    """Split a set of cells, at most one in each column, into single cells."""
    return [cell for column in COLUMN_CELLS if (cell := cells & column)]
