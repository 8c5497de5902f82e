"""Ratings that fit both the players' games against the ladder and their games with each other.

The model is Bradley and Terry's. What the ladder showed is each player's prior, which fixes the
scale and keeps a player who won every game from rising without end.
"""

from collections.abc import Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

from connect4.api.matches import Z
from connect4.players.ratings import TENFOLD, expected_share

SLOPE = log(10) / TENFOLD  # of the odds' logarithm, for one rating point
STEP = 100  # points at most, as a full step of Newton's method can overshoot
ROUNDS = 50


class Meeting(NamedTuple):
    player: str
    rival: str
    points: float  # the player's
    games: int


def fit(
    priors: Mapping[str, tuple[int, int]], meetings: Sequence[Meeting]
) -> dict[str, tuple[int, int]]:
    """Return the likeliest rating of each player, with its margin. A margin of 0 stays fixed."""
    rating = {name: float(prior) for name, (prior, _) in priors.items()}
    weight = {name: (Z / margin) ** 2 for name, (_, margin) in priors.items() if margin}
    for _ in range(ROUNDS):
        # The slope of the likelihood's logarithm for each rating, and its curvature for each two.
        slope = {name: weight[name] * (priors[name][0] - rating[name]) for name in weight}
        curve = {a: {b: weight[a] * (a == b) for b in weight} for a in weight}
        for player, rival, points, games in meetings:
            expected = expected_share(rating[player], rating[rival])
            signs = [(name, sign) for name, sign in ((player, 1), (rival, -1)) if name in weight]
            for a, sign in signs:
                slope[a] += sign * SLOPE * (points - games * expected)
                for b, other_sign in signs:
                    curve[a][b] += sign * other_sign * SLOPE**2 * games * expected * (1 - expected)
        covariance = _inverse(curve)
        steps = {a: sum(covariance[a][b] * slope[b] for b in weight) for a in weight}
        longest = max(map(abs, steps.values()), default=0)
        for name, step in steps.items():
            rating[name] += step * STEP / max(longest, STEP)
        if longest < 0.1:
            break
    margins = {name: round(Z * sqrt(covariance[name][name])) for name in weight}
    return {name: (round(rating[name]), margins.get(name, 0)) for name in priors}


def _inverse(matrix: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    """Invert a positive definite matrix in place, by Gauss and Jordan. NumPy may be absent."""
    for pivot, row in matrix.items():
        divisor, row[pivot] = row[pivot], 1
        row.update({name: value / divisor for name, value in row.items()})
        for other in matrix.values():
            if other is not row:
                factor, other[pivot] = other[pivot], 0
                other.update({name: other[name] - factor * value for name, value in row.items()})
    return matrix
