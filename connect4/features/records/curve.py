"""The rating over time, as a line in a box of 100 by 100."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

MOST_POINTS = 200
ROUND_TO = 50


class Curve(NamedTuple):
    points: str  # for an SVG polyline
    top: int  # the ratings at the edges of the box
    bottom: int
    description: str


def draw(ratings: Sequence[float]) -> Curve:
    """There must be at least two."""
    last, count = len(ratings) - 1, min(len(ratings), MOST_POINTS)
    shown = [ratings[round(place * last / (count - 1))] for place in range(count)]
    lowest, highest = min(ratings), max(ratings)
    bottom = floor(lowest / ROUND_TO) * ROUND_TO
    top = max(ceil(highest / ROUND_TO) * ROUND_TO, bottom + ROUND_TO)
    points = (
        f"{100 * place / (count - 1):.1f},{100 * (top - rating) / (top - bottom):.1f}"
        for place, rating in enumerate(shown)
    )
    description = (
        f"Your rating went from {ratings[0]:.0f} to {ratings[-1]:.0f}. "
        f"Its lowest was {lowest:.0f}, and its highest {highest:.0f}."
    )
    return Curve(" ".join(points), top, bottom, description)
