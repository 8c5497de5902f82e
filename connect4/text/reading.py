"""What the readers of all the forms share: their result, and the ways to name a move."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from connect4.language import Message, _, ngettext
from connect4.rules import HEIGHT, WIDTH, Column, Game, IllegalMove, Position, notation
from connect4.rules.game import at_move, check_move, no_column
from connect4.rules.notation import LETTERS, NotationError
from connect4.rules.study import Study

RESULT = r"(?:1[-–]0|0[-–]1|(?:1/2|½|0\.5)[-–](?:1/2|½|0\.5)|\*)"
TAG = r"""\[(\w+)\s+"((?:[^"\\\n]|\\.)*+)"\s*\]"""
WORD = r"(?:[^\W\d_]{3}|[^\W\d_a-gA-G]{2})"  # letters that are no turn's moves
NOTE = r"\{((?:[^\\}]|\\[\s\S])*+)\}"

_DIGITS = frozenset("0123456789")
_SIZES = {
    **dict.fromkeys(("width", "columns", "cols"), str(WIDTH)),
    **dict.fromkeys(("height", "rows"), str(HEIGHT)),
    **dict.fromkeys(("inarow", "connect"), "4"),
    "size": f"{WIDTH}x{HEIGHT}",
}
# Translators: {game} is the game's moves as digits, such as 4455.
_HAS_ZERO = Message("The game has a 0, so its columns were counted from 0 and read as {game}.")
_NO_LETTER = Message("{text} is not a column from A to G")


class Counting(Enum):
    """What a game's digits show of where its columns are counted from."""

    FROM_ONE = auto()  # it has a 7
    FROM_ZERO = auto()  # it has a 0
    EITHER = auto()


class CountedOtherWay(NotationError):
    """A game whose digits show another counting than that of the games around it."""


class Reading(NamedTuple):
    study: Study
    assumptions: tuple[Message, ...] = ()  # that the person should be told of
    counting: Counting | None = None  # None unless the moves were digits
    is_swapped: bool = False  # a board on which yellow must have begun

    @property
    def game(self) -> Game:
        return self.study.game

    @property
    def note(self) -> str:
        """Its assumptions, as sentences."""
        return " ".join([each(game=self.game) for each in self.assumptions])


class MoveNames:
    """How one text names its moves. All are digits, all are letters, or all are cells."""

    def __init__(self, names: Sequence[str], from_zero: bool) -> None:
        first = names[0] if names else ""
        self._are_cells = len(first) == 2
        self._are_letters = len(first) == 1 and first.lower() in LETTERS
        self.counting: Counting | None = None
        if first in _DIGITS:
            if "0" in names and "7" in names:
                move = max(names.index("0"), names.index("7")) + 1
                raise bad_move(
                    move, _("the game has both a 0 and a 7, but columns are 1 to 7 or 0 to 6")
                )
            evidence = {"0": Counting.FROM_ZERO, "7": Counting.FROM_ONE}
            self.counting = next((evidence[n] for n in names if n in evidence), Counting.EITHER)
        self._is_guess = self.counting is Counting.FROM_ZERO and not from_zero
        self._lowest = 0 if from_zero or self._is_guess else 1

    def column(self, position: Position, name: str) -> Column:
        """The move that a name means in a position. Raises unless it is a legal one."""
        move = position.discs + 1
        if self._are_cells or self._are_letters:
            if len(name) != 1 + self._are_cells:
                raise bad_move(move, self._misnamed(name))
            if (column := LETTERS.find(name[0].lower())) < 0:
                raise bad_move(move, _NO_LETTER(text=repr(name[0])))
        elif name not in _DIGITS:
            raise bad_move(move, self._misnamed(name))
        elif (column := int(name) - self._lowest) >= WIDTH:
            raise IllegalMove(at_move(move, no_column(column, from_zero=not self._lowest)))
        check_move(position, column)
        if self._are_cells and name.lower() != (
            cell := notation.cell_name(position.landing(column))
        ):
            # Translators: {cell} is a cell's name, such as d2.
            raise IllegalMove(at_move(move, _("that disc lands on {cell}", cell=cell)))
        return column

    def reading(self, study: Study) -> Reading:
        return Reading(study, (_HAS_ZERO,) * self._is_guess, self.counting)

    def _misnamed(self, name: str) -> str:
        text, first, last = repr(name), self._lowest, self._lowest + WIDTH - 1
        if self._are_cells:
            return _("{text} is not a cell, such as d1", text=text)
        if self._are_letters:
            return _NO_LETTER(text=text)
        return _("{text} is not a column from {first} to {last}", text=text, first=first, last=last)


def bad_move(move: int, cause: str) -> NotationError:
    return NotationError(at_move(move, cause))


def counts_from_zero(countings: Counter[Counting | None]) -> bool:
    """How to count one input: the games that show it speak for those that do not."""
    return countings[Counting.FROM_ZERO] > countings[Counting.FROM_ONE]


def check_counting(reading: Reading, from_zero: bool) -> None:
    """Refuse a game with a 0 among games that count from 1. It is likely a slip."""
    if reading.counting is Counting.FROM_ZERO and not from_zero:
        raise CountedOtherWay(_("it has a 0, but the other games count the columns from 1"))


def check_size(settings: Mapping[str, str]) -> None:
    """Refuse a link, tags or an observation that describe another game than ours."""
    for name, value in settings.items():
        if value.lower() != _SIZES.get(name.lower(), value.lower()):
            raise NotationError(
                # Translators: {setting} is quoted from the pasted text, as in "width 8".
                _(
                    "it is for another board, with {setting}: "
                    "this one has 7 columns and 6 rows, and four in a row wins",
                    setting=f"{name} {value[:12]}",
                )
            )


def check_numbers(text: str) -> None:
    """`check_size`, for the numbers in a JSON object or a Python dictionary."""
    check_size(dict(re.findall(r"""["'](\w+)["']\s*:\s*([0-9]+)""", text)))


def field_of(text: str, name: str) -> str:
    """Return the text of a list or string in a JSON object or Python dictionary, or else ""."""
    values = re.findall(rf"""["']{name}["']\s*:\s*(\[[^{{}}:]*\]|"[^"]*"|'[^']*')""", text)
    if not (values and text.startswith("{") and text.endswith("}")):
        return ""
    if len(values) > 1:
        raise NotationError(
            # Translators: {field} is the name of a field in pasted JSON.
            ngettext(
                'it has "{field}" {n} time: give one game',
                'it has "{field}" {n} times: give one game',
                len(values),
                field=name,
            )
        )
    check_numbers(text)
    return str(values[0])


def unescape(text: str) -> str:
    """Return what stands in a note or in a tag's value, without its backslashes."""
    return re.sub(
        r'\\([\\}"nr])', lambda found: {"n": "\n", "r": "\r"}.get(found[1], found[1]), text
    )


def quote(text: str) -> str:
    """A piece of the text, for a message."""
    return repr(text if len(text) <= 20 else f"{text[:20]}…")
