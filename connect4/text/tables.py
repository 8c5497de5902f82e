"""Finds the games in a table, as spreadsheets and pandas save it."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from connect4.language import _, ngettext
from connect4.rules import CELLS, HEIGHT
from connect4.text.lines import Entry, Lines, is_game
from connect4.text.reader import LONGEST_RECORD
from connect4.text.reading import WORD, quote
from connect4.text.writer import MAX_LENGTH

MOVES = "moves"  # the column that is read, unless another is named
DELIMITERS = "\t;,|"

_NAME = re.compile(rf"{WORD}|id$")
_NUMBERED_BY_PANDAS = re.compile("[\t;,]0(?:[\t;,]1(?:[\t;,].*)?)?")  # an index, and no names
_CELL_NAME = re.compile("[a-g][1-6]")


class Header(NamedTuple):
    delimiter: str
    names: list[str]  # in lower case
    wanted: list[int]  # the columns that hold a row's game: one, or a board's cells


def header_in(line: Entry, column: str | None) -> Header | None:
    """Return the line as a header, if it names the column or, unless one is given, 42 cells."""
    name = (column or MOVES).strip().casefold()
    for delimiter, names in _splits(line):
        if wanted := [place for place, each in enumerate(names) if each == name]:
            return Header(delimiter, names, wanted)
        if not column and (cells := _cell_columns(names)):
            return Header(delimiter, names, cells)
    return None


def names_of_other_header(lines: Sequence[Entry]) -> list[str]:
    """Return the names in a header with no column of games, if one comes before any game."""
    for place, line in enumerate(lines):
        is_numbered = bool(_NUMBERED_BY_PANDAS.fullmatch(line.text))
        if not is_numbered and (line.text.startswith(("{", "[", "; ")) or is_game(line)):
            break
        below = [dict(_splits(row)) for row in lines[place + 1 : place + 4]]
        for delimiter, names in _splits(line):
            widths = {len(row.get(delimiter, "")) for row in below}
            are_words = names[1:] and names[1] and all(map(_NAME.match, filter(None, names)))
            if (is_numbered or are_words) and widths == {len(names)}:
                return list(filter(None, names))
    return []


def rows(header: Header, lines: Lines) -> Iterator[Entry]:
    """Yield the game of each row that is not empty."""
    for first in lines:
        cells = _row(first, lines, header.delimiter)
        if cells is None:
            yield first._replace(fault=_("the row is too long, or a quotation mark is not closed"))
        elif not re.fullmatch(r"[\s:-]*", "".join(cells)) and _folded(cells) != header.names:
            yield _game(first, cells, header)


def _splits(line: Entry) -> Iterator[tuple[str, list[str]]]:
    """Yield the line's cells for each delimiter that it has, or else its one cell."""
    text = line.text[:MAX_LENGTH]
    for delimiter in [each for each in DELIMITERS if each in text] or ",":
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
        yield delimiter, _folded(cells) or [""]


def _folded(cells: Sequence[str]) -> list[str]:
    return [cell.strip().casefold() for cell in cells]


def _cell_columns(names: Sequence[str]) -> list[int]:
    """Return 42 columns in a row whose names differ only in their numbers, as pos_01 to pos_42."""

    def stem(place: int) -> str:
        return "a1" if _CELL_NAME.fullmatch(names[place]) else re.sub("[0-9]+", "0", names[place])

    for _stem, places in groupby(range(len(names)), stem):
        run = list(places)  # with 43, the last is a label that pandas has numbered too
        if len({names[place] for place in run}) == len(run) in (CELLS, CELLS + 1):
            return sorted(run, key=names.__getitem__) if stem(run[0]) == "a1" else run
    return []


def _row(first: Entry, lines: Lines, delimiter: str) -> list[str] | None:
    """Return a row's cells, which may run over more lines. A bad row takes only its first."""
    if len(first.text) > LONGEST_RECORD:
        return None
    more: list[Entry] = []

    def texts() -> Iterator[str]:
        yield f"{first.text}\n"
        length = 0
        for line in lines:
            more.append(line)
            if (length := length + len(line.text) + 1) > LONGEST_RECORD:
                return
            yield f"{line.text}\n"

    try:
        return next(csv.reader(texts(), delimiter=delimiter, skipinitialspace=True, strict=True))
    except csv.Error:
        lines.put_back(more)
        return None


def _game(row: Entry, cells: Sequence[str], header: Header) -> Entry:
    name = header.names[header.wanted[0]]
    wanted = [cells[place].strip() for place in header.wanted if place < len(cells)]
    if fault := _fault(cells, wanted, header):
        return row._replace(fault=fault)
    if header.delimiter != ",":  # then a decimal point may be a comma
        wanted = [re.sub("^(-?[0-9]+),0$", r"\1.0", cell) for cell in wanted]
    if len(wanted) == CELLS and _CELL_NAME.fullmatch(name):
        return Entry(row.line, str([wanted[at : at + HEIGHT] for at in range(0, CELLS, HEIGHT)]))
    return Entry(row.line, ",".join(wanted))


def _fault(cells: Sequence[str], wanted: Sequence[str], header: Header) -> str:
    """Return why a row has no game in its `wanted` cells, if that is plain without reading them."""
    name = header.names[header.wanted[0]]
    if any(map(str.strip, cells[len(header.names) :])):
        # Translators: of a table. {named} is how many cells its header has, and {sign} is as ','.
        return ngettext(
            "the row has {n} cell, and the header {named}: "
            "put quotation marks around a cell with {sign} in it",
            "the row has {n} cells, and the header {named}: "
            "put quotation marks around a cell with {sign} in it",
            len(cells),
            named=len(header.names),
            sign=repr(header.delimiter),
        )
    if not any(wanted):
        # Translators: a row and a column of a table, not of the board.
        return _("the row has nothing in the column {name}", name=quote(name))
    if 1 < len(header.wanted) < CELLS:
        # Translators: columns of a table, not of the board.
        return ngettext(
            "{n} column is headed {name}",
            "{n} columns are headed {name}",
            len(header.wanted),
            name=quote(name),
        )
    return ""
