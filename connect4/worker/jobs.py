"""The work behind each task of the protocol."""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from connect4.coach import judge as coach
from connect4.engine import tree
from connect4.engine.search import SLICE, Search, best_columns
from connect4.engine.solver import Solver
from connect4.players.levels import Clock, Level, decide
from connect4.rules import Colour
from connect4.worker.protocol import (
    Answer,
    ChooseMove,
    ColumnScore,
    FindLine,
    JudgeMoves,
    Line,
    RunSearch,
    ScoreColumns,
    Searched,
    Task,
    Unfold,
    Visited,
)

Job: TypeAlias = Iterator[Answer | None]
"""Answers as they come, with None for a pause."""

REPORT_EVERY = 4 * SLICE  # positions


def needs_solver(task: Task) -> bool:
    if isinstance(task, ChooseMove):
        return task.level is Level.PERFECT
    return isinstance(task, ScoreColumns | JudgeMoves | FindLine)


def start(task: Task, clock: Clock, solver: Solver | None) -> Job:
    match task:
        case ChooseMove(game, level, seed):
            yield (yield from decide(level, game.position, Random(seed), clock, solver))
        case ScoreColumns(game) if solver:
            for scored in solver.column_scores(game.position):
                yield ColumnScore(*scored) if scored else None
        case JudgeMoves() if solver:
            yield from _judge_moves(task, solver)
        case FindLine(game) if solver:
            yield Line((yield from coach.best_line(solver, game.position)))
        case RunSearch():
            yield from _run_search(task)
        case Unfold(RunSearch(game, depth, options), path, alpha, beta):
            yield (yield from tree.unfold(game.position, depth, options, path, alpha, beta))
        case _:
            raise TypeError(f"{type(task).__name__} needs a solver")


def _run_search(task: RunSearch) -> Job:
    position = task.game.position
    recorder = tree.Recorder() if task.traced else None
    search = Search(position, task.depth, task.options, recorder)
    steps = search.column_values()
    try:
        while True:
            next(steps)
            yield None if search.visited % REPORT_EVERY else Visited(search.visited)
    except StopIteration as stop:
        values = stop.value
    value = max(each.value for each in values)
    root = recorder.root(position, values) if recorder else None
    yield Searched(value, best_columns(position, values), search.visited, root)


def _judge_moves(task: JudgeMoves, solver: Solver) -> Job:
    judgements = yield from coach.judge_game(solver, task.game, task.start)
    for move in judgements:
        if move.best > 0 >= move.played and Colour.of_move(move.index) in task.puzzles_for:
            yield (yield from coach.find_puzzle(solver, task.game.upto(move.index)))
