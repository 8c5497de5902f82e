"""The project's own names for moves and cells. `connect4.text` reads what people paste."""

import re
from collections.abc import Iterable

from connect4.language import _
from connect4.rules.bitboard import Cell, Column
from connect4.rules.game import Game, GameError

LETTERS = "abcdefg"


class NotationError(GameError):
    """Text that cannot be read as moves."""


def digits(columns: Iterable[Column]) -> str:
    return "".join(str(column + 1) for column in columns)


def cell_name(cell: Cell) -> str:
    """Return a name such as "d1", which is the lowest cell of the middle column."""
    return f"{LETTERS[cell.column]}{cell.row + 1}"


def from_digits(text: str) -> Game:
    """Read plain digits and no other form, as saves and messages must not be guessed at."""
    if not re.fullmatch("[1-7]{0,43}", text):
        raise NotationError(_("moves must be at most 42 digits from 1 to 7"))
    return Game(text)
