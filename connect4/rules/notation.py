"""Reads a game in the forms that people type and paste.

    4455    4, 4, 5, 5    DDEE    d1 d2 e1 e2    1. d1 d2 2. e1 e2    https://…?pos=4455

`str(game)` writes the first of them.
"""

import re
import unicodedata
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from connect4.rules.bitboard import Cell, Column
from connect4.rules.game import Game, GameError, IllegalMove

MAX_LENGTH = 10_000

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060]")
_LINK = re.compile(r"(?:^|[?&#])(?:pos|play|review|retry|puzzle)=([^&#\s]*)")
_MOVE_NUMBER = re.compile(r"(?<![0-9A-Za-z])([0-9]{1,2})[.)](?=\s*[0-9A-Za-z])")
_DOTTED_MOVES = re.compile(r"\W*+[0-9](?:\.[0-9]|(?:\.\s*+[0-9]){2,})\W*+")
_SEPARATOR = r"""[-–—\s,;.|/\[\](){}"'`‘’“”„«»]"""
_WORD = re.compile(rf"(?:(?!{_SEPARATOR}).)+", re.DOTALL)
_RUN = re.compile("[0-9]{2,}")
_SCORE = re.compile(r"[+−]?[0-9]+")
_CELLS = re.compile("(?:[A-Za-z][0-9])+")
_LETTERS = "abcdefg"


class NotationError(GameError):
    """Text that cannot be read as moves."""


class Reading(NamedTuple):
    game: Game
    note: str = ""  # an assumption that the person should be told of


def read(text: str, *, ignore_scores: bool = False) -> Reading:
    """Read a game, or raise a `GameError` that names the move and the cause.

    Numbers after a run of several digits (`32164625 11`) are never more moves. They are an
    error, unless `ignore_scores` is set.
    """
    if len(text) > MAX_LENGTH:
        raise NotationError(f"the text is over {MAX_LENGTH:,} characters, too long for a game")
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    words = _WORD.findall(_without_move_numbers(_out_of_link(text)))
    if len(words) > 1 and _RUN.fullmatch(words[0]) and all(map(_SCORE.fullmatch, words[1:])):
        if not ignore_scores:
            raise NotationError(
                f"after move {len(words[0])} comes a separate number, {words[1][:12]}, "
                "which may be a score: remove it, or join it to the moves"
            )
        words = words[:1]

    if words and all(map(_CELLS.fullmatch, words)):
        return Reading(_read_cells("".join(words)))
    return _read_columns("".join(words))


def digits(columns: Iterable[Column]) -> str:
    return "".join(str(column + 1) for column in columns)


def cell_name(cell: Cell) -> str:
    """As in "d1", the foot of the middle column."""
    return f"{_LETTERS[cell.column]}{cell.row + 1}"


def from_digits(text: str) -> Game:
    """Read the project's own form, and nothing else: no guessing in saves and messages."""
    if not re.fullmatch("[1-7]{0,43}", text):
        raise NotationError("moves must be at most 42 digits from 1 to 7")
    return Game(tuple(int(digit) - 1 for digit in text))


def _out_of_link(text: str) -> str:
    if link := _LINK.search(text):
        return unquote(link[1].replace("+", " ")).rstrip(">")
    if "://" in text:
        raise NotationError("the link has no pos= or play= with the moves")
    return text


def _without_move_numbers(text: str) -> str:
    """Drop `1.`, `2.`, … where they count up from the start; `4.4.5.5` is left as moves."""
    if _DOTTED_MOVES.fullmatch(text):
        return text
    numbers = [int(number) for number in _MOVE_NUMBER.findall(text)]
    if numbers == list(range(1, len(numbers) + 1)):
        return _MOVE_NUMBER.sub(" ", text)
    if len(numbers) > 1 and numbers[0] == 1:
        raise NotationError("the move numbers do not count 1, 2, 3: part of the game is missing")
    return text


def _read_columns(symbols: str) -> Reading:
    from_zero = "0" in symbols
    if from_zero and "7" in symbols:
        move = max(symbols.index("0"), symbols.index("7")) + 1
        raise NotationError(
            f"move {move}: the game has both a 0 and a 7, but columns are 1 to 7 or 0 to 6"
        )
    letters = symbols[:1].isalpha()
    game = Game()
    for number, symbol in enumerate(symbols, start=1):
        if letters and symbol.lower() in list(_LETTERS):
            column = _LETTERS.index(symbol.lower())
        elif not letters and symbol in "0123456789":
            if symbol in "89":
                raise IllegalMove(f"move {number}: there is no column {symbol}")
            column = int(symbol) if from_zero else int(symbol) - 1
        else:
            expected = "a column from A to G" if letters and number > 1 else "a column from 1 to 7"
            raise NotationError(f"move {number}: {symbol!r} is not {expected}")
        game = game.play(column)
    note = f"The game has a 0, so its columns were counted from 0 and read as {game}."
    return Reading(game, note if from_zero else "")


def _read_cells(symbols: str) -> Game:
    game = Game()
    for number, (letter, row) in enumerate(zip(symbols[::2], symbols[1::2], strict=True), start=1):
        column = _LETTERS.find(letter.lower())
        if column < 0:
            raise NotationError(f"move {number}: {letter!r} is not a column from A to G")
        game = game.play(column)
        if int(row) != (height := game.position.height(column)):
            raise IllegalMove(f"move {number}: that disc lands on {_LETTERS[column]}{height}")
    return game
