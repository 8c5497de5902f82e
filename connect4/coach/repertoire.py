"""The lines to learn for one side: the ready ones for beating Perfect, or those of a study."""

import pkgutil
from functools import cache
from typing import NamedTuple

from connect4.language import Message
from connect4.rules import WIDTH, Colour, Column, Game, Position, notation
from connect4.rules.study import Study

FILE = "data/repertoire.tsv"  # `tools/make_repertoire.py` makes it
RINGS = {
    # Translators: Perfect is the name of the strongest opponent.
    1: Message("Perfect's own defences"),
    2: Message("Every tough defence"),
    3: Message("All other defences"),
}


class Line(NamedTuple):
    moves: str  # from the empty board. The last is one of the learner's
    ring: int = 1
    start: int = 0  # how many of them are on the board already


class Repertoire(NamedTuple):
    side: Colour
    lines: tuple[Line, ...]  # in the order in which they are taught
    study: Study | None = None  # None for the ready one


@cache
def ready() -> Repertoire:
    data = pkgutil.get_data("connect4", FILE) or b""  # in a browser it is in a zip
    rows = (row.split("\t") for row in data.decode().splitlines()[1:])
    return Repertoire(Colour.RED, tuple(Line(moves, int(ring)) for ring, moves in rows))


def of_study(study: Study, side: Colour) -> Repertoire:
    """Return each line of a study, up to the side's last move in it.

    Where the side itself has a choice, the main move is asked for. A line with another choice
    begins after it, as one position cannot have two right answers.
    """
    lines = []
    for moves in study.lines:
        start, branches = min(study.start, len(study.fork(moves))), study.tree
        for index, column in enumerate(moves):
            if Colour.of_move(index) is side and column != next(iter(branches)):
                start = max(start, index + 1)
            branches = branches[column]
        own = [index for index in range(start, len(moves)) if Colour.of_move(index) is side]
        if own:
            lines.append(Line(notation.digits(moves[: own[-1] + 1]), start=start))
    covered = {(line.moves[:end], line.start) for line in lines for end in range(len(line.moves))}
    whole = [line for line in dict.fromkeys(lines) if (line.moves, line.start) not in covered]
    return Repertoire(side, tuple(whole), study)


def rest_of(line: Game, position: Position) -> tuple[Column, ...]:
    """Return the moves of a line that follow a position, which may be mirrored or transposed."""
    reached, rest = line.upto(position.discs).position, line.moves[position.discs :]
    if position == reached:
        return rest
    return mirrored(rest) if position == reached.mirrored() else ()


def mirrored(moves: tuple[Column, ...]) -> tuple[Column, ...]:
    return tuple(WIDTH - 1 - column for column in moves)
