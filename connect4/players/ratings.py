"""The opponents' ratings, as `tools/fit_ratings.py` fitted them.

The scale is our own. As on Elo's, a lead of 400 makes the odds of winning ten to one.
"""

import pkgutil
from collections.abc import Iterable, Mapping
from functools import cache

from connect4.players.opponent import Opponent
from connect4.players.registry import LADDER, PERFECT

FILE = "data/ratings.tsv"
TENFOLD = 400
FIRST_MOVE = "first move"  # the row that holds what it is worth to start


def of(opponent: Opponent) -> int:
    return _table()[opponent.id]


def as_met(opponent_id: str, person_starts: bool) -> int:
    """How strong an opponent is in effect, given who starts."""
    table = _table()
    return table[opponent_id] + (-1 if person_starts else 1) * table[FIRST_MOVE]


def expected_share(rating: float, rival: float) -> float:
    """Return the share of the points that one rating is expected to take from another."""
    return float(1 / (1 + 10 ** ((rival - rating) / TENFOLD)))


def nearest(rating: float, opponents: Iterable[Opponent]) -> Opponent:
    return min(opponents, key=lambda opponent: abs(of(opponent) - rating))


def step_up(beaten: Opponent, before: int, after: int, doubt: int) -> Opponent | None:
    """Return whom to play next: stronger by about the points gained, up to the new rating.

    It is never far below that rating. `doubt` is how much too high the rating may still be.
    """
    stronger = [each for each in (*LADDER, PERFECT) if of(each) > of(beaten)]
    goal = max(min(of(beaten) + after - before, after), after - doubt)
    return nearest(goal, stronger) if stronger else None


@cache
def _table() -> Mapping[str, int]:
    data = pkgutil.get_data("connect4", FILE) or b""  # in a browser it is in a zip
    rows = (row.split("\t") for row in data.decode().splitlines()[1:])
    return {name: int(rating) for name, rating in rows}
