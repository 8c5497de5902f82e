"""The strategy of the ladder's opponents, who err as people do.

They never throw in a random move. They play the move that they like best, unless they see that
another wins or that it loses, and how far they see varies from move to move.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from connect4.engine.pausable import Pausable
from connect4.engine.search import urgent_columns
from connect4.engine.solver import Solver
from connect4.players.opponent import Decision
from connect4.players.sight import ExactSight, NearSight, Sight
from connect4.players.taste import Taste
from connect4.rules import CELLS, Column, Position

SPREAD = 0.5  # the standard deviation of the logarithm of a move's reach
MOST_WITHOUT_SOLVER = 4.0  # moves; a longer search in Python would be slow on a phone
SOLVER_FROM = 3.5  # the horizon from which an opponent needs the solver


@dataclass(frozen=True, slots=True)
class Style:
    horizon: float  # how far it typically sees, in the winner's moves
    noise: float  # how much its liking for a move wavers, in the points of its taste
    taste: Taste
    lapses: float = 0  # how often it overlooks diagonals, and likewise gaps. Only without a solver

    @property
    def needs_solver(self) -> bool:
        return self.horizon >= SOLVER_FROM

    def __call__(
        self, position: Position, rng: Random, solver: Solver | None
    ) -> Iterator[Decision | None]:
        liked = sorted(
            position.open_columns,
            key=lambda column: -rng.gauss(self.taste.appeal(position, column), self.noise),
        )
        reach = min(self.horizon * rng.lognormvariate(0, SPREAD), CELLS / 2)
        if not self.needs_solver:
            sight = NearSight(rng.random() >= self.lapses, rng.random() >= self.lapses)
            reach = min(reach, MOST_WITHOUT_SOLVER)
            yield Decision((yield from choose(sight, position, liked, reach)))
            return
        if solver is None:
            raise TypeError("this opponent needs a solver")
        # A short look comes first, so that there is a move if a slow device runs out of time.
        for distance in min(reach, SOLVER_FROM), reach:
            yield Decision((yield from choose(ExactSight(solver), position, liked, distance)))


def choose(
    sight: Sight, position: Position, liked: Sequence[Column], reach: float
) -> Pausable[Column]:
    """Return the soonest win in reach, else a move with no loss in reach, else the latest loss.

    Of equal moves it takes the first in `liked`.
    """
    distances = [*range(1, int(reach) + 1), reach]
    for place, column in enumerate(liked):
        if (yield from sight.wins(position, column, reach)):
            for moves in distances:
                for sooner in liked[place:]:
                    if (yield from sight.wins(position, sooner, moves)):
                        return sooner
    for moves in reversed(distances):
        for column in liked:
            if not (yield from sight.loses(position, column, moves)):
                return column
    return next((column for column in liked if column in urgent_columns(position)), liked[0])
