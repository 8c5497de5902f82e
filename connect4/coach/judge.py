"""What the exact solver can say about a game: each move's worth, best lines, and puzzles."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from connect4.engine import scores
from connect4.engine.pausable import Pausable
from connect4.engine.search import CENTRE_FIRST, urgent_columns
from connect4.rules import Column, Game, Position

if TYPE_CHECKING:
    from connect4.engine.solver import Solver

PUZZLE_LENGTHS = range(2, 9)


@dataclass(frozen=True, slots=True)
class Judgement:
    """One move beside the best there was. Scores are exact, from its player's view."""

    index: int  # how many discs were on the board before it
    played: int
    best: int
    better: tuple[Column, ...] = ()  # the best columns, if the move was not one of them


@dataclass(frozen=True, slots=True)
class Puzzle:
    game: Game
    line: tuple[Column, ...]  # the winner's moves, with the defence between them

    @property
    def length(self) -> int:
        """The N of "win in N"."""
        return (len(self.line) + 1) // 2


def judge(solver: Solver, position: Position, column: Column) -> Pausable[Judgement]:
    played = yield from solver.column_score(position, column)
    if not (yield from solver.at_least(position, played + 1)):
        return Judgement(position.discs, played, played)
    best = yield from solver.score(position)
    better = yield from solver.best_columns(position)
    return Judgement(position.discs, played, best, tuple(sorted(better, key=CENTRE_FIRST.index)))


def judge_game(
    solver: Solver, game: Game, start: int = 0
) -> Generator[Judgement | None, None, list[Judgement]]:
    """Judge from the last move back: what the table learns late in a game speeds up the rest."""
    judgements = []
    for index in reversed(range(start, len(game.moves))):
        judgement = yield from judge(solver, game.upto(index).position, game.moves[index])
        judgements.append(judgement)
        yield judgement
    return judgements


def best_line(solver: Solver, position: Position) -> Pausable[tuple[Column, ...]]:
    """Best play by both sides, to the end of the game."""
    line = []
    while not (position.is_won or position.is_full):
        columns = yield from _natural_best_columns(solver, position)
        line.append(columns[0])
        position = position.play(columns[0])
    return tuple(line)


def find_puzzle(solver: Solver, game: Game) -> Pausable[Puzzle | None]:
    """The puzzle in a position: a win in 2 to 8 with only one way forward at each turn."""
    position = game.position
    if not (yield from solver.at_least(position, scores.win_in(PUZZLE_LENGTHS[-1], position))):
        return None
    if position.winning_columns(position.to_move):
        return None
    line = yield from _only_line(solver, position)
    return Puzzle(game, line) if line else None


def _only_line(solver: Solver, position: Position) -> Pausable[tuple[Column, ...] | None]:
    if wins := position.winning_columns(position.to_move):
        return wins[:1]
    move, *as_fast = yield from solver.best_columns(position)
    if as_fast:
        return None
    after = position.play(move)
    for defence in (yield from _natural_best_columns(solver, after)):
        if rest := (yield from _only_line(solver, after.play(defence))):
            return (move, defence, *rest)
    return None


def _natural_best_columns(solver: Solver, position: Position) -> Pausable[list[Column]]:
    """The best columns. If some of them block, only those: a lost side still defends."""
    best = sorted((yield from solver.best_columns(position)), key=CENTRE_FIRST.index)
    urgent = urgent_columns(position)
    return [column for column in best if column in urgent] or best
