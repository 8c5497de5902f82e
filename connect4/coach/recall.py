"""How well each line of a repertoire is known, and which one comes next.

As with puzzles, it is all derived from events that are only ever added. They name a line by its
moves, so a line keeps its progress when its study is renamed, copied or added to.
"""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from enum import StrEnum, auto
from typing import NamedTuple

from connect4.coach.repertoire import Line
from connect4.coach.training import day_of
from connect4.rules import Colour

GAPS = (1, 3, 7, 21, 60)  # calendar days until a line is back, after each clean recall
MASTERED = 2  # clean recalls in a row, which are on different days


class Drilled(StrEnum):
    SHOWN = auto()
    CLEAN = auto()
    SLIPPED = auto()  # or needed a hint


class Recall(NamedTuple):
    time: int  # milliseconds since 1970
    side: Colour
    moves: str  # of the line
    deed: Drilled


class Memory(NamedTuple):
    """How one line stands."""

    due: date | None = None  # None until it has been shown
    clean: int = 0

    @property
    def is_mastered(self) -> bool:
        return self.clean >= MASTERED

    def after(self, deed: Drilled, day: date) -> "Memory":
        """Return it after a deed. A recall before it is due does not lengthen the gap."""
        if deed is Drilled.SLIPPED:
            return Memory(day + timedelta(GAPS[0]))
        if deed is Drilled.SHOWN:
            return self if self.due else Memory(day)
        if self.due and day < self.due:
            return self
        return Memory(day + timedelta(GAPS[min(self.clean, len(GAPS) - 1)]), self.clean + 1)


class LineProgress:
    def __init__(self, recalls: Iterable[Recall]) -> None:
        self._memories: dict[str, Memory] = {}
        for time, _, moves, deed in sorted(recalls):
            self._memories[moves] = self._memories.get(moves, Memory()).after(deed, day_of(time))

    def of(self, line: Line) -> Memory:
        return self._memories.get(line.moves, Memory())

    def mastered(self, lines: Iterable[Line]) -> int:
        return sum(self.of(line).is_mastered for line in lines)

    def due(self, lines: Iterable[Line], today: date) -> list[Line]:
        return [line for line in lines if (self.of(line).due or date.max) <= today]

    def next_of(self, lines: Sequence[Line], today: date, after: Line | None = None) -> Line:
        """Return the line that has been due longest, else a new one, else the next to be due."""

        def turn(line: Line) -> tuple[bool, date, bool]:
            due = self.of(line).due
            return line == after, due or today, due is None

        return min(lines, key=turn)
