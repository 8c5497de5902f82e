"""What only the review asks of the engine."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.coach import judge
from connect4.rules import Column, Game
from connect4.worker.protocol import SolverTask, Tools


@dataclass(frozen=True, slots=True)
class Line:
    columns: tuple[Column, ...]


@dataclass(frozen=True, slots=True)
class FindLine(SolverTask[Line]):
    """Best play by both sides, to the end of the game."""

    game: Game

    def run(self, tools: Tools) -> Iterator[Line | None]:
        yield Line((yield from judge.best_line(tools.solver, self.game.position)))
