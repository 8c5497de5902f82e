"""From the discs on a board to a game that leads there, or to the reason why none does."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod
from operator import mul
from typing import NamedTuple

from connect4.language import Message, _
from connect4.rules.bitboard import BOTTOM, COLUMNS, WIDTH, Cell, Column, cells, has_four
from connect4.rules.game import Game, GameError
from connect4.rules.position import Colour

_OUTSIDE_FIRST = sorted(COLUMNS, key=lambda column: -abs(column - WIDTH // 2))

# Why a board cannot be, by the side that it is about.
_BEGAN_WITH_FEWER = {
    Colour.RED: Message(
        "red began, so it cannot have fewer discs: red has {red} and yellow has {yellow}"
    ),
    Colour.YELLOW: Message(
        "yellow began, so it cannot have fewer discs: red has {red} and yellow has {yellow}"
    ),
}
_PLAYED_AFTER_LOSING = {
    Colour.RED: Message("yellow has four in a row, so red could not have played after it"),
    Colour.YELLOW: Message("red has four in a row, so yellow could not have played after it"),
}
_PLAYED_AFTER_WINNING = {
    Colour.RED: Message(
        "red had four in a row before its last disc, so the game went on after the win"
    ),
    Colour.YELLOW: Message(
        "yellow had four in a row before its last disc, so the game went on after the win"
    ),
}
_NOT_ON_TOP = {
    Colour.RED: Message("red must have played last, but has no disc on top of a column"),
    Colour.YELLOW: Message("yellow must have played last, but has no disc on top of a column"),
}
_STUCK = {
    Colour.RED: Message(
        "no order of turns gives this board: by move {move} at the latest, "
        "none of red's discs is in a cell that can be played"
    ),
    Colour.YELLOW: Message(
        "no order of turns gives this board: by move {move} at the latest, "
        "none of yellow's discs is in a cell that can be played"
    ),
}


class ImpossibleBoard(GameError):
    """Discs that no game could have left as they are."""


class Discs(NamedTuple):
    """Each colour's cells, as bitboards. Nothing about them is checked."""

    red: int = 0
    yellow: int = 0

    def of(self, colour: Colour) -> int:
        return self.red if colour is Colour.RED else self.yellow

    @property
    def floating(self) -> Cell | None:
        """The first disc that has a free cell under it."""
        occupied = self.red | self.yellow
        return next(cells(occupied & ~(occupied << 1 | BOTTOM)), None)


def find_game(discs: Discs, first: Colour = Colour.RED) -> Game:
    """One game that leads to the board. Raises `ImpossibleBoard`.

    A `Game` always begins with red, so its colours are swapped if `first` is yellow.
    """
    if cell := discs.floating:
        column, row = cell.column + 1, cell.row + 1
        raise ImpossibleBoard(
            _("a disc floats in column {column}, at row {row}", column=column, row=row)
        )
    _check_numbers(discs, first)
    sides = discs.of(first), discs.of(first.other)
    total = sum(side.bit_count() for side in sides)
    if not total:
        return Game()
    stacks = [
        [int(bool(cell.bit & sides[1])) for cell in cells(sum(sides)) if cell.column == column]
        for column in COLUMNS
    ]
    last_columns = _last_columns(discs, first if total % 2 else first.other, stacks)
    return Game(_Stages(stacks).order(last_columns, first))


def _check_numbers(discs: Discs, first: Colour) -> None:
    red, yellow = discs.red.bit_count(), discs.yellow.bit_count()
    if abs(red - yellow) > 1:
        raise ImpossibleBoard(
            _(
                "one side has too many discs: red has {red} and yellow has {yellow}, "
                "but they take turns",
                red=red,
                yellow=yellow,
            )
        )
    if discs.of(first).bit_count() < discs.of(first.other).bit_count():
        raise ImpossibleBoard(_BEGAN_WITH_FEWER[first](red=red, yellow=yellow))


def _last_columns(discs: Discs, last: Colour, stacks: Sequence[Sequence[int]]) -> list[Column]:
    """The columns whose top disc leaves no four in a row when it is taken away."""
    own = discs.of(last)
    if has_four(discs.of(last.other)):
        raise ImpossibleBoard(
            _("both sides have four in a row") if has_four(own) else _PLAYED_AFTER_LOSING[last]()
        )
    tops = [Cell(column, len(stacks[column]) - 1) for column in _OUTSIDE_FIRST if stacks[column]]
    columns = [top.column for top in tops if own & top.bit and not has_four(own ^ top.bit)]
    if not columns:
        raise ImpossibleBoard(
            _PLAYED_AFTER_WINNING[last]() if has_four(own) else _NOT_ON_TOP[last]()
        )
    return columns


class _Stages:
    """Every stage on the way to a board, searched all at once.

    A stage is the height of each column so far. Its number has those heights as digits, and a set
    of stages is an integer with a bit for each. Adding a disc to a column adds the same amount to
    the number of any stage, so one shift makes that move in all of them. There are at most 7 ** 7
    stages, which bounds the time even when there is no order to find.
    """

    def __init__(self, stacks: Sequence[Sequence[int]]) -> None:
        """Take each column's discs from the bottom: 0 for the side that began, 1 for the other."""
        self._stacks = stacks
        sizes = [len(stack) + 1 for stack in stacks]
        self._count = prod(sizes)
        self._steps = list(accumulate(sizes[:-1], mul, initial=1))

    def order(self, last_columns: Sequence[Column], first: Colour) -> tuple[Column, ...]:
        heights, total = [len(stack) for stack in self._stacks], sum(map(len, self._stacks))
        may_play = [[self._where_next_is(side, column) for column in COLUMNS] for side in (0, 1)]
        reached = [1]  # by the number of discs
        for index in range(total):
            onward = 0
            for allowed, step in zip(may_play[index % 2], self._steps, strict=True):
                onward |= (reached[index] & allowed) << step
            if not onward:
                stuck = first.other if index % 2 else first
                raise ImpossibleBoard(_STUCK[stuck](move=index + 1))
            reached.append(onward)

        moves: list[Column] = []  # from the last one back
        stage = self._count - 1
        for index in reversed(range(total)):
            for column in _OUTSIDE_FIRST if moves else last_columns:
                before = stage - self._steps[column]
                if heights[column] and (reached[index] & may_play[index % 2][column]) >> before & 1:
                    break
            else:
                raise ImpossibleBoard(_("no order of turns ends with the disc that makes the four"))
            moves.append(column)
            stage, heights[column] = before, heights[column] - 1
        return tuple(reversed(moves))

    def _where_next_is(self, side: int, column: Column) -> int:
        """The stages in which the next disc of a column belongs to that side."""
        stack, step = self._stacks[column], self._steps[column]
        stages = sum(
            ((1 << step) - 1) << row * step for row, who in enumerate(stack) if who == side
        )
        period = step * (len(stack) + 1)
        while period < self._count:
            stages |= stages << period
            period *= 2
        return stages
