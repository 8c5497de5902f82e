"""The lines of a file or of a pipe, to be taken a few at a time."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple, TextIO

from connect4.rules import GameError
from connect4.text import reader
from connect4.text.writer import MAX_LENGTH


class Entry(NamedTuple):
    """A line, or all the text of one game."""

    line: int  # the number of its first line, from 1
    text: str
    fault: str = ""  # why no game can be read from it, if that is known already


def bounded(stream: TextIO) -> Iterator[str]:
    """Yield each line. Of one that is too long to be read, only so much is held as shows that."""
    while line := stream.readline(reader.LONGEST_RECORD + 1):
        yield line
        while len(line) > reader.LONGEST_RECORD and not line.endswith("\n"):
            line = stream.readline(reader.LONGEST_RECORD + 1)


class Lines:
    """Numbers the lines. Among them, None stands for a pause in a pipe's input."""

    def __init__(self, lines: Iterable[str | None]) -> None:
        self._source, self._count = iter(lines), 0
        self._returned = deque[Entry]()
        self._has_paused = False

    def __iter__(self) -> Iterator[Entry]:
        return self.following(lambda: False)

    def following(self, is_whole: Callable[[], bool]) -> Iterator[Entry]:
        """Yield the next lines, but wait through a pause only if what was taken is not whole."""
        while self._returned or not (self._has_paused and is_whole()):
            if self._returned:
                yield self._returned.popleft()
                continue
            try:
                text = next(self._source)
            except StopIteration:
                return
            self._has_paused = text is None
            if text is not None:
                self._count += 1
                text = reader.plain(text) if len(text) <= MAX_LENGTH else text
                yield Entry(self._count, text.removesuffix("\n"))

    def put_back(self, lines: Sequence[Entry]) -> None:
        self._returned.extendleft(reversed(lines))


def joined(lines: Sequence[Entry]) -> Entry:
    return Entry(lines[0].line, "\n".join(line.text for line in lines))


def is_game(*lines: Entry) -> bool:
    """Whether the reader finds moves in the lines together."""
    with suppress(GameError):
        return bool(reader.read(joined(lines).text, ignore_scores=True).game.moves)
    return False
