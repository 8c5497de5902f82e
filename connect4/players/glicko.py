"""The person's rating, by Mark Glickman's Glicko system.

Each game is a rating period of its own, and the opponents' ratings are taken as exact. Time away
widens the deviation, as it does in Glicko.
"""

from collections.abc import Iterable
from itertools import repeat
from math import exp, log, sqrt
from typing import NamedTuple

from connect4.players.ratings import TENFOLD

FIRST_RATING = 1000
FIRST_DEVIATION = 350  # Glickman's own. With more, one upset would overshoot the opponent by far
DRIFT = 20  # how far a person's strength may change from one game to the next
DAILY_DRIFT = 8  # the same for each day away: a settled rating is back at 350 in five years
LOWEST = 100
SETTLED_AFTER = 5  # games. Until then a change says more of the first guess than of the person

_Q = log(10) / TENFOLD


class Rating(NamedTuple):
    curve: list[float]  # before the first game, and after each
    deviation: float  # the standard error of the last

    @property
    def value(self) -> int:
        return round(self.curve[-1])

    @property
    def games(self) -> int:
        return len(self.curve) - 1

    def after(self, days_away: int) -> "Rating":
        """Return the same rating, with the deviation that it has after so many days."""
        variance = self.deviation**2 + DAILY_DRIFT**2 * max(days_away, 0)
        return Rating(self.curve, min(sqrt(variance), FIRST_DEVIATION))


def rate(
    games: Iterable[tuple[float, float]],
    first_deviation: float = FIRST_DEVIATION,
    days_away: Iterable[int] = repeat(0),
) -> Rating:
    """Rate games, each given as the opponent's rating and the person's share: 1, 0.5 or 0.

    `days_away` has the days that passed before each game.
    """
    rating, variance = float(FIRST_RATING), float(first_deviation**2)
    curve, widest, drift, daily = [rating], variance, DRIFT**2, DAILY_DRIFT**2
    # This runs over thousands of games, so `min` and `max` are spelt out.
    for (opponent, share), days in zip(games, days_away, strict=False):
        variance += drift + daily * days
        variance = variance if variance < widest else widest
        expected = 1 / (1 + exp(_Q * (opponent - rating)))
        variance = 1 / (1 / variance + _Q * _Q * expected * (1 - expected))
        rating += _Q * variance * (share - expected)
        rating = rating if rating > LOWEST else LOWEST
        curve.append(rating)
    return Rating(curve, sqrt(variance))
