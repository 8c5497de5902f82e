"""What a puzzle is, and the collection that `tools/make_puzzles.py` made."""

import pkgutil
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from connect4.coach.themes import Theme
from connect4.engine.scores import Result
from connect4.rules import Column, Game, notation

FILE = "data/puzzles.tsv"
LONGEST_WIN = 8  # in the winner's moves


class Goal(StrEnum):
    WIN = auto()  # as fast as can be, all the way to four in a row
    WAIT = auto()  # one quiet move, after which a rule for waiting wins
    SAVE = auto()  # the one move that does not lose
    BEST = auto()  # any best move
    KEEP_WIN = auto()  # any move that does, however slowly
    KEEP_DRAW = auto()
    HOLD_OUT = auto()  # any move that loses almost as late as can be


KEEPING = {Result.WIN: Goal.KEEP_WIN, Result.DRAW: Goal.KEEP_DRAW, Result.LOSS: Goal.HOLD_OUT}


class Difficulty(StrEnum):
    GENTLE = auto()
    TRICKY = auto()
    TOUGH = auto()
    FIENDISH = auto()


HARDEST = {Difficulty.GENTLE: 850, Difficulty.TRICKY: 1200, Difficulty.TOUGH: 1620}
# Monday's puzzle is rated above the first of these and up to the second, and so on to Sunday's.
# Each day lies within one grade.
WEEK = (600, 710, 850, 1060, 1200, 1410, 1620, 2000)
WEEKLY_STRIDE = 3001  # a prime above the number of puzzles for any day, so all come round


@dataclass(frozen=True, slots=True)
class Puzzle:
    game: Game
    line: tuple[Column, ...]  # the solver's moves, with the defence between them
    goal: Goal = Goal.WIN

    @classmethod
    def from_digits(cls, moves: str, line: str, goal: Goal) -> "Puzzle":
        whole = notation.from_digits(moves + line)
        return cls(whole.upto(len(moves)), whole.moves[len(moves) :], goal)

    @property
    def length(self) -> int:
        """The N of "win in N"."""
        return (len(self.line) + 1) // 2


class Entry(NamedTuple):
    """A line of the collection. It stays text until it is played, as replaying all is slow."""

    moves: str
    line: str
    goal: Goal
    theme: Theme
    rating: int  # an estimate, from the shape of its solution

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_digits(self.moves, self.line, self.goal)

    @property
    def grade(self) -> Difficulty:
        return _grade(self.rating)


@cache
def collection() -> Mapping[str, Entry]:
    """Return all the puzzles, keyed by their moves, from the easiest to the hardest."""
    data = pkgutil.get_data("connect4", FILE) or b""  # in a browser it is in a zip
    rows = (row.split("\t") for row in data.decode().splitlines()[1:])
    goals, themes = {g.value: g for g in Goal}, {t.value: t for t in Theme}  # faster than calls
    return {
        moves: Entry(moves, line, goals[goal], themes[theme], int(rating))
        for moves, line, goal, theme, rating in rows
    }


def daily(day: date) -> Entry:
    """Return the day's puzzle. They get harder from Monday to Sunday."""
    easiest, hardest = WEEK[day.weekday() : day.weekday() + 2]
    entries = [entry for entry in collection().values() if easiest < entry.rating <= hardest]
    return entries[day.toordinal() // 7 * WEEKLY_STRIDE % len(entries)]


def daily_grade(day: date) -> Difficulty:
    """Return how hard the day's puzzle is, without reading the collection, which is slow."""
    return _grade(WEEK[day.weekday() + 1])


def _grade(rating: int) -> Difficulty:
    return next((grade for grade, most in HARDEST.items() if rating <= most), Difficulty.FIENDISH)
