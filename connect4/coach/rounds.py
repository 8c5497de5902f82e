"""A round of Train: five puzzles, and how each went."""

from __future__ import annotations

import re
from enum import StrEnum
from typing import NamedTuple

LENGTH = 5
RATINGS = range(10_000)  # that an address may claim


class Went(StrEnum):
    """How a puzzle went. Its value stands for it in an address."""

    CLEAN = "c"
    HINT = "h"
    WRONG = "w"
    SKIPPED = "s"


class Done(NamedTuple):
    moves: str  # of the puzzle
    went: Went


class Round(NamedTuple):
    done: tuple[Done, ...] = ()
    rating: int = 0  # the person's, as it began

    @classmethod
    def read(cls, text: str, rating: int) -> Round:
        """Read what `text` wrote. Anything else gives a round that has not begun."""
        is_readable = re.fullmatch(f"([1-7]{{0,41}}[chws]){{1,{LENGTH}}}", text)
        found = re.findall("([1-7]*)([chws])", text) if is_readable else []
        return cls(tuple(Done(moves, Went(went)) for moves, went in found), rating)

    @property
    def text(self) -> str:
        return "".join(moves + went for moves, went in self.done)

    @property
    def is_over(self) -> bool:
        return len(self.done) == LENGTH

    def after(self, moves: str, went: Went) -> Round:
        return self._replace(done=(*self.done, Done(moves, went)))
