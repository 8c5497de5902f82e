"""How each level chooses its move."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, TypeAlias

from connect4.engine.pausable import Pausable
from connect4.engine.search import Search, best_columns, urgent_columns
from connect4.rules import Column, Position

if TYPE_CHECKING:
    from connect4.engine.solver import Solver

Clock: TypeAlias = Callable[[], float]  # seconds

TIME_CAP = 2.0
THINKING_TIME = TIME_CAP - 0.2  # leaves room for the last slice and for the reply to travel
MEDIUM_WEIGHTS = (1, 2, 4, 8, 4, 2, 1)


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"
    PERFECT = "perfect"


DEPTHS = {Level.HARD: 4, Level.EXPERT: 6}


@dataclass(frozen=True, slots=True)
class Decision:
    column: Column
    depth: int = 0  # the deepest search that Hard or Expert finished
    proven: bool = False  # Perfect showed that no move is better


def decide(
    level: Level, position: Position, rng: Random, clock: Clock, solver: Solver | None = None
) -> Pausable[Decision]:
    """The best that `level` finds in its thinking time. Only Perfect needs the solver."""
    deadline = clock() + THINKING_TIME
    decisions = _decisions(level, position, rng, solver)
    best = next(filter(None, decisions))
    for decision in decisions:
        best = decision or best
        if clock() > deadline:
            break
        yield
    return best


def _decisions(
    level: Level, position: Position, rng: Random, solver: Solver | None
) -> Iterator[Decision | None]:
    """Ever better decisions, with None for a pause."""
    match level:
        case Level.EASY:
            yield Decision(rng.choice(position.open_columns))
        case Level.MEDIUM:
            columns = urgent_columns(position) or position.open_columns
            [column] = rng.choices(columns, [MEDIUM_WEIGHTS[column] for column in columns])
            yield Decision(column)
        case Level.HARD | Level.EXPERT:
            # Only finished depths count. Even ones end on the opponent's reply, and so see a loss.
            for depth in range(2, DEPTHS[level] + 1, 2):
                values = yield from Search(position, depth).column_values()
                yield Decision(rng.choice(best_columns(position, values)), depth)
        case Level.PERFECT:
            if solver is None:
                raise TypeError("Perfect needs a solver")
            for choice in solver.choices(position, rng):
                yield Decision(choice.column, proven=choice.proven)
