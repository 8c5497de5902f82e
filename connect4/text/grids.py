"""Finds the cells of a board in text: a drawn grid, nested lists, or all 42 cells in a row."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from connect4.language import _, ngettext
from connect4.rules import CELLS, HEIGHT, WIDTH
from connect4.rules.notation import NotationError
from connect4.text.reading import field_of, quote

# If a board has several symbols from `FREE`, the one listed first is free and the rest are discs.
FREE = (".", "_", "-", "0", "·", "*", "none", "null", "⚪", "⬜", "○", "⚫", "⬛", "🔵", "🟦", "b")
RED = ("r", "red", "x", "1", "🔴", "🟥", "❌")
YELLOW = ("y", "yellow", "o", "2", "-1", "🟡", "🟨", "⭕", "⚫", "🔵", "🟦", "b")
FEWEST_ROWS, FEWEST_CELLS = 3, 4  # with fewer, text is not taken for a board of any size

_SYMBOLS = frozenset(FREE + RED + YELLOW)
_SHORTCODES = {"red": "🔴", "yellow": "🟡", "white": "⚪", "black": "⚫", "blue": "🔵"}
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_SHORTCODES)})_(?:circle|(?:large_)?square):")
_BARS = re.compile(r"\]\s*\[|[][│┃║]")
_RULE = re.compile(r"[-_=+|*#~:/\\`\s,\[\]()\u2500-\u257f]*")
# A spreadsheet leaves free cells empty, in a row of the board or in all of its cells.
_WITH_EMPTY_CELLS = re.compile(r"(?:(?:\w?[,;]){6}|[,;](?:\w?[,;]){40})\w?")
_LABELLED = re.compile(rf"((?:[^,;]*[,;]){{{CELLS - 1}}}[^,;]*)[,;]([^,;\]\)]+)")
_MOVES_IN_LETTERS = re.compile(r"\s*[a-gA-G][a-gA-G\W]*")
_NUMBERED = re.compile(r"([0-9])[\s:|]")
_ROW_NUMBERS = {  # from either end, and with one row missing too
    numbers.replace(missing, "")
    for numbers in ("654321", "123456", "543210", "012345")
    for missing in ("", *numbers)
}
_NESTED = re.compile(r"[\[(]\s*[\[(](.*)[\])]\s*,?\s*[\])]", re.DOTALL)
_LONGEST_GAME_IN_THREE_COLUMNS = 3 * HEIGHT


class Arrangement(Enum):
    DRAWN = auto()  # rows, as they are seen
    ROWS = auto()  # rows, which a program may list from either end
    COLUMNS = auto()


class Grid(NamedTuple):
    cells: Sequence[Sequence[str]]  # symbols, in lower case
    arrangement: Arrangement
    caption: str = ""
    has_label: bool = False  # whether one more cell followed, which was left out


def find(text: str) -> Grid | None:
    """Return the board in the text, or None. Raise `NotationError` for a malformed board."""
    if board := field_of(text, "board"):
        if grid := _nested(board) or _flat(board):
            return grid
        # Translators: "board" is the name of a field in pasted JSON, and is not translated.
        raise NotationError(_('its "board" is not 42 cells, such as 0, 1 and 2'))
    words = re.split(r"[\s/]+", text)
    is_on_one_line = len(words) == HEIGHT and all(len(word) >= WIDTH for word in words)
    return _nested(text) or _drawn(words if is_on_one_line else text.splitlines()) or _flat(text)


def cells_of(line: str) -> list[str] | None:
    """The cells of one row, or None if the line holds anything else."""
    symbols = _split(line)
    return symbols if len(symbols) >= FEWEST_CELLS and _SYMBOLS.issuperset(symbols) else None


def is_row_in_other_letters(line: str) -> bool:
    """Whether a line would be a row but for its discs' letters, as with G for "Gelb"."""
    if _MOVES_IN_LETTERS.fullmatch(line):
        return False
    symbols = _split(line)
    others = set(symbols) - _SYMBOLS
    is_shaped_so = len(symbols) == WIDTH and len(set(symbols)) in (2, 3)
    return is_shaped_so and bool(others) and all(len(s) == 1 and s.isalpha() for s in others)


def _split(line: str) -> list[str]:
    line = _SHORTCODE.sub(lambda found: _SHORTCODES[found[1]], line.lower())
    if _WITH_EMPTY_CELLS.fullmatch(line):
        line = f"|{re.sub('[,;]', '|', line)}|"
    line = _BARS.sub("|", line.rstrip(","))
    if line.count("|") > FEWEST_CELLS:
        parts = line.split("|")
        is_open = len(parts) == WIDTH and (parts[0] or parts[-1])  # no bars down its sides
        if not (is_open or parts[0].strip() or parts[-1].strip()):
            parts = parts[1:-1]
        symbols = [part.strip() or "." for part in parts]
    else:
        symbols = re.findall(r"""'[^']?'|"[^"]?"|[^\s,;|]+""", line)
        if len(symbols) == 1:
            symbols = list(symbols[0])
        symbols = [re.sub(r"(?<=[0-9])\.0*$", "", s.strip("'\" ")) or "." for s in symbols]
    return symbols


def is_row(line: str) -> bool:
    """Return whether a line is a row of a board, with or without its number before it."""
    cells = cells_of(line) or (_NUMBERED.match(line.strip()) and cells_of(line.strip()[1:]))
    return bool(cells) and len(cells or ()) < _LONGEST_GAME_IN_THREE_COLUMNS


