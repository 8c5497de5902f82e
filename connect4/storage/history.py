"""A short summary of every stored game, so that totals and lists need not read them all.

The summaries are derived, and the games are the truth. They stay right because the summary of a
game can change only when its set of keys does, so comparing keys finds all that must be read.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, repeat
from operator import itemgetter
from typing import TypeAlias

from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result
from connect4.players import glicko, ratings
from connect4.players.glicko import Rating
from connect4.players.local_game import LocalGame
from connect4.players.registry import OPPONENTS
from connect4.storage import documents
from connect4.storage.games import Games, StoredGame, by_id, id_in
from connect4.storage.local_games import PLAYING
from connect4.storage.store import INDEX
from connect4.storage.summary import Group, Overview, Record, Summary

DAY = 86_400  # seconds
CACHE_VERSION = 4
CACHE_FROM = 50  # keys; fewer games are read about as fast as their summaries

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
            self._times.update(_read_cache(self._games.saves.store.get(INDEX) or ""))
        keys, known = self._games.keys(), set[str]().union(*self._times.values())
        differing = keys ^ known
        # A copy that is being played changes under its key, so one that was passed over may not be.
        changed = {id_in(key) for key in differing}
        changed |= {id_in(key) for key in self._times[_EXTRA] if key.startswith(PLAYING)}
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
            self._games.saves.store.put_cache(INDEX, documents.dumps(cache))
        self._differs_from_cache = False

    def record(self, rivalry: str) -> Record:
        results, best = Counter[Result](), 0
        for summary, times in self._times.items():
            if summary.rivalry == rivalry and times:
                results[summary.result] += len(times)
                best = max(best, summary.points)
        return Record(best, results[Result.WIN], results[Result.DRAW], results[Result.LOSS])

    def overview(self) -> Overview:
        rating, rivalries = self.rating(), {s.rivalry for s, times in self._times.items() if times}
        records = {rivalry: self.record(rivalry) for rivalry in sorted(rivalries - {""})}
        return Overview(rating.value, rating.games, self.count(Group.UNFINISHED), records)

    def rating(self) -> Rating:
        """Return the person's rating today: its margin has widened since their last game."""
        rating, games = self._rate()
        now = self._games.saves.clock()
        return rating.after(int(now - games[-1][0]) // DAY) if games else rating

    def rating_without(self, game_id: str) -> int | None:
        """Return what the rating would be without a game, or None if that game is not rated.

        Unlike the rating just before it, this is right even if the clock put it among older games.
        """
        rating, games = self._rate()
        if games and id_in(games[-1][1]) == game_id:
            return round(rating.curve[-2])
        others = [game for game in games if id_in(game[1]) != game_id]
        return _rating_from(others).value if len(others) < len(games) else None

    def count(self, group: Group) -> int:
        return sum(len(times) for summary, times in self._times.items() if summary.group is group)

    def rated_keys(self) -> set[tuple[str, ...]]:
        """Return the keys of each game that the person finished against an opponent, unhelped."""
        further = self._further_keys()
        rated = (times for summary, times in self._times.items() if summary.rivalry in OPPONENTS)
        return {(key, *further.get(id_in(key), ())) for times in rated for key in times}

    def newest(self, group: Group, limit: int | None = None) -> list[StoredGame]:
        """Return the newest games of a group, reading no others."""
        return list(islice(self.from_the_newest(group), limit))

    def from_the_newest(self, group: Group) -> Iterator[StoredGame]:
        """Return the games of a group, each of which is read only when it is reached."""
        times: dict[str, int] = {}
        for summary, some in self._times.items():
            if summary.group is group:
                times |= some
        further = self._further_keys()
        keys = sorted(times, key=times.__getitem__, reverse=True)
        found = (self._games.read({key, *further[id_in(key)]}) for key in keys)
        return (stored for stored in found if listed(stored, group))

    def _further_keys(self) -> defaultdict[str, list[str]]:
        """Return, by id, the keys of the games that have more than one."""
        groups = (times for s, times in self._times.items() if s == _EXTRA or s.has_two_lines)
        return by_id(key for times in groups for key in times)

    def _rate(self) -> tuple[Rating, list[_RatedGame]]:
        if self._rated is None:
            games: list[_RatedGame] = []
            for summary, times in self._times.items():
                if summary.rivalry in OPPONENTS:
                    game = ratings.as_met(summary.rivalry, summary.started), summary.result.share
                    games += zip(times.values(), times, repeat(game))
            # Within one second they go by id, as a key's beginning differs from device to device.
            games.sort(key=lambda game: (game[0], game[1].partition(":")[2]))
            self._rated = _rating_from(games), games
        return self._rated

    def _summarise(self, keys: set[str], old_keys: set[str]) -> None:
        """Replace what is known of one game."""
        self._rated = None
        for key in old_keys:
            for times in self._times.values():
                times.pop(key, None)
        stored = self._games.read(keys)
        readable = sorted(stored.versions)  # so that a `playing:` key is the last
        self._differs_from_cache |= old_keys != set(readable)
        lines = [*listed(stored, Group.UNFINISHED)[:1], *listed(stored, Group.FINISHED)[:1]]
        for local in lines:
            summary = Summary.of(local)._replace(has_two_lines=len(lines) > 1)
            key = readable.pop(0 if local.is_over else -1)
            self._times[summary][key] = local.ended or local.began
        self._times[_EXTRA].update(dict.fromkeys(readable, 0))


def listed(stored: StoredGame, group: Group) -> list[LocalGame]:
    """Return the copy that stands for a game in one part of the list, and then any other copies."""
    if group is Group.FINISHED:
        return stored.endings if stored.result else []
    lines = [copy for copy in stored.unfinished if copy.has_persons_move]
    return lines + stored.endings if lines and not stored.result else lines


def _rating_from(games: list[_RatedGame]) -> Rating:
    times = list(map(itemgetter(0), games))
    days_away = ((later - earlier) // DAY for earlier, later in pairwise(times[:1] + times))
    return glicko.rate(map(itemgetter(2), games), days_away=days_away)


def _involving(game_ids: set[str], keys: list[str]) -> Iterable[str]:
    """Return at least the keys of those games. If they are few, looking for each is quickest."""
    if len(game_ids) > 5:
        return keys
    return {key for game_id in game_ids for key in keys if game_id in key}


def _read_cache(text: str) -> dict[Summary, dict[str, int]]:
    """Return the cached summaries, or none if the cache is damaged or another release's."""
    try:
        cache = documents.as_document(documents.parse(text))
        rows = documents.field(cache, "groups", list)
        groups = {
            Summary(
                Group(group), str(rivalry), Result(result), int(points), *map(bool, flags)
            ): dict(zip(str(keys).split(" "), times, strict=True))
            for group, rivalry, result, points, *flags, keys, times in rows
        }
    except (ValueError, TypeError, OverflowError):
        return {}
    types = {kind for times in groups.values() for kind in set(map(type, times.values()))}
    return groups if cache.get("version") == CACHE_VERSION and types <= {int} else {}
