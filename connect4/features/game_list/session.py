"""Looks through the stored games and studies, reading only as many as a page needs."""

from collections.abc import Callable, Iterator
from functools import cached_property
from heapq import merge
from itertools import chain, tee
from typing import TypeAlias

from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result
from connect4.features.game_list import entries
from connect4.features.game_list.state import Copies, Entry, Filter, GameList, Section
from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.storage import imported_games
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import StoredGame
from connect4.storage.history import History, listed
from connect4.storage.saves import Saves
from connect4.storage.studies import STUDIES
from connect4.storage.summary import Group
from connect4.ui.rows import DayOf

Source: TypeAlias = Iterator[Entry | None]
"""Entries in the list's order, with None wherever else the work can pause."""

_RESULTS = {Filter.WON: Result.WIN, Filter.LOST: Result.LOSS}


class Finder:
    """It remembers what it has read, so make a new one when the storage has changed."""

    def __init__(self, saves: Saves, history: History, day_of: DayOf) -> None:
        self._saves, self._history, self._day_of = saves, history, day_of
        self._read: dict[Callable[[], Source], Source] = {}

    def find(self, asked: GameList) -> Pausable[list[Entry]]:
        """Return the entries that have every word of the query, up to one more than the limit."""
        found, result = list[Entry](), _RESULTS.get(asked.filter)
        words = entries.plain(asked.query).split()
        for entry in self._candidates(asked.filter):
            if entry and result in (None, entry.result) and all(w in entry.text for w in words):
                if asked.filter is not Filter.IMPORTED or entry.section is Section.IMPORTED:
                    found.append(entry)
                if len(found) > asked.limit:
                    break
            yield
        return found

    def _candidates(self, shown: Filter) -> Source:
        sources: dict[Filter, list[Callable[[], Source]]] = {
            Filter.ALL: [
                self._going_on_with_friends,
                self._unfinished,
                self._finished,
                self._studies,
            ],
            Filter.UNFINISHED: [self._going_on_with_friends, self._unfinished],
            Filter.WON: [self._finished],
            Filter.LOST: [self._finished],
            Filter.FRIENDS: [self._going_on_with_friends, self._finished_with_friends],
            Filter.STUDIES: [self._studies],
            Filter.IMPORTED: [self._studies],
        }
        return chain.from_iterable(map(self._again, sources[shown]))

    def _again(self, source: Callable[[], Source]) -> Source:
        """Return a source from its beginning. Only what no search has reached yet is read."""
        self._read[source], copy = tee(self._read.get(source) or source())
        return copy

    def _unfinished(self) -> Iterator[Entry]:
        return self._local(Section.UNFINISHED, Group.UNFINISHED)

    def _finished(self) -> Iterator[Entry]:
        local = self._local(Section.FINISHED, Group.FINISHED)
        return merge(local, self._finished_with_friends(), key=lambda entry: -entry.time)

    def _going_on_with_friends(self) -> Iterator[Entry]:
        return self._with_friends(is_over=False)

    def _finished_with_friends(self) -> Iterator[Entry]:
        return self._with_friends(is_over=True)

    def _local(self, section: Section, group: Group) -> Iterator[Entry]:
        for stored in self._history.from_the_newest(group):
            yield entries.of_game(section, _copies(stored, group), self._day_of)

    def _with_friends(self, *, is_over: bool) -> Iterator[Entry]:
        scores = RunningScores(self._friends)
        for game in self._friends:
            if (game.stage is Stage.OVER) == is_over:
                yield entries.of_friend_game(game, scores, self._day_of)

    @cached_property
    def _friends(self) -> list[FriendGame]:
        return FriendGames(self._saves).all()

    def _studies(self) -> Source:
        own, imported = yield from imported_games.own_and_imported(self._saves)
        for section, ids in (Section.STUDIES, own), (Section.IMPORTED, imported):
            for kept in filter(None, (self._saves.get(STUDIES, each) for each in ids)):
                yield entries.of_study(section, kept, self._day_of)


def _copies(stored: StoredGame, group: Group) -> Copies:
    """Deleting a row deletes its whole game, unless that would take a result from another row."""
    spares_result = group is Group.UNFINISHED and stored.result is not None
    keys = [key for key, v in stored.versions.items() if not (spares_result and v.value.is_over)]
    return Copies(listed(stored, group), keys, spares_result and not stored.goes_on)
