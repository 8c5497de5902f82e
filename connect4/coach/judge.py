"""What the exact solver can say about a game: each move's worth, and best play."""

from collections.abc import Iterator
from dataclasses import dataclass

from connect4.engine.pausable import Pausable
from connect4.engine.search import CENTRE_FIRST, urgent_columns
from connect4.engine.solver import Solver
from connect4.rules import Column, Game, Position


@dataclass(frozen=True, slots=True)
class Judgement:
    """One move beside the best there was. Scores are exact, from its player's view."""

    index: int  # how many discs were on the board before it
    played: int
    best: int
    better: tuple[Column, ...] = ()  # the best columns, if the move was not one of them


def judge(solver: Solver, position: Position, column: Column) -> Pausable[Judgement]:
    played = yield from solver.column_score(position, column)
    if not (yield from solver.at_least(position, played + 1)):
        return Judgement(position.discs, played, played)
    best = yield from solver.score(position)
    better = yield from solver.best_columns(position)
    return Judgement(position.discs, played, best, tuple(sorted(better, key=CENTRE_FIRST.index)))


def judge_game(solver: Solver, game: Game, start: int = 0) -> Iterator[Judgement | None]:
    """Judge from the last move back: what the table learns late in a game speeds up the rest."""
    for index in reversed(range(start, len(game.moves))):
        yield (yield from judge(solver, game.upto(index).position, game.moves[index]))


def best_columns(solver: Solver, position: Position) -> Pausable[list[Column]]:
    """Return the wins in one, else the blocks (even in a lost game), else the best columns."""
    if urgent := urgent_columns(position):
        return list(urgent)
    return sorted((yield from solver.best_columns(position)), key=CENTRE_FIRST.index)


def best_line(solver: Solver, position: Position) -> Pausable[tuple[Column, ...]]:
    """Best play by both sides, to the end of the game."""
    line = []
    while not (position.is_won or position.is_full):
        line.append((yield from best_columns(solver, position))[0])
        position = position.play(line[-1])
    return tuple(line)
