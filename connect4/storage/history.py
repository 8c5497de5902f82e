"""A short summary of every stored game, so that Records need not read them all.

The summaries are derived, and the games are the truth. They stay right because the summary of a
game can change only when its set of keys does, so comparing keys finds all that must be read.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat
from operator import itemgetter
from typing import TypeAlias

from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result
from connect4.players import glicko, ratings
from connect4.players.glicko import Rating
from connect4.players.local_game import LocalGame
from connect4.players.registry import OPPONENTS
from connect4.storage import documents
from connect4.storage.games import Games, by_id, id_in
from connect4.storage.store import CACHE
from connect4.storage.summary import Group, Summary

CACHE_VERSION = 3
CACHE_FROM = 50  # keys; fewer games are read about as fast as their summaries


@dataclass(frozen=True, slots=True)
class Record:
    best: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0


_EXTRA = Summary(Group.EXTRA)
_RatedGame: TypeAlias = tuple[int, str, tuple[float, float]]  # time, key, and what Glicko takes


class History:
    def __init__(self, games: Games) -> None:
        self.progress = 0.0  # of the update under way; 1 once it is complete
        self._games = games
        # Games with the same summary are kept together, each as one of its keys and its time.
        # So the totals need only the size of each group, however many games there are.
        self._times: defaultdict[Summary, dict[str, int]] = defaultdict(dict)
        self._has_read_cache = self._differs_from_cache = False
        self._rated: tuple[Rating, list[_RatedGame]] | None = None

    def update(self) -> Pausable[None]:
        """Catch up with the storage. What is done is kept if this is dropped at a pause."""
        if not self._has_read_cache:
            self._has_read_cache, self._rated = True, None
            self._times.update(_read_cache(self._games.saves.store.get(CACHE) or ""))
        keys, known = self._games.keys(), set[str]().union(*self._times.values())
        differing = keys ^ known
        changed = {id_in(key) for key in differing}
        keys_by_id = by_id(_involving(changed, [*keys, *(differing - keys)]))
        for done, game_id in enumerate(changed):
            self.progress = done / len(changed)
            yield
            own = keys_by_id[game_id]
            self._summarise(keys.intersection(own), known.intersection(own))
        self.progress = 1

    def write_cache(self) -> None:
        """Store the summaries, so that the next visit need not read every game."""
        if self._differs_from_cache and sum(map(len, self._times.values())) >= CACHE_FROM:
            # The keys are joined, as one long string is parsed far faster than thousands.
            groups = [
                [*summary, " ".join(times), list(times.values())]
                for summary, times in self._times.items()
                if times
            ]
            cache = {"version": CACHE_VERSION, "groups": groups}
            self._games.saves.store.put_cache(documents.dumps(cache))
        self._differs_from_cache = False

    def record(self, rivalry: str) -> Record:
        results, best = Counter[Result](), 0
        for summary, times in self._times.items():
            if summary.rivalry == rivalry and times:
                results[summary.result] += len(times)
                best = max(best, summary.points)
        return Record(best, results[Result.WIN], results[Result.DRAW], results[Result.LOSS])

    def rating(self) -> Rating:
        return self._rate()[0]

    def rating_around(self, game_id: str) -> tuple[int, int] | None:
        """The rating before and after a game, if the game is rated."""
        rating, games = self._rate()
        places = (n for n in reversed(range(len(games))) if id_in(games[n][1]) == game_id)
        place = next(places, None)
        return (
            None if place is None else (round(rating.curve[place]), round(rating.curve[place + 1]))
        )

    def count(self, group: Group) -> int:
        return sum(len(times) for summary, times in self._times.items() if summary.group is group)

    def rated_keys(self) -> set[tuple[str, ...]]:
        """The keys of each game that the person finished against an opponent, without help."""
        extra = by_id(self._times[_EXTRA])
        rated = (times for summary, times in self._times.items() if summary.rivalry in OPPONENTS)
        return {(key, *extra.get(id_in(key), ())) for times in rated for key in times}

    def ids(self) -> set[str]:
        return {id_in(key) for times in self._times.values() for key in times}

    def newest(self, group: Group, limit: int) -> list[list[LocalGame]]:
        """For each game, the copies that Records lists. Only these games are read."""
        times: dict[str, int] = {}
        for summary, some in self._times.items():
            if summary.group is group:
                times |= some
        extra = by_id(self._times[_EXTRA])
        keys = sorted(times, key=times.__getitem__, reverse=True)[:limit]
        found = (self._games.read([key, *extra[id_in(key)]]).listed for key in keys)
        return [listed for listed in found if listed]

    def _rate(self) -> tuple[Rating, list[_RatedGame]]:
        if self._rated is None:
            games: list[_RatedGame] = []
            for summary, times in self._times.items():
                if summary.rivalry in OPPONENTS:
                    game = ratings.as_met(summary.rivalry, summary.started), summary.result.share
                    games += zip(times.values(), times, repeat(game))
            games.sort()
            self._rated = glicko.rate(map(itemgetter(2), games)), games
        return self._rated

    def _summarise(self, keys: set[str], old_keys: set[str]) -> None:
        """Replace what is known of one game."""
        self._rated = None
        for key in old_keys:
            for times in self._times.values():
                times.pop(key, None)
        stored = self._games.read(keys)
        readable = list(stored.by_key)
        self._differs_from_cache |= old_keys != set(readable)
        for local in stored.listed[:1]:
            self._times[Summary.of(local)][readable.pop()] = local.ended or local.began
        self._times[_EXTRA].update(dict.fromkeys(readable, 0))


def _involving(game_ids: set[str], keys: list[str]) -> Iterable[str]:
    """At least the keys of those games. Usually they are few, and looking for each is quicker."""
    if len(game_ids) > 5:
        return keys
    return {key for game_id in game_ids for key in keys if game_id in key}


def _read_cache(text: str) -> dict[Summary, dict[str, int]]:
    """A cache that is damaged, or another release's, is as good as none."""
    try:
        cache = documents.as_document(documents.parse(text))
        rows = documents.field(cache, "groups", list)
        groups = {
            Summary(Group(group), str(rivalry), Result(result), int(points), bool(started)): dict(
                zip(str(keys).split(" "), times, strict=True)
            )
            for group, rivalry, result, points, started, keys, times in rows
        }
    except (ValueError, TypeError, OverflowError):
        return {}
    types = {kind for times in groups.values() for kind in set(map(type, times.values()))}
    return groups if cache.get("version") == CACHE_VERSION and types <= {int} else {}
