"""Decides which task may be done next, and which results count.

Tasks finish in any order, but their results are accepted in the order of the schedule. So the same
bots are retired, and the same games count, however many tasks run at once.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from connect4.api.players import BuiltIn
from connect4.api.tournament import tasks
from connect4.api.tournament.entries import Entry
from connect4.api.tournament.tasks import Pairing, Record, Rules, Trial
from connect4.players import ratings
from connect4.players.registry import OPPONENTS

Names: TypeAlias = tuple[str, ...]
"""What a task is known by: one name for a trial, and two for a pairing."""


class Organiser:
    def __init__(self, entries: Sequence[Entry], rules: Rules) -> None:
        self.entries, self.rules = {each.name: each for each in entries}, rules
        self.trials: dict[str, Trial] = {}
        self.pairings: dict[Names, Pairing] = {}  # those that were accepted
        self.records: dict[str, list[Record]] = {name: [] for name in self.entries}
        self.retired: set[str] = set()
        self.schedule = [*round_robin([*self.entries])]
        self._to_accept = deque(self.schedule)
        self._finished: dict[Names, Pairing] = {}
        self._to_start: list[Names] = []
        for entry in entries:
            if isinstance(entry.player, BuiltIn):
                self.trials[entry.name] = Trial(
                    estimate=(ratings.of(OPPONENTS[entry.player.id]), 0)
                )
            elif entry.player is None:
                self.trials[entry.name] = Trial(error=entry.error)
            else:
                self._to_start.append((entry.name,))
        self._to_start += self.schedule

    @property
    def tasks_left(self) -> int:
        return len(self._to_start)

    def next_task(self) -> Names | None:
        """Return a task to start, if one is ready. A pairing waits for its players' trials."""
        for names in self._to_start:
            if (len(names) == 1 or self._are_tried(names)) and not any(map(self.is_out, names)):
                self._to_start.remove(names)
                return names
        return None

    def work(self, names: Names) -> partial[Trial] | partial[Pairing]:
        players = (self.entries[name].player for name in names)
        one, *others = (player for player in players if player is not None)
        if not others:
            return partial(tasks.try_out, names[0], one, self.rules)
        return partial(tasks.pair, (names[0], names[1]), (one, others[0]), self.rules)

    def receive(self, names: Names, result: Trial | Pairing) -> None:
        if isinstance(result, Trial):
            self.trials[names[0]] = result
            self._note(names[0], result.record)
        else:
            self._finished[names] = result
        while self._to_accept and self._accept(self._to_accept[0]):
            self._to_accept.popleft()

    def is_out(self, name: str) -> bool:
        return name in self.retired or (name in self.trials and bool(self.trials[name].error))

    def _are_tried(self, names: Names) -> bool:
        return all(name in self.trials for name in names)

    def _accept(self, names: Names) -> bool:
        """Take a pairing's result in, or pass over it. Return False if it must be waited for."""
        if any(map(self.is_out, names)):
            return True
        if names not in self._finished:
            return False
        self.pairings[names] = self._finished.pop(names)
        for name, record in zip(names, self.pairings[names].records, strict=True):
            self._note(name, record)
        return True

    def _note(self, name: str, record: Record) -> None:
        games = [game for each in self.records[name][-tasks.STRETCH :] for game in each.games]
        self.records[name].append(record)
        for game in record.games:
            games.append(game)
            if tasks.must_retire(games):
                self.retired.add(name)


def round_robin(names: Sequence[str]) -> Iterator[Names]:
    """Yield every pair once, in rounds, so that tasks which run together seldom share a bot.

    With an odd number of games the first of a pair starts more of them, so each is first in half.
    """
    pairs = ((i, j) for j in range(len(names)) for i in range(j))
    for i, j in sorted(pairs, key=lambda pair: sum(pair) % len(names)):
        yield (names[i], names[j]) if (i + j) % 2 else (names[j], names[i])
