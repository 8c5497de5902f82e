"""The collection of puzzles: how they are graded, and which one comes next."""

import pkgutil
from collections.abc import Container, Sequence
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from connect4.coach.judge import Puzzle
from connect4.engine.pausable import run_to_end
from connect4.engine.search import Search, best_columns
from connect4.rules import Column, Position, notation

COLLECTION = Path(__file__).parent.parent / "data" / "puzzles.tsv"


class Grade(StrEnum):
    GENTLE = "gentle"
    TRICKY = "tricky"
    TOUGH = "tough"
    FIENDISH = "fiendish"


HARDEST = {Grade.GENTLE: 5, Grade.TRICKY: 10, Grade.TOUGH: 16}  # in points of difficulty
DAILY_STRIDE = 3001  # a prime above the number of puzzles: it visits them all, and mixes the grades


class Entry(NamedTuple):
    """A line of the collection. It stays text until it is played, as replaying all is slow."""

    moves: str
    line: str
    grade: Grade

    @property
    def puzzle(self) -> Puzzle:
        whole = notation.from_digits(self.moves + self.line)
        return Puzzle(whole.upto(len(self.moves)), whole.moves[len(self.moves) :])


@cache
def collection() -> tuple[Entry, ...]:
    data = pkgutil.get_data("connect4", "data/puzzles.tsv") or b""  # in a browser it is in a zip
    rows = (row.split("\t") for row in data.decode().splitlines()[1:])
    return tuple(Entry(moves, line, Grade(grade)) for moves, line, grade in rows)


def daily(day: int) -> Entry:
    """The puzzle for a date, given as its ordinal. All come round before any repeats."""
    entries = [entry for entry in collection() if entry.grade is not Grade.FIENDISH]
    return entries[day * DAILY_STRIDE % len(entries)]


def next_unsolved(puzzles: Sequence[str], solved: Container[str], after: str = "") -> str | None:
    """The first unsolved puzzle that follows `after`, going round. Failing that, just the next."""
    start = puzzles.index(after) + 1 if after in puzzles else 0
    others = [moves for moves in (*puzzles[start:], *puzzles[:start]) if moves != after]
    return next((moves for moves in others if moves not in solved), next(iter(others), None))


def grade(puzzle: Puzzle) -> Grade:
    points = difficulty(puzzle)
    return next((grade for grade, most in HARDEST.items() if points <= most), Grade.FIENDISH)


def difficulty(puzzle: Puzzle) -> int:
    """How hard the win is to see. A long run of forced moves is easier than two quiet ones."""
    points, position = 0, puzzle.game.position
    for move, defence in zip(puzzle.line[::2], puzzle.line[1::2], strict=False):
        points += _points(position, move)
        position = position.play(move).play(defence)
    return points


def _points(position: Position, move: Column) -> int:
    colour = position.to_move
    if position.winning_columns(colour.other):
        return 0  # a block that must be made anyway
    forcing = [c for c in position.open_columns if position.play(c).winning_columns(colour)]
    looks_best = move in best_columns(position, run_to_end(Search(position, 2).column_values()))
    has_decoy = any(column != move for column in forcing)
    return (1 if move in forcing else 3) + (not looks_best) + has_decoy
