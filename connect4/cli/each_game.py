"""Answers each game of a command line or of standard input, in order."""

import codecs
import io
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from connect4.api import progress
from connect4.api.solving import OutOfTime
from connect4.processes.jobs import in_order
from connect4.rules import GameError
from connect4.text import many, reader
from connect4.text.reading import Reading

BAD_INPUT = 2  # the exit status
QUOTED_LENGTH = 50


class Given(NamedTuple):
    """The games of a command line. With no text, they are on standard input."""

    texts: Sequence[str]
    from_zero: bool
    as_json: bool


class _Answer(NamedTuple):
    result: str = ""
    note: str = ""  # for standard error
    has_failed: bool = False


def answer_each(
    given: Given, answer: Callable[[Reading], str], *, ignore_scores: bool = True, jobs: int = 1
) -> int:
    """Print each game's answer, and return the exit status. A bad game does not stop the rest."""
    is_watched = sys.stderr.isatty() and bool(given.texts or not sys.stdin.isatty())
    texts, total = (given.texts, len(given.texts)) if given.texts else _from_stdin(is_watched)
    read = partial(reader.read, from_zero=given.from_zero, ignore_scores=ignore_scores)
    status, answers = 0, in_order(partial(_try, read, answer), texts, jobs)
    with closing(answers), progress.bar(answers, total, is_shown=is_watched) as bar:
        for result, note, has_failed in bar:
            if note or sys.stdout.isatty():
                bar.clear()
            tell(note)
            if result:
                print(result, flush=True)
            status = BAD_INPUT if has_failed else status
    return status


def tell(note: str) -> None:
    if note:
        print(f"connect4: {note}", file=sys.stderr)


def _from_stdin(count: bool) -> tuple[Iterable[str], int | None]:
    """The text of each game, and with `count` their number, if the input is a file.

    It is read however an editor or a shell has encoded it, and one game is held at a time. A pipe's
    is given at once, so that another program can wait for each answer.
    """
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    is_file = stream.seekable() and not stream.isatty()
    is_wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    lines = io.TextIOWrapper(stream, "utf-16" if is_wide else "utf-8", errors="replace")
    total = None
    if is_file and count:
        start = lines.tell()
        total = sum(1 for _ in many.split(lines))
        lines.seek(start)
    return (entry.text for entry in many.split(lines, may_wait=is_file)), total


def _try(read: Callable[[str], Reading], answer: Callable[[Reading], str], text: str) -> _Answer:
    try:
        reading = read(text)
        return _Answer(answer(reading), reading.note)
    except (GameError, OutOfTime) as error:
        shown = text if len(text) <= QUOTED_LENGTH else f"{text[:QUOTED_LENGTH]}..."
        return _Answer(note=f"{shown!r}: {error}", has_failed=True)
