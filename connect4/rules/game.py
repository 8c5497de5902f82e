"""A game is its moves; everything else is derived from them."""

from __future__ import annotations

import operator
from functools import cache
from typing import NamedTuple, Self, SupportsIndex

from connect4.language import _
from connect4.rules.bitboard import (
    BOTTOM,
    COLUMN_CELLS,
    COLUMNS,
    HEIGHT,
    LINES,
    STRIDE,
    Cell,
    Column,
    cells,
    has_four,
)
from connect4.rules.position import Colour, Position, columns_of

DIGITS = "1234567"
_TOP_ROW = BOTTOM << HEIGHT - 1
_new = object.__new__  # looked up once, as `play` is the inner loop of most bots


class GameError(ValueError):
    """A game that cannot be used. The message says why, in words fit to show."""


class IllegalMove(GameError):
    """A move that the rules do not allow."""


class Outcome(NamedTuple):
    """How a game ended."""

    winner: Colour | None  # None is a draw


class Game:
    """A legal sequence of moves, red first. It never changes: `play` returns a new game.

    It is made from digits, which count the columns from 1, or from integers, which count from 0.
    `api.game` has the public subclass, which also reads every other form and draws itself.
    """

    __slots__ = ("_legal_moves", "_moves", "_position")

    def __init__(self, moves: str | tuple[Column, ...] = "") -> None:
        if self._set_if_legal(moves):
            return
        # Play the moves one by one, so that the error names the first bad one.
        game = Game()
        for move in moves:
            if isinstance(move, str):
                move = int(move) - 1
                check_move(game.position, move)
            game = game.play(move)
        self._set(game.moves, game.position)

    def _set_if_legal(self, moves: object) -> bool:
        """Take plain digits or a tuple of columns, and return whether they were a legal game."""
        columns = tuple(map(DIGITS.find, moves)) if isinstance(moves, str) else moves
        if type(columns) is tuple and (position := _replay_if_legal(columns)):
            self._set(columns, position)
            return True
        return False

    def _set(self, moves: tuple[Column, ...], position: Position) -> Self:
        mover, occupied = position
        self._moves, self._position = moves, position
        self._legal_moves = () if has_four(mover ^ occupied) else _open_columns(occupied & _TOP_ROW)
        return self

    def __str__(self) -> str:
        return "".join(str(column + 1) for column in self._moves)

    def __repr__(self) -> str:
        return f"Game({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._moves == other._moves if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._moves)

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)

    @property
    def moves(self) -> tuple[Column, ...]:
        """The columns that were played, from 0."""
        return self._moves

    @property
    def legal_moves(self) -> tuple[Column, ...]:
        """The columns that can be played, from left to right. There are none once it is over."""
        return self._legal_moves

    @property
    def to_move(self) -> Colour:
        return Colour.of_move(len(self._moves))

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._legal_moves:
            return None
        return Outcome(self.to_move.other if self._position.is_won else None)

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        """Six rows of seven cells, the top row first: 0 is free, 1 is red and 2 is yellow."""
        red, occupied = self._position.discs_of(Colour.RED), self._position.occupied
        first = COLUMN_CELLS[0]
        columns = [
            _stack(red >> c * STRIDE & first, occupied >> c * STRIDE & first) for c in COLUMNS
        ]
        return tuple(zip(*columns, strict=True))

    def play(self, column: SupportsIndex) -> Self:
        """The game after a disc is dropped in a column from 0 to 6."""
        if type(column) is not int or column not in self._legal_moves:
            column = _as_column(column, len(self._moves) + 1)
            check_move(self._position, column, from_zero=True)
        return _new(type(self))._set((*self._moves, column), self._position.play(column))

    def undo(self) -> Self:
        """The game before its last move."""
        if not self._moves:
            raise GameError("there is no move to undo")
        return self.upto(-1)

    # The rest is for the package's own use.

    @property
    def position(self) -> Position:
        return self._position

    @property
    def last_cell(self) -> Cell | None:
        if not self._moves:
            return None
        column = self._moves[-1]
        return Cell(column, self._position.height(column) - 1)

    @property
    def winning_lines(self) -> tuple[tuple[Cell, ...], ...]:
        discs = self._position.opponent
        return tuple(tuple(cells(line)) for line in LINES if discs & line == line)

    @property
    def winning_cells(self) -> tuple[Cell, ...]:
        """The cells of the winning lines, line by line, without repeats."""
        return tuple(dict.fromkeys(cell for line in self.winning_lines for cell in line))

    def upto(self, count: int) -> Self:
        """The game as it stood after `count` moves."""
        return type(self)(self._moves[:count])


def unfinished(game: Game) -> Position:
    """Return the game's position, or raise `GameError` if the game is over."""
    if game.outcome:
        result = f"{game.outcome.winner} won" if game.outcome.winner else "it was drawn"
        raise GameError(f"the game is over: {result} at move {len(game.moves)}")
    return game.position


def check_move(position: Position, column: Column, *, from_zero: bool = False) -> None:
    """Raise `IllegalMove` unless the move is legal. `from_zero` sets how the message counts."""
    if position.is_won:
        cause = _had_won(position)
    elif position.is_full:
        cause = _("the game was drawn at move {move}", move=position.discs)
    elif column not in COLUMNS:
        cause = no_column(column, from_zero=from_zero)
    elif position.is_open(column):
        return
    elif from_zero:
        cause = _("column {column} is full, counting from 0", column=column)
    else:
        cause = _("column {column} is full", column=column + 1)
    raise IllegalMove(at_move(position.discs + 1, cause))


def at_move(move: int, cause: str) -> str:
    """Return a cause with the number of the move that it is about."""
    # Translators: where a game has a fault, as in "move 7: column 4 is full".
    return _("move {move}: {cause}", move=move, cause=cause)


def no_column(column: int, *, from_zero: bool) -> str:
    if from_zero:
        return _("there is no column {column}, counting from 0", column=column)
    return _("there is no column {column}", column=column + 1)


def _had_won(position: Position) -> str:
    if position.to_move is Colour.YELLOW:
        return _("red had won at move {move}", move=position.discs)
    return _("yellow had won at move {move}", move=position.discs)


def _as_column(value: SupportsIndex, move: int) -> int:
    """Return an integer of any kind as an int. True and 3.0 are refused, as likely slips."""
    try:
        if not isinstance(value, bool):
            return operator.index(value)
    except TypeError:
        pass
    kind = type(value).__name__
    raise TypeError(f"move {move}: a column is an integer from 0 to 6, not {kind} {value!r:.40}")


def _replay_if_legal(moves: tuple[object, ...]) -> Position | None:
    """Return the position after the moves, or None if they are not a legal game.

    Discs never leave the board, so one check at the end finds any earlier win.
    """
    mover = occupied = last = 0
    for column in moves:
        if type(column) is not int or column not in COLUMNS:
            return None
        if not (last := (occupied + BOTTOM) & COLUMN_CELLS[column]):
            return None
        mover, occupied = mover ^ occupied, occupied | last
    won_earlier = has_four(mover) or has_four(mover ^ occupied ^ last)
    return None if won_earlier else Position(mover, occupied)


@cache
def _open_columns(top_row: int) -> tuple[Column, ...]:
    return columns_of(_TOP_ROW ^ top_row)


@cache
def _stack(red: int, occupied: int) -> tuple[int, ...]:
    """One column of the grid, from the top."""
    return tuple(2 * (occupied >> row & 1) - (red >> row & 1) for row in reversed(range(HEIGHT)))
