"""The games on standard input, however an editor or a shell has encoded it."""

import codecs
import io
import sys
from collections.abc import Iterable

from connect4.text import many


def from_stdin(count: bool) -> tuple[Iterable[str], int | None]:
    """The text of each game, and with `count` their number, if the input is a file.

    Only one game is held at a time. A pipe's is given at once, so that another program can wait
    for each answer.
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
