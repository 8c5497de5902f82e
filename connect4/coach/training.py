"""What a person has done in puzzles, and which one they should meet next.

Everything is derived from events that are only ever added, so tabs and backups merge by union.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple

from connect4.coach.puzzles import Entry, collection
from connect4.coach.themes import Theme

HOUR = 3_600_000  # milliseconds
# Calendar days until a failed puzzle is back: at first, and after each clean solution.
GAPS = (1, 3, 7, 21)
GRACE = 12  # hours after midnight
NEAR = 140  # rating points
FEWEST_NEAR = 30


class Deed(StrEnum):
    HINT = auto()
    WRONG = auto()
    SOLVED = auto()
    SKIPPED = auto()


class PuzzleEvent(NamedTuple):
    time: int  # milliseconds since 1970
    moves: str  # of the puzzle
    deed: Deed


class DailyResult(NamedTuple):
    day: date
    hints: int
    wrong: int


@dataclass(frozen=True, slots=True)
class Attempt:
    """One go at a puzzle. It lasts until that is solved, or is left alone until another day."""

    moves: str
    time: int = 0  # of its last event
    hints: int = 0
    wrong: int = 0
    ending: Deed | None = None  # solved, or skipped for now

    @property
    def share(self) -> float | None:
        """The point earned: half with a hint, 0 with a wrong try, and None if it is undecided."""
        if self.wrong:
            return 0
        return (0.5 if self.hints else 1) if self.ending is Deed.SOLVED else None

    def is_open(self, now: int) -> bool:
        is_recent = now < self.time + HOUR or day_of(now) == day_of(self.time)
        return self.ending is not Deed.SOLVED and is_recent

    def after(self, event: PuzzleEvent) -> Attempt:
        if event.deed is Deed.HINT:
            return replace(self, time=event.time, hints=self.hints + 1, ending=None)
        if event.deed is Deed.WRONG:
            return replace(self, time=event.time, wrong=self.wrong + 1, ending=None)
        return replace(self, time=event.time, ending=event.deed)


class PuzzleProgress:
    """A person's attempts at puzzles. `solved` includes those from before events were kept."""

    def __init__(
        self, events: Iterable[PuzzleEvent], solved: Collection[str], own: Collection[str]
    ):
        self.solved, self.own = solved, own
        self.attempts: dict[str, list[Attempt]] = {}  # by puzzle, in the order of first meeting
        self._last: str | None = None
        for event in sorted(events):
            attempts = self.attempts.setdefault(event.moves, [])
            is_open = attempts and attempts[-1].is_open(event.time)
            attempts.append((attempts.pop() if is_open else Attempt(event.moves)).after(event))
            self._last = event.moves

    def open_attempt(self, moves: str, now: int) -> Attempt:
        last = self.attempts.get(moves, [Attempt(moves)])[-1]
        return last if last.is_open(now) else Attempt(moves)

    def results(self) -> list[tuple[Entry, float]]:
        """What counts for the rating: the first go at each puzzle of the collection."""
        entries, results = collection(), []
        for moves, attempts in self.attempts.items():
            shares = [attempt.share for attempt in attempts if attempt.share is not None]
            if shares and moves in entries:
                results.append((entries[moves], shares[0]))
        return results

    def due(self, now: int) -> list[str]:
        """The failed puzzles and own errors whose gap has passed, the longest waiting first."""
        known = [moves for moves in self.attempts if moves in collection()]
        days = {moves: self.due_on(moves) for moves in (*self.own, *known)}
        waiting, today = ((day, moves) for moves, day in days.items() if day), day_of(now)
        return [moves for day, moves in sorted(waiting) if day <= today]

    def is_known(self, moves: str) -> bool:
        """Say whether a puzzle was solved, and has not been failed since or in that go."""
        last = self.attempts.get(moves, [Attempt(moves)])[-1]
        return moves in self.solved and not (last.wrong or last.hints)

    def train(self, rating: float, now: int) -> str:
        """Return the next puzzle. Due ones alternate with new ones, which favour weak themes."""
        due = self.due(now)
        last = self._last
        was_repeat = last is not None and (last in self.own or len(self.attempts[last]) > 1)
        if due and not was_repeat:
            return due[0]
        entries = list(collection().values())
        new = [e for e in entries if e.moves not in self.attempts and e.moves not in self.solved]
        by_distance = sorted(new or entries, key=lambda entry: abs(entry.rating - rating))
        near = [entry for entry in by_distance if abs(entry.rating - rating) <= NEAR]
        by_theme = defaultdict(list)
        for entry in max(near, by_distance[:FEWEST_NEAR], key=len):
            by_theme[entry.theme].append(entry)
        rng = Random(sum(map(len, self.attempts.values())))  # so a reload gives the same one
        weakness = self.weakness()
        [theme] = rng.choices(list(by_theme), [weakness[theme] ** 2 for theme in by_theme])
        return rng.choice(by_theme[theme]).moves

    def weakness(self) -> dict[Theme, float]:
        """The share of points lost in each theme. It starts at a half."""
        lost = {theme: [0.0, 1.0] for theme in Theme}
        for entry, share in self.results():
            lost[entry.theme].append(1 - share)
        return {theme: sum(points) / len(points) for theme, points in lost.items()}

    def next_of(self, members: Sequence[str], after: str | None = None) -> str | None:
        """Return the next after `after`, wrapping round. Solved and skipped ones come last."""
        start = members.index(after) + 1 if after is not None and after in members else 0
        others = [moves for moves in (*members[start:], *members[:start]) if moves != after]
        return min(others, key=lambda m: (m in self.solved, self._is_skipped(m)), default=None)

    def _is_skipped(self, moves: str) -> bool:
        return moves in self.attempts and self.attempts[moves][-1].ending is Deed.SKIPPED

    def due_on(self, moves: str) -> date | None:
        """Return when a puzzle is next due, or None. Solving it early does not lengthen the gap."""
        is_new_error = moves in self.own and (moves in self.attempts or moves not in self.solved)
        due, clean = (date.min if is_new_error else None), 0
        for attempt in self.attempts.get(moves, ()):
            if attempt.wrong or attempt.hints:
                clean = 0
            elif due is None or day_of(attempt.time) < due:
                continue
            elif attempt.ending is Deed.SOLVED:
                clean += 1
            due = day_of(attempt.time) + timedelta(GAPS[clean]) if clean < len(GAPS) else None
        return due


def day_of(time: int) -> date:
    """Return the device's date at a time in milliseconds since 1970."""
    return date.fromtimestamp(time // 1000)


def counts_for(day: date, now: int) -> bool:
    """Say whether a solution counts for a day's puzzle. It can be finished until the next noon."""
    return day in (day_of(now), day_of(now - GRACE * HOUR))


def streak(days: Collection[date], today: date) -> int:
    """Days in a row with the daily puzzle solved. Today's may still be to come."""
    day, count = today if today in days else today - timedelta(1), 0
    while day - timedelta(count) in days:
        count += 1
    return count
