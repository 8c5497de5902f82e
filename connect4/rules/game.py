"""A game is its moves; everything else is derived from them."""

from __future__ import annotations

from dataclasses import dataclass, field

from connect4.rules.bitboard import (
    BOTTOM,
    COLUMN_CELLS,
    COLUMNS,
    LINES,
    Cell,
    Column,
    cells,
    has_four,
)
from connect4.rules.position import Colour, Position


class GameError(ValueError):
    """A game that cannot be used. The message says why, in words fit to show."""


class IllegalMove(GameError):
    """A move that the rules do not allow."""


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Colour | None  # None is a draw


@dataclass(frozen=True, slots=True)
class Game:
    """A legal sequence of moves. Making one from any other raises `IllegalMove`."""

    moves: tuple[Column, ...] = ()
    position: Position = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        position = _replay_if_legal(self.moves) or _replay_checking_each(self.moves)
        object.__setattr__(self, "position", position)

    def __str__(self) -> str:
        return "".join(str(column + 1) for column in self.moves)

    @property
    def to_move(self) -> Colour:
        return Colour.of_move(len(self.moves))

    @property
    def outcome(self) -> Outcome | None:
        if self.position.is_won:
            return Outcome(self.to_move.other)
        return Outcome(None) if self.position.is_full else None

    @property
    def last_cell(self) -> Cell | None:
        if not self.moves:
            return None
        column = self.moves[-1]
        return Cell(column, self.position.height(column) - 1)

    @property
    def winning_lines(self) -> tuple[tuple[Cell, ...], ...]:
        discs = self.position.opponent
        return tuple(tuple(cells(line)) for line in LINES if discs & line == line)

    @property
    def winning_cells(self) -> tuple[Cell, ...]:
        """Each once, line by line."""
        return tuple(dict.fromkeys(cell for line in self.winning_lines for cell in line))

    def allows(self, column: Column) -> bool:
        """Whether `play` would take the move."""
        return self.outcome is None and column in self.position.open_columns

    def play(self, column: Column) -> Game:
        return Game((*self.moves, column))

    def upto(self, count: int) -> Game:
        """The game as it stood after `count` moves."""
        return Game(self.moves[:count])


def _replay_if_legal(moves: tuple[Column, ...]) -> Position | None:
    """The quick way. Discs never leave the board, so one look at the end finds any earlier win."""
    mover = occupied = last = 0
    for column in moves:
        last = (occupied + BOTTOM) & COLUMN_CELLS[column] if column in COLUMNS else 0
        if not last:
            return None
        mover, occupied = mover ^ occupied, occupied | last
    won_earlier = has_four(mover) or has_four(mover ^ occupied ^ last)
    return None if won_earlier else Position(mover, occupied)


def _replay_checking_each(moves: tuple[Column, ...]) -> Position:
    """The slow way, which names the first move that is not legal."""
    position = Position()
    for column in moves:
        check_move(position, column)
        position = position.play(column)
    return position


def check_move(position: Position, column: Column) -> None:
    """Raises `IllegalMove` unless the rules allow it."""
    if position.is_won:
        cause = f"{position.to_move.other} had won at move {position.discs}"
    elif position.is_full:
        cause = f"the game was drawn at move {position.discs}"
    elif column not in COLUMNS:
        cause = f"there is no column {column + 1}"
    elif not position.is_open(column):
        cause = f"column {column + 1} is full"
    else:
        return
    raise IllegalMove(f"move {position.discs + 1}: {cause}")
