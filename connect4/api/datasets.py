"""Reads the many games that a program passes to `label`, as arrays of positions."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from typing import Any

import numpy as np

from connect4.engine.arrays import Positions, has_four
from connect4.rules import CELLS, COLUMNS, Game, GameError
from connect4.rules.game import DIGITS, unfinished
from connect4.text import boards, values
from connect4.text.reading import Counting, check_counting, counts_from_zero

_COUNTED_FROM_ZERO = (
    "More of the games have a 0 than a 7, so all digits were counted from 0. "
    "Pass from_zero=True to say so."
)


def read(given: Iterable[object], from_zero: bool) -> tuple[Positions, set[str]]:
    """The positions, and any guess to warn of. Raises unless every game is an unfinished one.

    As in a file, all digits are counted one way.
    """
    games, moves, guesses = _as_list(given), [], set()
    countings = Counter[Counting | None]()
    digits = "0123456" if from_zero else DIGITS
    to_columns = bytes.maketrans(digits.encode(), bytes(COLUMNS))
    for index, game in enumerate(games):
        if isinstance(game, str) and not game.strip(digits) and len(game) < CELLS:
            moves.append(game.encode().translate(to_columns))
            countings[Counting.FROM_ONE if "7" in game else Counting.EITHER] += 1
        elif (columns := _columns(game)) is not None:
            moves.append(columns)
        else:
            with _naming(index):
                reading = values.reading_of(game, from_zero=from_zero)
            moves.append(bytes(reading.game.moves))
            countings[reading.counting] += 1
            guesses |= {boards.SWAPPED()} if reading.is_swapped else set()
    if countings[Counting.FROM_ZERO] and not from_zero:
        if counts_from_zero(countings):
            return read(games, from_zero=True)[0], guesses | {_COUNTED_FROM_ZERO}
        _check_each(games, range(len(games)), from_zero)
    positions = Positions.after(moves)
    discs = positions.discs()
    is_over = positions.is_won() | has_four(positions.mover) | (discs == CELLS)
    _check_each(games, np.flatnonzero(is_over | (discs != [*map(len, moves)])), from_zero)
    return positions, guesses


def _as_list(games: Any) -> list[object]:
    if isinstance(games, str | bytes | os.PathLike | Game | Set | Mapping):
        raise TypeError(f"expected games in a list or an array, not a {type(games).__name__}")
    # Iterating over a DataFrame would give the names of its columns.
    return [*(np.asarray(games).tolist() if hasattr(games, "__array__") else games)]


def _columns(game: object) -> bytes | None:
    """The moves of a `Game` or of a list of columns, far sooner than the reader gives them."""
    if isinstance(game, Game):
        return bytes(game.moves)
    if isinstance(game, list | tuple) and len(game) < CELLS and {*map(type, game)} == {int}:
        return bytes(game) if {*game}.issubset(COLUMNS) else None
    return None


def _check_each(games: list[object], indices: Iterable[int], from_zero: bool) -> None:
    """Have the reader name what is wrong with the first of these games that has a fault."""
    for index in indices:
        with _naming(index):
            reading = values.reading_of(games[index], from_zero=from_zero)
            check_counting(reading, from_zero)
            unfinished(reading.game)


@contextmanager
def _naming(index: int) -> Iterator[None]:
    try:
        yield
    except (GameError, TypeError) as error:
        raise type(error)(f"games[{index}]: {error}") from None
