"""The engine's tasks that several features share. Any other is in its feature's `tasks.py`."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from connect4.players.opponent import Decision
from connect4.players.registry import OPPONENTS
from connect4.rules import Column, Game
from connect4.worker.protocol import SolverTask, Task, Tools


@dataclass(frozen=True, slots=True)
class ChooseMove(Task[Decision]):
    game: Game
    opponent_id: str
    seed: int

    @property
    def needs_solver(self) -> bool:
        return OPPONENTS[self.opponent_id].needs_solver

    def run(self, tools: Tools) -> Iterator[Decision | None]:
        opponent, rng = OPPONENTS[self.opponent_id], Random(self.seed)
        position = self.game.position
        yield (yield from opponent.decide(position, rng, tools.clock, tools.loaded_solver))


@dataclass(frozen=True, slots=True)
class ColumnScore:
    column: Column
    score: int


@dataclass(frozen=True, slots=True)
class ScoreColumns(SolverTask[ColumnScore]):
    """The exact score of each open column, the centre first."""

    game: Game

    def run(self, tools: Tools) -> Iterator[ColumnScore | None]:
        for scored in tools.solver.column_scores(self.game.position):
            yield ColumnScore(*scored) if scored else None
