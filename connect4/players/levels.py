"""The strategies of the five levels."""

from collections.abc import Iterator
from random import Random

from connect4.engine.search import Search, best_columns, urgent_columns
from connect4.engine.solver import Solver
from connect4.players.opponent import Decision, Strategy
from connect4.rules import Position

CENTRE_WEIGHTS = (1, 2, 4, 8, 4, 2, 1)


def any_column(position: Position, rng: Random, _: Solver | None) -> Iterator[Decision]:
    yield Decision(rng.choice(position.open_columns))


def win_or_block(position: Position, rng: Random, _: Solver | None) -> Iterator[Decision]:
    """Take a win, or else block one, or else pick at random, favouring the centre."""
    columns = urgent_columns(position) or position.open_columns
    [column] = rng.choices(columns, [CENTRE_WEIGHTS[column] for column in columns])
    yield Decision(column)


def search_to(deepest: int) -> Strategy:
    def search(position: Position, rng: Random, _: Solver | None) -> Iterator[Decision | None]:
        # Only even depths are used: they end on the other side's reply, and so can see a loss.
        for depth in range(2, deepest + 1, 2):
            values = yield from Search(position, depth).column_values()
            yield Decision(rng.choice(best_columns(position, values)), depth)

    return search


def perfect_play(position: Position, rng: Random, solver: Solver | None) -> Iterator[Decision]:
    if solver is None:
        raise TypeError("perfect play needs a solver")
    for choice in solver.choices(position, rng):
        yield Decision(choice.column, proven=choice.proven)
