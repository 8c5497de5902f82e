"""Answers each game of a command line or of standard input, in order."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from connect4.api import progress
from connect4.api.solving import OutOfTime
from connect4.cli.standard_input import StandardInput
from connect4.processes.jobs import in_order
from connect4.rules import GameError
from connect4.text import files, reader
from connect4.text.lines import Entry
from connect4.text.reading import CountedOtherWay, Reading

BAD_INPUT = 2  # the exit status
QUOTED_LENGTH = 50
COUNTED_FROM_ZERO = "The input has a 0, so all its columns are counted from 0, as by --from-zero."
STOPPED = (
    "Earlier lines were answered that way, so the rest is not read. "
    "To count every line from 0, give --from-zero."
)


class Given(NamedTuple):
    """The games of a command line. With no text, they are on standard input."""

    texts: Sequence[str]
    from_zero: bool
    column: str | None
    as_json: bool


class _Answer(NamedTuple):
    result: str = ""
    note: str = ""  # for standard error
    has_failed: bool = False
    is_counted_otherwise: bool = False
    is_from_zero: bool = False  # whether its digits were counted from 0


def answer_each(
    given: Given, answer: Callable[[Reading], str], *, ignore_scores: bool = True, jobs: int = 1
) -> int:
    """Print each game's answer, and return the exit status. A bad game does not stop the rest."""
    if given.texts and given.column:
        raise GameError("--column is for a table on standard input, as in < games.csv")
    source = None if given.texts else StandardInput(given.column)
    is_watched = sys.stderr.isatty() and not (source and sys.stdin.isatty())
    may_stop = bool(source and not source.is_file and not given.from_zero)
    is_told = given.from_zero  # that the input is counted from 0
    try:
        games, total = _games(given, source, is_watched)
        status, answers = 0, in_order(partial(_try, answer, ignore_scores), games, jobs)
        with closing(answers), progress.bar(answers, total, is_shown=is_watched) as bar:
            for each in bar:
                if each.note or sys.stdout.isatty():
                    bar.clear()
                if each.is_from_zero and not is_told:
                    tell(COUNTED_FROM_ZERO)
                    is_told = True
                if each.is_counted_otherwise and may_stop:
                    raise GameError(f"{each.note}. {STOPPED}")
                tell(each.note)
                if each.result:
                    print(each.result, flush=True)
                status = BAD_INPUT if each.has_failed else status
    except files.MissingColumn as error:
        raise GameError(f"{error}. Name the column of games with --column") from None
    return status


def tell(note: str) -> None:
    if note:
        print(f"connect4: {note}", file=sys.stderr)


def _games(
    given: Given, source: StandardInput | None, count: bool
) -> tuple[Iterable[tuple[Entry | str, bool]], int | None]:
    """Each game with whether to count it from 0, and with `count` their number, if it is known."""
    if not source:
        return [(text, given.from_zero) for text in given.texts], len(given.texts)
    total = sum(1 for _ in source.entries()) if source.is_file and count else None
    return (
        ((each, True) for each in source.entries()) if given.from_zero else source.counted()
    ), total


def _try(
    answer: Callable[[Reading], str], ignore_scores: bool, game: tuple[Entry | str, bool]
) -> _Answer:
    given, from_zero = game
    try:
        if isinstance(given, str):
            reading = reader.read(given, from_zero=from_zero, ignore_scores=ignore_scores)
            return _Answer(answer(reading), reading.note)
        reading = files.read(given, from_zero, ignore_scores=ignore_scores)
        return _Answer(
            answer(reading), reading.note, is_from_zero=from_zero and bool(reading.counting)
        )
    except (GameError, OutOfTime) as error:
        place, text = (
            ("", given) if isinstance(given, str) else (f"line {given.line}: ", given.text)
        )
        shown = text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."
        note = f"{place}{shown!r}: {error}"
        return _Answer("", note, True, isinstance(error, CountedOtherWay))
