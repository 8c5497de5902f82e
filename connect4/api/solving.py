"""Exact scores and best moves.

A score is from the view of the side to move: 0 for a draw, else 22 minus the number of discs that
the winner has played when the game ends, negative when the side to move loses.
"""

from collections.abc import Callable, Iterator
from random import Random
from time import monotonic
from typing import TypeVar

from connect4.api.bots import time_limit as limits
from connect4.api.game import Moves
from connect4.engine import shared
from connect4.engine.search import CENTRE_FIRST
from connect4.engine.solver import Solver
from connect4.rules import WIDTH, Column
from connect4.rules.game import unfinished
from connect4.text import values

T = TypeVar("T")


class OutOfTime(TimeoutError):
    """The time limit came before the answer was exact."""

    guess: Column | None = None
    """From `best_move`: the best column found so far, which is not proved to be the best."""


def solve(
    moves: Moves, *, book: bool = True, from_zero: bool = False, time_limit: float | None = None
) -> int:
    """The exact score of the position: above 0 if the side to move wins, and 0 for a draw.

    Raises `GameError` for a game that cannot be read, is not legal, or is over, and `OutOfTime`
    after `time_limit` seconds. Without the opening book, a position of only a few discs can take
    minutes. `from_zero` says that the digits of a text count from 0, as integers always do.
    """
    position = unfinished(values.read(moves, from_zero=from_zero).game)

    def work(solver: Solver) -> Iterator[int | None]:
        yield (yield from solver.score(position))

    return _answer(work, book, time_limit)


def solve_columns(
    moves: Moves, *, book: bool = True, from_zero: bool = False, time_limit: float | None = None
) -> list[int | None]:
    """The score of playing in each column, for the player who does. A full column has None."""
    position = unfinished(values.read(moves, from_zero=from_zero).game)

    def work(solver: Solver) -> Iterator[list[int | None] | None]:
        scores: list[int | None] = [None] * WIDTH
        for column in filter(position.is_open, CENTRE_FIRST):
            scores[column] = yield from solver.column_score(position, column)
        yield scores

    return _answer(work, book, time_limit)


def best_move(
    moves: Moves, *, book: bool = True, from_zero: bool = False, time_limit: float | None = None
) -> Column:
    """A column with the highest score, from 0. A position always gives the same one."""
    position = unfinished(values.read(moves, from_zero=from_zero).game)
    guess = None

    def work(solver: Solver) -> Iterator[Column | None]:
        nonlocal guess
        for choice in solver.choices(position, Random(0)):
            guess = choice.column
            yield choice.column if choice.proven else None

    try:
        return _answer(work, book, time_limit)
    except OutOfTime as error:
        error.guess = guess
        raise


def _answer(work: Callable[[Solver], Iterator[T | None]], book: bool, seconds: float | None) -> T:
    """Run `work`, which yields None at each pause, and return the answer that it yields last.

    The solver is let go at each pause, so a long job in another thread cannot hold this one up.
    """
    limits.check(seconds)
    with shared.solver(book=book) as solver:
        steps, began = work(solver), monotonic()
    while True:
        with shared.solver(book=book):
            if (answer := next(steps)) is not None:
                return answer
        if seconds is not None and monotonic() - began > seconds:
            raise OutOfTime(f"the position was not solved in {seconds:g} s")
