"""Measurements that are taken inside the browser's worker. Each starts with an empty table."""

import json
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

from connect4.engine.book import Book
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.players.levels import Decision, Level
from connect4.rules import Colour, Game, notation
from connect4.worker import jobs
from connect4.worker.main import load_kernel
from connect4.worker.protocol import ChooseMove, JudgeMoves, ScoreColumns, Task

_solvers: dict[str, Solver] = {}


async def prepare(kernel_url: str) -> None:
    kernel = await load_kernel(kernel_url)
    _solvers["bare"] = Solver(kernel)
    _solvers["with book"] = Solver(kernel, Book(Path("book.bin").read_bytes()))


def call(request: str) -> str:
    name, games = json.loads(request)
    return json.dumps([PROBES[name](notation.from_digits(moves)) for moves in games])


def _solve(game: Game) -> tuple[int, int, float]:
    solver = _solvers["bare"]
    solver.reset()
    start = perf_counter()
    score = run_to_end(solver.score(game.position))
    return score, solver.nodes, perf_counter() - start


def _run(task: Task) -> tuple[float, list[object]]:
    """The seconds that the game's own job takes, and its answers."""
    solver = _solvers["with book"]
    solver.reset()
    start = perf_counter()
    answers: list[object] = list(filter(None, jobs.start(task, perf_counter, solver)))
    return perf_counter() - start, answers


def _move(game: Game, level: Level) -> tuple[float, int, bool]:
    seconds, [decision] = _run(ChooseMove(game, level, seed=0))
    assert isinstance(decision, Decision)
    return seconds, decision.depth, decision.proven


PROBES: dict[str, Callable[[Game], object]] = {
    "solve": _solve,
    "expert": lambda game: _move(game, Level.EXPERT),
    "perfect": lambda game: _move(game, Level.PERFECT),
    "columns": lambda game: _run(ScoreColumns(game))[0],
    "review": lambda game: _run(JudgeMoves(game, puzzles_for=tuple(Colour)))[0],
}
