"""Fits a traceback into a narrow box, with each `^^^` mark still under its code."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator

WIDTH = 38  # characters, which fit on a phone
HANGING = " " * 6  # before the rest of a line that was too long

_LINE_AND_MARKS = re.compile(r"^(.*)(?:\n( +[~^]+)$)?", re.MULTILINE)


def folded(traceback: str) -> str:
    """Return the text with its long lines broken, and their marks broken at the same places."""
    pairs = _LINE_AND_MARKS.findall(traceback.replace("\t", " "))  # Python marks a tab as one
    return "\n".join(row for line, marks in pairs for row in _rows(line, marks))


def _rows(line: str, marks: str) -> Iterator[str]:
    pieces = textwrap.wrap(
        line,
        WIDTH,
        subsequent_indent=HANGING,
        break_long_words=bool(marks),
        replace_whitespace=False,
        break_on_hyphens=False,
    )
    end = 0
    for number, piece in enumerate(pieces or [""]):
        indent = HANGING if number else ""
        text = piece.removeprefix(indent)
        start = line.index(text, end)
        end = start + len(text)
        yield piece
        if under := marks[_width(line[:start]) : _width(line[:end])].rstrip():
            yield indent + under


def _width(text: str) -> int:
    """Return the columns that Python's marks allow for a text: two for a character such as 四."""
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in text)
