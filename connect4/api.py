"""Exact scores, for programs.

A score is from the view of the side to move: 0 for a draw, else 22 minus the number of discs that
the winner has played when the game ends, negative when the side to move loses.
"""

from __future__ import annotations

import sys
import warnings
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING

from connect4.engine.pausable import run_to_end
from connect4.rules import COLUMNS, Game, GameError, Position

if TYPE_CHECKING:
    from connect4.engine.solver import Solver

_solver_lock = Lock()  # the solver's table is shared between calls, and so between threads


def solve(moves: str, *, book: bool = True, from_zero: bool = False) -> int:
    """The score of the position after `moves`, such as "4455".

    Raises `GameError` for a game that cannot be read, is not legal, or is over. Without the
    opening book, a position of only a few discs can take minutes. Columns count from 1,
    unless `from_zero` is set. A game with a 0 in it is counted from 0, with a warning.
    """
    position = _position(moves, from_zero)
    with _solver_lock:
        return run_to_end(_solver(book).score(position))


def solve_columns(moves: str, *, book: bool = True, from_zero: bool = False) -> list[int | None]:
    """The score of playing in each column, for the player who does. A full column has None."""
    position = _position(moves, from_zero)
    with _solver_lock:
        scores = dict(filter(None, _solver(book).column_scores(position)))
    return [scores.get(column) for column in COLUMNS]


def unfinished(game: Game) -> Position:
    if game.outcome:
        result = f"{game.outcome.winner} won" if game.outcome.winner else "it was drawn"
        raise GameError(f"the game is over: {result} at move {len(game.moves)}")
    return game.position


def _position(moves: str, from_zero: bool) -> Position:
    from connect4.text import reader  # only now, as its patterns take a while to compile
    from connect4.text.reading import Counting

    reading = reader.read(moves, from_zero=from_zero)
    if reading.counting is Counting.FROM_ZERO and not from_zero:
        warnings.warn(
            f"{reading.note} A game with no 0 is counted from 1: pass from_zero=True to say that "
            "yours count from 0.",
            stacklevel=3,
        )
    return unfinished(reading.game)


@cache
def _solver(book: bool) -> Solver:
    """Imported only now, as most of the time of `import connect4` would go to the solver."""
    if sys.platform == "emscripten":
        # A browser has no wasmtime, but the kernel is ordinary Python too: exact, and far slower.
        from connect4.engine.kernel import search
        from connect4.engine.solver import Solver

        return Solver(search)
    from connect4.engine.native import native_solver

    return native_solver(book=book)
