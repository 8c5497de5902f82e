"""Measurements that are taken inside the browser's worker. Each starts with an empty table."""

import json
from collections.abc import Callable
from functools import partial
from time import perf_counter

from connect4.engine.book import Book
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.features.review.tasks import Findable, ReviewGame
from connect4.players.opponent import Decision, Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import Game, notation
from connect4.worker.main import Load, load_kernel
from connect4.worker.protocol import Reply, Task, Tools, encode
from connect4.worker.tasks import ChooseMove, ScoreColumns

RATING = 1600  # of the person whose game is reviewed. A higher one has more rungs asked
_solvers: dict[str, Solver] = {}


async def prepare(load: Load) -> None:
    kernel, book = await load_kernel(load), await load("book.bin", lambda _: None)
    _solvers["bare"] = Solver(kernel)
    _solvers["with book"] = Solver(kernel, Book(book.to_bytes()))


def call(request: str) -> str:
    name, games = json.loads(request)
    return json.dumps([PROBES[name](notation.from_digits(moves)) for moves in games])


def _solve(game: Game) -> tuple[int, int, float]:
    solver = _solvers["bare"]
    solver.reset()
    start = perf_counter()
    score = run_to_end(solver.score(game.position))
    return score, solver.nodes, perf_counter() - start


def _run(task: Task[object]) -> tuple[float, list[object]]:
    """The seconds that the game's own job takes, and its answers."""
    solver = _solvers["with book"]
    solver.reset()
    start = perf_counter()
    answers: list[object] = list(filter(None, task.run(Tools(perf_counter, solver))))
    return perf_counter() - start, answers


def _move(opponent: Opponent, game: Game) -> tuple[float, int, bool]:
    seconds, [decision] = _run(ChooseMove(game, opponent.id, seed=int(str(game) or 0)))
    assert isinstance(decision, Decision)
    return seconds, decision.depth, decision.proven


def _review(game: Game) -> tuple[float, float]:
    """The seconds until the story can be told, and until every reason and puzzle has come."""
    solver, told = _solvers["with book"], 0.0
    solver.reset()
    start = perf_counter()
    for answer in ReviewGame(game, rating=RATING, makes_puzzles=True).run(
        Tools(perf_counter, solver)
    ):
        if answer:
            encode(Reply(1, answer))
        if isinstance(answer, Findable):
            told = perf_counter() - start
    return told, perf_counter() - start


PROBES: dict[str, Callable[[Game], object]] = {
    "solve": _solve,
    **{opponent.id: partial(_move, opponent) for opponent in OPPONENTS.values()},
    "columns": lambda game: _run(ScoreColumns(game))[0],
    "review": _review,
}
