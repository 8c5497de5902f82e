"""A figure over time, as a line in a box of 100 by 100."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from connect4.language import Message

MOST_POINTS = 200


class Curve(NamedTuple):
    points: str  # for an SVG polyline
    top: int  # the values at the edges of the box
    bottom: int
    description: str


def draw(values: Sequence[float], spoken: Message, round_to: int) -> Curve:
    """Return the line through two or more values. `spoken` is given its ends and its extremes."""
    last, count = len(values) - 1, min(len(values), MOST_POINTS)
    shown = [values[round(place * last / (count - 1))] for place in range(count)]
    lowest, highest = min(values), max(values)
    top = ceil(highest / round_to) * round_to
    bottom = min(floor(lowest / round_to) * round_to, top - round_to)
    points = (
        f"{100 * place / (count - 1):.1f},{100 * (top - value) / (top - bottom):.1f}"
        for place, value in enumerate(shown)
    )
    figures = {"first": values[0], "last": values[-1], "lowest": lowest, "highest": highest}
    description = spoken(**{name: round(value) for name, value in figures.items()})
    return Curve(" ".join(points), top, bottom, description)
