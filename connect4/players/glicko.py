"""The person's rating, by Mark Glickman's Glicko system.

Each game is a rating period of its own, and the opponents' ratings are taken as exact.
"""

from collections.abc import Iterable
from math import exp, log, sqrt
from typing import NamedTuple

from connect4.players.ratings import TENFOLD

FIRST_RATING = 1000
FIRST_DEVIATION = 350  # Glickman's own. With more, one upset would overshoot the opponent by far
DRIFT = 20  # how far a person's strength may change from one game to the next
LOWEST = 100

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


def rate(games: Iterable[tuple[float, float]], first_deviation: float = FIRST_DEVIATION) -> Rating:
    """Each game is the opponent's rating and the person's share of it: 1, 0.5 or 0."""
    rating, variance = float(FIRST_RATING), float(first_deviation**2)
    curve, widest, drift = [rating], variance, DRIFT**2
    for opponent, share in games:  # it runs over thousands, so `min` and `max` are spelt out
        variance = variance + drift if variance + drift < widest else widest
        expected = 1 / (1 + exp(_Q * (opponent - rating)))
        variance = 1 / (1 / variance + _Q * _Q * expected * (1 - expected))
        rating += _Q * variance * (share - expected)
        rating = rating if rating > LOWEST else LOWEST
        curve.append(rating)
    return Rating(curve, sqrt(variance))
