"""Reads a game from what a Python program passes: text, integers or a grid."""

import json
import warnings
from collections.abc import Iterable, Mapping, Set
from functools import reduce
from itertools import islice
from typing import Any

from connect4.rules import CELLS, HEIGHT, WIDTH, Game
from connect4.rules.notation import NotationError
from connect4.rules.study import Study
from connect4.text import boards, grids, reader
from connect4.text.reading import Counting, Reading

_FROM_ZERO = "A game with no 0 is counted from 1: give integers, or pass from_zero=True to solve."


def read(value: object, *, from_zero: bool = False, is_board: bool = False) -> Reading:
    """Read a game, or raise `GameError` or `TypeError`. Warn the API's caller of any guess."""
    reading = reading_of(value, from_zero=from_zero, is_board=is_board)
    if reading.counting is Counting.FROM_ZERO and not from_zero:
        warnings.warn(f"{reading.note} {_FROM_ZERO}", stacklevel=3)
    elif reading.is_swapped:
        warnings.warn(boards.SWAPPED(), stacklevel=3)
    return reading


def reading_of(value: object, *, from_zero: bool = False, is_board: bool = False) -> Reading:
    """The same, with no warning."""
    if isinstance(value, Game) and not is_board:
        return Reading(Study((value.moves,)))
    if isinstance(value, str):
        return _board(value) if is_board else reader.read(value, from_zero=from_zero)
    if _is_board(items := _items(value, is_board)) or is_board:
        return _board(_as_text(items))
    return Reading(Study((reduce(Game.play, items, Game()).moves,)))


def _items(value: object, is_board: bool) -> list[Any]:
    value = _plain(value)
    if not _is_list(value):
        wanted = (
            "rows of cells" if is_board else 'a Game, text such as "4455", or integers in a list'
        )
        raise TypeError(f"expected {wanted}, not {type(value).__name__} {value!r:.40}")
    return [_plain(item) for item in islice(value, 100 * CELLS)]  # an iterator may never end


def _plain(value: Any) -> Any:
    """Convert NumPy's and PyTorch's arrays and numbers to Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def _is_list(value: object) -> bool:
    """Whether it holds items in an order."""
    return isinstance(value, Iterable) and not isinstance(
        value, str | bytes | bytearray | Set | Mapping
    )


def _is_board(items: list[Any]) -> bool:
    """Return whether the items are rows, or 42 cells. No game fits 42 moves in three columns."""
    has_rows = any(
        _is_list(item) or (isinstance(item, str) and len(item) >= WIDTH) for item in items
    )
    return has_rows or (len(items) == CELLS and len(set(map(repr, items))) <= 3)


def _as_text(items: list[Any]) -> str:
    """Write a grid as text, so that it is read exactly as a pasted one is."""
    if len(items) == HEIGHT and all(isinstance(item, str) for item in items):
        return "\n".join(items)
    rows = [[*map(_plain, item)] if _is_list(item) else item for item in items]
    if any(_is_list(cell) for row in rows if _is_list(row) for cell in row):
        raise NotationError(
            "the grid has three dimensions, not two: for PettingZoo's, use pettingzoo_policy"
        )
    return json.dumps(rows, ensure_ascii=False, default=str)


def _board(text: str) -> Reading:
    if grid := grids.find(reader.plain(text).strip("\n")):
        return boards.read(grid)
    raise NotationError(
        f"a grid is {HEIGHT} rows of {WIDTH} cells, or all {CELLS} in a row, "
        "with 0 for free, 1 for red and 2 for yellow"
    )