def is_trimming(line: str) -> bool:
    """Whether a line is a rule, or the names of the columns."""
    names = re.sub(r"[\W_]", "", line).lower()
    in_order = any(row.startswith(names) for row in ("0123456789", "123456789", "abcdefghi"))
    return bool(_RULE.fullmatch(line)) or (in_order and len(names) >= FEWEST_CELLS)


def _nested(text: str) -> Grid | None:
    nested = _NESTED.fullmatch(text)
    parts = re.split(r"[\])]\s*,?\s*[\[(]", nested[1]) if nested else []
    lists = [cells for part in parts if (cells := cells_of(" ".join(part.split())))]
    if len(lists) < FEWEST_ROWS:
        return None
    if len(lists) < len(parts):
        raise NotationError(
            _("the lists hold something other than a board's cells, such as 0, 1, 2")
        )
    if len(lists) == WIDTH and {len(cells) for cells in lists} == {HEIGHT}:
        return Grid(lists, Arrangement.COLUMNS)
    return Grid(_sized(lists), Arrangement.ROWS)


def _drawn(lines: list[str]) -> Grid | None:
    if len(lines) < FEWEST_ROWS:
        part = [cells for line in lines if (cells := cells_of(line)) and len(cells) == WIDTH]
        if any(cells.count(free) > 3 for cells in part for free in "._⚪⚫"):
            raise NotationError(_("it is part of a board: give all 6 rows, the empty ones too"))
        return None
    lines = _without_row_numbers(lines)
    rows = {number: cells for number, line in enumerate(lines) if (cells := cells_of(line))}
    # A line of dashes is a row only where dashes can be the free cells.
    used = {symbol for cells in rows.values() if len(set(cells)) > 1 for symbol in cells}
    used |= {cells[0] for cells in rows.values() if cells[0] not in ("-", "_")}
    free = next((symbol for symbol in FREE if symbol in used), None)
    rows = {
        number: cells
        for number, cells in rows.items()
        if set(cells) not in ({"-"}, {"_"}) or (len(cells) == WIDTH and free in (cells[0], None))
    }
    others = [number for number, line in enumerate(lines) if is_row_in_other_letters(line)]
    if len(rows) + len(others) < FEWEST_ROWS:
        return None
    first, *_between, last = sorted([*rows, *others])
    captions = []
    for number, line in enumerate(lines):
        is_outside = not first <= number <= last
        if not (number in rows or (is_trimming(line) if is_outside else _RULE.fullmatch(line))):
            if not (is_outside and re.search(r"[^\W\d_xoryb]\w|\w[^\W\d_xoryb]", line.lower())):
                raise _not_a_row(number, line)
            captions.append(line)
    return Grid(_sized(list(rows.values())), Arrangement.DRAWN, " ".join(captions))


def _not_a_row(index: int, line: str) -> NotationError:
    return NotationError(
        # Translators: ". X O" are the symbols for a free cell and the two sides, in every language.
        _(
            "line {line}: {text} is not a row of cells such as . X O",
            line=index + 1,
            text=quote(line),
        )
    )


def _without_row_numbers(lines: list[str]) -> list[str]:
    for pattern in r"^\s*([0-9])(?::|(?=[\s|]))", r"(?<=[\s|])([0-9])\s*$":
        found = (re.search(pattern, line) for line in lines if not is_trimming(line))
        numbers = "".join(each[1] for each in found if each)
        if numbers in _ROW_NUMBERS:
            lines = [line if is_trimming(line) else re.sub(pattern, "", line) for line in lines]
    return lines


def _flat(text: str) -> Grid | None:
    """Read 42 cells, row by row or, in UCI's form, up each column. A label may follow."""
    if re.fullmatch(r"\w(?:\s*[-.]\s*\w)+", text):  # moves, with dashes or dots between them
        return None
    text = " ".join(text.split()).removeprefix("(").removesuffix(")")
    labelled = _LABELLED.fullmatch(text)
    cells = cells_of(labelled[1] if labelled else text)
    if not cells or len(cells) <= _LONGEST_GAME_IN_THREE_COLUMNS:
        return None
    if len(cells) != CELLS:
        raise NotationError(
            ngettext(
                "it looks like a board, but has {n} cell and not 42",
                "it looks like a board, but has {n} cells and not 42",
                len(cells),
            )
        )
    is_uci = set(cells) <= set("bxo") and ("b" in cells or labelled)
    size, arrangement = (HEIGHT, Arrangement.COLUMNS) if is_uci else (WIDTH, Arrangement.ROWS)
    lines = [cells[start : start + size] for start in range(0, CELLS, size)]
    return Grid(lines, arrangement, has_label=bool(labelled) and not is_uci)


def _sized(rows: Sequence[Sequence[str]]) -> Sequence[Sequence[str]]:
    if len({len(row) for row in rows}) > 1:
        number, row = next((n, row) for n, row in enumerate(rows, start=1) if len(row) != WIDTH)
        raise NotationError(
            ngettext(
                "row {row} from the top has {n} cell, and not 7",
                "row {row} from the top has {n} cells, and not 7",
                len(row),
                row=number,
            )
        )
    if len(rows[0]) == WIDTH and len(rows) < HEIGHT:
        raise NotationError(
            ngettext(
                "a row is missing: it has {n} row, and a board has 6, the empty ones too",
                "a row is missing: it has {n} rows, and a board has 6, the empty ones too",
                len(rows),
            )
        )
    if (len(rows[0]), len(rows)) != (WIDTH, HEIGHT):
        raise NotationError(
            # Translators: both numbers are 3 or more.
            _(
                "it is another size of board, with {columns} columns and {rows} rows: "
                "this one has 7 and 6",
                columns=len(rows[0]),
                rows=len(rows),
            )
        )
    return rows
