"""Reads a file of games, for the command and the page alike.

lines     numbers the lines, and lets the others look ahead
tables    finds the games under a table's header
many      finds them in any other file, with `wrapped` for moves that run over several lines
reader    reads each one, as it reads a pasted game
"""

import re
from collections.abc import Iterable, Iterator

from connect4.language import _
from connect4.rules.notation import NotationError
from connect4.text import many, reader, tables
from connect4.text.lines import Entry, Lines, is_game
from connect4.text.reading import (
    RESULT,
    TAG,
    CountedOtherWay,
    Counting,
    Reading,
    check_counting,
    quote,
)
from connect4.text.writer import MAX_LENGTH

HEAD = 20  # lines, among which a table's header is looked for
_NOTHING = re.compile(rf"\s*(?:{TAG}|{RESULT}|\.\s*$)")  # unlike "[]", which means the empty board


class MissingColumn(NotationError):
    """A table in which no column is known to hold the games."""


def entries(texts: Iterable[str | None], column: str | None = None) -> Iterator[Entry]:
    """Yield each game's text. Raises `GameError` for a table without the column of games."""
    lines, head = Lines(texts), list[Entry]()
    for line in lines.following(lambda: not column and any(each.text for each in head)):
        if header := tables.header_in(line, column):
            for above in head:
                if is_game(above) and not above.text.endswith(header.delimiter):  # it is no title
                    yield above._replace(fault=_("it stands above the table's header"))
            yield from tables.rows(header, lines) if header.names[1:] else many.split(lines)
            return
        head.append(line)
        if len(head) == HEAD or len(line.text) > MAX_LENGTH:
            break
    names = tables.names_of_other_header([line for line in head if line.text.strip()])
    if names or column:
        raise MissingColumn(_no_column(column or tables.MOVES, names))
    lines.put_back(head)
    yield from many.split(lines)


def _no_column(wanted: str, names: list[str]) -> str:
    if not names:
        # Translators: a column of a table, not of the board. {name} is the heading that is wanted.
        return _("no column is headed {name}", name=repr(wanted))
    others = ", ".join(map(quote, names[:9]))
    # Translators: a column of a table, not of the board. {others} are the headings that it has.
    return _("no column is headed {name}, only {others}", name=repr(wanted), others=others)


def read(entry: Entry, from_zero: bool | None, *, ignore_scores: bool = False) -> Reading:
    """Read a game of a file that is counted as `from_zero` says. None leaves that to the game."""
    if entry.fault:
        raise NotationError(entry.fault)
    reading = reader.read(entry.text, ignore_scores=ignore_scores)
    if not reading.game.moves and _NOTHING.match(entry.text):
        raise NotationError(_("it has no moves"))
    if from_zero is None:
        return reading
    check_counting(reading, from_zero)
    if from_zero and reading.counting is Counting.FROM_ONE:
        raise CountedOtherWay(_("it has a 7, but the other games count the columns from 0"))
    if from_zero and reading.counting:
        return reader.read(entry.text, from_zero=True, ignore_scores=ignore_scores)
    return reading
