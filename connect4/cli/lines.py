"""The games on standard input, however an editor or a shell has encoded it."""

import codecs
import io
import sys
from collections.abc import Iterable

from connect4.text import many


def from_stdin() -> tuple[Iterable[str], int | None]:
    """The text of each game, and their number if it is known.

    A pipe is read line by line, so that another program can wait for each answer.
    """
    stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
    is_wide = stream.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    lines = io.TextIOWrapper(stream, "utf-16" if is_wide else "utf-8", errors="replace")
    is_file = stream.seekable() and not stream.isatty()
    texts = (entry.text for entry in many.split(lines, may_wait=is_file))
    if is_file:
        whole = list(texts)
        return whole, len(whole)
    return texts, None
