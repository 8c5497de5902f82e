"""Minimax with alpha-beta pruning: the search of Hard and Expert, and of the explainer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from connect4.engine import evaluation
from connect4.engine.evaluation import DEFAULT_WEIGHTS, OPPOSING, OWN, WINDOWS_THROUGH, Weights
from connect4.engine.pausable import Pausable
from connect4.rules import Column, Position
from connect4.rules.bitboard import COLUMN_CELLS

WIN = 100_000
INFINITY = 2 * WIN
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
SLICE = 512  # positions between pauses


@dataclass(frozen=True, slots=True)
class Options:
    prune: bool = True
    order: tuple[Column, ...] = CENTRE_FIRST
    weights: Weights = DEFAULT_WEIGHTS


DEFAULT_OPTIONS = Options()


@dataclass(frozen=True, slots=True)
class ColumnValue:
    column: Column
    value: int
    exact: bool  # if not, pruning left only a bound: the value is at most this


class Visit(NamedTuple):
    """A position that the search has finished with. Children are reported before their parent."""

    position: Position
    ply: int  # moves from the root
    value: int
    alpha: int  # the bounds that the position was entered with
    beta: int


@dataclass(slots=True, eq=False)
class Search:
    """One search from a root. Values are for the side to move there, who maximises them."""

    root: Position
    depth: int
    options: Options = DEFAULT_OPTIONS
    trace: Callable[[Visit], None] | None = None
    visited: int = field(default=1, init=False)  # the root

    def column_values(self) -> Pausable[tuple[ColumnValue, ...]]:
        """The value of each open column, in the order tried."""
        tally = evaluation.tally_of(self.root, self.root.to_move)
        values = []
        alpha = -INFINITY
        for column, child, child_tally in self.moves(self.root, tally, maximising=True):
            value = yield from self.minimax(child, child_tally, 1, alpha, INFINITY)
            values.append(ColumnValue(column, value, exact=value > alpha))
            if self.options.prune:
                # One below the best so far, so that a true tie is told from a mere bound.
                alpha = max(alpha, value - 1)
        return tuple(values)

    def minimax(
        self, position: Position, tally: int, ply: int, alpha: int, beta: int
    ) -> Pausable[int]:
        """The value of `position`, or a bound on it if it lies outside `alpha` to `beta`."""
        self.visited += 1
        if self.visited % SLICE == 0:
            yield
        maximising = ply % 2 == 0

        if position.is_won:  # by whoever just moved; a sooner win is worth more
            value = ply - WIN if maximising else WIN - ply
        elif position.is_full:
            value = 0
        elif ply == self.depth:
            own = position.mover if maximising else position.opponent
            value = evaluation.tally_value(tally, own, self.options.weights)
        else:
            value = yield from self.best_reply(position, tally, ply, alpha, beta)

        if self.trace:
            self.trace(Visit(position, ply, value, alpha, beta))
        return value

    def best_reply(
        self, position: Position, tally: int, ply: int, alpha: int, beta: int
    ) -> Pausable[int]:
        maximising = ply % 2 == 0
        best = -INFINITY if maximising else INFINITY
        for _, child, child_tally in self.moves(position, tally, maximising):
            value = yield from self.minimax(child, child_tally, ply + 1, alpha, beta)
            if maximising:
                best = max(best, value)
                alpha = max(alpha, best)
            else:
                best = min(best, value)
                beta = min(beta, best)
            if alpha >= beta and self.options.prune:
                break  # the other side has a better choice than to come here
        return best

    def moves(
        self, position: Position, tally: int, maximising: bool
    ) -> Iterator[tuple[Column, Position, int]]:
        """Each open column in turn, with the position and the tally that it leads to."""
        playable, disc = position.playable, OWN if maximising else OPPOSING
        for column in self.options.order:
            if cell := playable & COLUMN_CELLS[column]:
                yield column, position.play(column), tally + disc * WINDOWS_THROUGH[cell]


def best_columns(position: Position, values: Sequence[ColumnValue]) -> tuple[Column, ...]:
    """The columns that share the top value. When all lose alike, a block is still preferred."""
    top = max(each.value for each in values)
    best = sorted(each.column for each in values if each.exact and each.value == top)
    urgent = urgent_columns(position)
    return tuple([column for column in best if column in urgent] or best)


def urgent_columns(position: Position) -> tuple[Column, ...]:
    """The columns that win now, or else those that stop the opponent from winning next."""
    colour = position.to_move
    return position.winning_columns(colour) or position.winning_columns(colour.other)
