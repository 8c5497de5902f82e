"""A game's clock: each side has so many minutes for all of its moves."""

from __future__ import annotations

from dataclasses import dataclass, replace
from math import ceil

from connect4.rules import Colour

MINUTES = 1, 3, 10  # the choices that the page offers
MOST_MINUTES = 255
FREE_DISCS = 2  # each side's first move takes no time, so nobody is hurried before they are there


@dataclass(frozen=True, slots=True)
class GameClock:
    minutes: int
    used: tuple[int, int] = (0, 0)  # red's and yellow's, in milliseconds

    def left(self, colour: Colour) -> int:
        """Return that side's remaining time, in milliseconds."""
        return max(0, self.minutes * 60_000 - self.used[colour is Colour.YELLOW])

    def seconds_left(self, colour: Colour) -> int:
        return ceil(self.left(colour) / 1000)

    def spend(self, colour: Colour, milliseconds: int) -> GameClock:
        spent, (red, yellow) = min(max(milliseconds, 0), self.left(colour)), self.used
        used = (red + spent, yellow) if colour is Colour.RED else (red, yellow + spent)
        return replace(self, used=used)

    def merge(self, other: GameClock) -> GameClock:
        """Return the clock with all the time that either has seen used."""
        red, yellow = map(max, self.used, other.used)
        return replace(self, used=(red, yellow))


def clock_face(seconds: int) -> str:
    """Return a time as a clock shows it, such as "2:05"."""
    return f"{seconds // 60}:{seconds % 60:02}"
