"""Exact scores and perfect moves, from the opening book and the kernel. `scores` defines a score.

The kernel answers one kind of question, "is the score at least this?", and everything here is
made of such questions. Each answer is left in the kernel's table, and nothing else is kept, so
any generator here may be dropped at any pause, and several may be interleaved.
"""

import random
from collections.abc import Iterator
from typing import NamedTuple, Protocol

from connect4.engine.kernel.questions import next_target
from connect4.engine.pausable import Pausable
from connect4.engine.search import urgent_columns
from connect4.rules import CELLS, WIDTH, Column, Position

SLICE_NODES = 25_000  # a few milliseconds, so that a slow phone too can cancel at once
CALL_NODES = 500  # what a question costs in Python, so that a long run of easy ones also pauses
UNFINISHED = 99  # the kernel's answer on reaching its node limit


class Kernel(Protocol):
    """`connect4.engine.kernel.search`, interpreted or translated."""

    def bound(self, mover: int, occupied: int, target: int, node_limit: int, /) -> int: ...

    def node_count(self) -> int: ...

    def reset(self) -> object: ...


class Scores(Protocol):
    """`connect4.engine.book.Book`, or what stands for several books."""

    def score(self, position: Position) -> int | None: ...


class Choice(NamedTuple):
    column: Column
    proven: bool  # whether no other column is better; if not, it is the best found so far


class Solver:
    """Answers questions about unfinished positions. A finished one raises `ValueError`."""

    def __init__(
        self, kernel: Kernel, book: Scores | None = None, *, slice_nodes: int = SLICE_NODES
    ) -> None:
        self._kernel = kernel
        self._book = book
        self._slice_nodes = slice_nodes
        self._start_slice()

    @property
    def nodes(self) -> int:
        """How many positions the kernel has searched since the last reset."""
        return self._kernel.node_count()

    def reset(self) -> None:
        """Empty the table and zero the count. Only a measurement needs this."""
        self._kernel.reset()
        self._start_slice()

    def without_book(self) -> "Solver":
        """Return a solver that has no book, and shares this one's table."""
        return Solver(self._kernel)

    def score(self, position: Position) -> Pausable[int]:
        _require_unfinished(position)
        lower, upper = _score_range(position)
        while lower < upper:
            target = next_target(lower, upper)
            bound = yield from self._bound(position, target)
            if bound >= target:
                lower = bound
            else:
                upper = bound
        return lower

    def at_least(self, position: Position, score: int) -> Pausable[bool]:
        """Whether the position scores `score` or more: much less work than finding its score."""
        _require_unfinished(position)
        return (yield from self._bound(position, score)) >= score

    def column_score(self, position: Position, column: Column) -> Pausable[int]:
        """The score of playing in an open column, for the player who does."""
        _require_unfinished(position)
        if column not in position.open_columns:
            raise ValueError(f"column {column + 1} is not open")
        after = position.play(column)
        if after.is_won or after.is_full:
            return _final_score(after)
        return -(yield from self.score(after))

    def column_at_least(self, position: Position, column: Column, score: int) -> Pausable[bool]:
        """Whether playing in an open column scores `score` or more, for the player who does."""
        return (yield from self._column_bound(position, column, score)) >= score

    def column_scores(self, position: Position) -> Iterator[tuple[Column, int] | None]:
        """Each open column with its score, as it is found. None is a pause."""
        _require_unfinished(position)
        for column in _centre_first(position.open_columns):
            score = yield from self.column_score(position, column)
            yield column, score

    def best_columns(self, position: Position) -> Pausable[tuple[Column, ...]]:
        """Every column that keeps the position's score, from left to right."""
        score = yield from self.score(position)
        best = []
        for column in position.open_columns:
            if (yield from self.column_at_least(position, column, score)):
                best.append(column)
        return tuple(best)

    def choices(self, position: Position, rng: random.Random) -> Iterator[Choice]:
        """The best move known: at once, after every slice, and last of all the proven best.

        Of equally good moves, the last choice is the first in an order drawn from `rng`, so it
        does not depend on what the table holds.
        """
        _require_unfinished(position)
        drawn = list(_sensible_columns(position))
        rng.shuffle(drawn)
        contenders = _centre_first(tuple(drawn))
        if len(contenders) > 1:
            yield Choice(contenders[0], proven=False)
            for _ in self._eliminate(position, contenders, drawn):
                yield Choice(contenders[0], proven=False)
        yield Choice(contenders[0], proven=True)

    def _eliminate(
        self, position: Position, contenders: list[Column], drawn: list[Column]
    ) -> Pausable[None]:
        """Reduce `contenders` to the best, keeping the best so far at the front."""
        lower, upper = _score_range(position)
        while lower < upper and len(contenders) > 1:
            target = next_target(lower, upper)
            for place, column in enumerate(contenders):
                bound = yield from self._column_bound(position, column, target)
                if bound >= target:
                    lower = bound
                    del contenders[:place]
                    break
            else:
                upper = target - 1
        for column in drawn[: drawn.index(contenders[0])]:
            if (
                column in contenders
                and (yield from self._column_bound(position, column, lower)) >= lower
            ):
                contenders[:] = [column]
                return

    def _column_bound(self, position: Position, column: Column, target: int) -> Pausable[int]:
        after = position.play(column)
        if after.is_won or after.is_full:
            return _final_score(after)
        return -(yield from self._bound(after, 1 - target))

    def _bound(self, position: Position, target: int) -> Pausable[int]:
        """Return a bound on the score that lies on the same side of `target` as the score does."""
        self._node_limit -= CALL_NODES
        if self._book and (score := self._book.score(position)) is not None:
            return score
        while (bound := self._kernel.bound(*position, target, self._node_limit)) == UNFINISHED:
            yield
            self._start_slice()
        return bound

    def _start_slice(self) -> None:
        self._node_limit = self.nodes + self._slice_nodes


def _require_unfinished(position: Position) -> None:
    if position.is_won or position.is_full:
        raise ValueError("the game is over")


def _score_range(position: Position) -> tuple[int, int]:
    """From losing to the opponent's next disc, to winning with this one."""
    free = CELLS - position.discs
    return -(free // 2), (free + 1) // 2


def _final_score(position: Position) -> int:
    """The score of a finished game, for the player who moved last."""
    return (CELLS + 2 - position.discs) // 2 if position.is_won else 0


def _sensible_columns(position: Position) -> tuple[Column, ...]:
    """The wins in one; else the blocks; else the moves that allow no win in one; else any."""
    opponent = position.to_move.other
    columns = position.open_columns
    return (
        urgent_columns(position)
        or tuple(each for each in columns if not position.play(each).winning_columns(opponent))
        or columns
    )


def _centre_first(columns: tuple[Column, ...]) -> list[Column]:
    return sorted(columns, key=lambda column: abs(column - WIDTH // 2))
