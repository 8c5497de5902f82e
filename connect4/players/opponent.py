"""A player that the program plays."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from connect4.engine.pausable import Clock, Pausable
from connect4.engine.solver import Solver
from connect4.language import Message
from connect4.rules import Column, Position

TIME_CAP = 2.0  # seconds
THINKING_TIME = TIME_CAP - 0.2  # leaves room for the last slice and for the reply to travel


@dataclass(frozen=True, slots=True)
class Decision:
    column: Column
    depth: int = 0  # the deepest search that was finished, if a search chose the move
    proven: bool = False  # the solver showed that no move is better


Strategy: TypeAlias = Callable[[Position, Random, Solver | None], Iterator[Decision | None]]
"""Yields ever better decisions, and None wherever it can pause."""


@dataclass(frozen=True, slots=True)
class Opponent:
    id: str  # stands in saves, links and `--level`, so it never changes
    label: Message  # its name
    manner: Message  # one line on how it plays
    strategy: Strategy
    needs_solver: bool = False
    search_depth: int = 0  # if it plays by the search that the explainer shows
    is_rung: bool = False  # of the ladder. If not, it is a level

    @property
    def name(self) -> str:
        return self.label()

    @property
    def description(self) -> str:
        return self.manner()

    def decide(
        self, position: Position, rng: Random, clock: Clock, solver: Solver | None = None
    ) -> Pausable[Decision]:
        """The best move that it finds in its thinking time."""
        deadline = clock() + THINKING_TIME
        decisions = self.strategy(position, rng, solver)
        best = next(filter(None, decisions))
        for decision in decisions:
            best = decision or best
            if clock() > deadline:
                break
            yield
        return best
