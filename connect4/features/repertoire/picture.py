"""Every line as a dot: in its ring, and in the sector of the first move at which lines part."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from math import ceil, cos, sin, tau
from typing import NamedTuple

from connect4.coach.repertoire import Line, Repertoire
from connect4.rules import WIDTH, Column

# The inner and outer radius of each ring, in a picture that reaches 200 from its middle.
BANDS = {1: (0, 46), 2: (52, 98), 3: (104, 172)}
ONE_BAND = 30, 172
LABEL_RADIUS = 186
GAP = 0.035  # of a turn, between two sectors
LARGEST = 22  # a dot's radius


class Dot(NamedTuple):
    line: Line
    x: float
    y: float
    radius: float

    @property
    def path(self) -> str:
        r = round(self.radius, 1)
        return f"M{self.x - r:.1f} {self.y:.1f}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0"


class Sector(NamedTuple):
    columns: frozenset[Column]  # of the move that leads into it. A lone line has none
    lines: list[Line]
    middle: float  # in turns, clockwise from the top

    @property
    def label_at(self) -> tuple[float, float]:
        return _point(self.middle, LABEL_RADIUS)


def sectors(lines: Repertoire) -> list[Sector]:
    by_disc = zip(*(line.moves for line in lines.lines), strict=False)
    fork = sum(1 for _ in takewhile(lambda digits: len(set(digits)) == 1, by_disc))
    groups = defaultdict(list)
    for line in lines.lines:
        columns = frozenset(int(digit) - 1 for digit in line.moves[fork : fork + 1])
        if not lines.study:  # the ready lines stand for their mirror images too
            columns |= {WIDTH - 1 - column for column in columns}
        groups[columns].append(line)
    return [Sector(key, group, n / len(groups)) for n, (key, group) in enumerate(groups.items())]


def dots(lines: Repertoire) -> Iterator[Dot]:
    parts = sectors(lines)
    for ring, band in ({1: ONE_BAND} if lines.study else BANDS).items():
        groups = [
            ([line for line in each.lines if line.ring == ring], each.middle) for each in parts
        ]
        groups = [(members, middle) for members, middle in groups if members]
        width = (
            1 / len(parts) - GAP if len(groups) > 1 else 1.0
        )  # a lone one goes all the way round
        rows = _rows(band, width, max((len(members) for members, _ in groups), default=0))
        for members, middle in groups:
            yield from _spread(members, rows, middle, width)


class _Row(NamedTuple):
    radius: float
    room: int  # for dots
    pitch: float


def _rows(band: tuple[int, int], width: float, most: int) -> list[_Row]:
    """Return the rows of the largest dots of which `most` fit in one sector of a ring."""
    inner, outer = band
    for shrinking in count():
        pitch = min(outer - inner, 2.5 * LARGEST) * 0.96**shrinking
        number = int((outer - inner) / pitch)
        radii = (inner + (n + 0.5) * (outer - inner) / number for n in range(number))
        rows = [_Row(radius, int(tau * width * radius / pitch), pitch) for radius in radii]
        if sum(row.room for row in rows) >= most:
            break
    return rows


def _spread(
    lines: Sequence[Line], rows: Sequence[_Row], middle: float, width: float
) -> Iterator[Dot]:
    """Share the lines among the rows by their room, and spread each row over the sector."""
    room, left = sum(row.room for row in rows), list(lines)
    for row in reversed(rows):
        number = min(ceil(len(lines) * row.room / room), len(left))
        for place in range(number):
            turn = middle + width * ((place + 0.5) / number - 0.5)
            yield Dot(left.pop(0), *_point(turn, row.radius), 0.4 * row.pitch)


def _point(turn: float, radius: float) -> tuple[float, float]:
    return radius * sin(tau * turn), -radius * cos(tau * turn)
