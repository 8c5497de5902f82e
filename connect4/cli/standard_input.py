"""The games on standard input, and how their columns are counted."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from connect4.processes.read_ahead import with_pauses
from connect4.rules import GameError
from connect4.text import decoding, files, lines
from connect4.text.lines import Entry
from connect4.text.reading import Counting, counts_from_zero


class StandardInput:
    """It holds one game at a time. A file can be read twice, and a pipe only once."""

    def __init__(self, column: str | None) -> None:
        stream = open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: SIM115
        self.is_file = stream.seekable() and not stream.isatty()
        self._text, self._column = decoding.opened(stream), column
        self._start = self._text.tell() if self.is_file else 0

    def entries(self) -> Iterator[Entry]:
        if not self.is_file:
            return files.entries(with_pauses(lines.bounded(self._text)), self._column)
        self._text.seek(self._start)
        return files.entries(lines.bounded(self._text), self._column)

    def counted(self) -> Iterator[tuple[Entry, bool]]:
        """Yield each game, with whether to count from 0. On a pipe, the first in digits decides."""
        from_zero = self._is_file_from_zero() if self.is_file else None
        for entry in self.entries():
            if from_zero is None and (counting := _counting(entry)):
                from_zero = counting is Counting.FROM_ZERO
            yield entry, bool(from_zero)

    def _is_file_from_zero(self) -> bool:
        """Only a game with a 0 or a 7 shows it, and the 7s matter only if there is a 0."""
        zeros = _shown(Counting.FROM_ZERO, (each for each in self.entries() if "0" in each.text))
        if not zeros:
            return False
        sevens = _shown(Counting.FROM_ONE, (each for each in self.entries() if "7" in each.text))
        return counts_from_zero(Counter({Counting.FROM_ZERO: zeros, Counting.FROM_ONE: sevens}))


def _shown(counting: Counting, entries: Iterable[Entry]) -> int:
    return sum(_counting(entry) is counting for entry in entries)


def _counting(entry: Entry) -> Counting | None:
    with suppress(GameError):
        return files.read(entry, None, ignore_scores=True).counting
    return None
