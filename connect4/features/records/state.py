"""The records screen: the rating, the totals, and the first pages of games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from connect4.features.records.tasks import Played, Report, ReportOn
from connect4.friends.kept import FriendGame, Stage
from connect4.players.glicko import Rating
from connect4.players.local_game import LocalGame
from connect4.players.registry import OPPONENTS
from connect4.storage import studies
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games
from connect4.storage.history import History, Record
from connect4.storage.saves import Saves
from connect4.storage.study_formats import KeptStudy
from connect4.storage.summary import Group
from connect4.ui.loop import State
from connect4.ui.routes.route import Route
from connect4.ui.words import friend_words

FIRST_PAGE = {Group.UNFINISHED: 5, Group.FINISHED: 20}
FIRST_STUDIES = 5
FIRST_FRIEND_GAMES = 3
NEXT_PAGE = 20
MOST_RESTORED = 2000  # rows of one list that an address may ask for
STUDIES = "studies"
FRIENDS = "friends"
LOOKED_AT = 40  # so many of the newest finished games give the accuracy


@dataclass(frozen=True, slots=True)
class GameList:
    limit: int  # how many games to show
    games: list[list[LocalGame]] = field(
        default_factory=list
    )  # of each, the copies that are listed
    total: int = 0


@dataclass(frozen=True, slots=True)
class StudyList:
    limit: int
    kept: list[KeptStudy] = field(default_factory=list)
    total: int = 0


@dataclass(frozen=True, slots=True)
class FriendList:
    limit: int  # how many finished games to show. The others are all shown
    games: list[FriendGame] = field(default_factory=list)  # all of them, the finished ones last

    @property
    def shown(self) -> list[tuple[FriendGame, str]]:
        """Each with its running score."""
        count = sum(game.stage is not Stage.OVER for game in self.games) + self.limit
        return [(game, friend_words.running_score(game, self.games)) for game in self.games[:count]]


@dataclass(frozen=True, slots=True)
class Records(State):
    lists: Mapping[Group, GameList]
    studies: StudyList
    friends: FriendList
    records: Mapping[str, Record] | None = None  # by opponent; None until the history is first read
    progress: float | None = None  # while the history is being brought up to date
    rating: Rating | None = None
    recent: tuple[Played, ...] = ()  # against an opponent and without help, the newest first
    reports: Mapping[Played, Report] = field(default_factory=dict)

    @classmethod
    def unread(cls, route: Route) -> Records:
        """Each list is as long as the address says that it was."""

        def limit(name: str, first: int) -> int:
            return route.number(name, range(first, MOST_RESTORED, NEXT_PAGE)) or first

        lists = {group: GameList(limit(group, first)) for group, first in FIRST_PAGE.items()}
        friends = FriendList(limit(FRIENDS, FIRST_FRIEND_GAMES))
        return cls(lists, StudyList(limit(STUDIES, FIRST_STUDIES)), friends)

    @property
    def longer_lists(self) -> dict[str, int]:
        """For the address."""
        limits = {str(group): (each.limit, FIRST_PAGE[group]) for group, each in self.lists.items()}
        limits[STUDIES] = self.studies.limit, FIRST_STUDIES
        limits[FRIENDS] = self.friends.limit, FIRST_FRIEND_GAMES
        return {name: limit for name, (limit, first) in limits.items() if limit > first}

    @property
    def total(self) -> int:
        return sum(each.total for each in self.lists.values()) + len(self.friends.games)

    @property
    def task(self) -> ReportOn | None:
        return ReportOn(self.recent) if self.recent else None

    @property
    def reported(self) -> list[Report]:
        """Those that have come, the oldest game first."""
        return [self.reports[each] for each in reversed(self.recent) if each in self.reports]

    def receive(self, answer: Report) -> Records:
        return replace(self, reports={**self.reports, answer.played: answer})

    def read(self, history: History) -> Records:
        lists = {
            group: GameList(old.limit, history.newest(group, old.limit), history.count(group))
            for group, old in self.lists.items()
        }
        records = {opponent_id: history.record(opponent_id) for opponent_id in OPPONENTS}
        return replace(self, lists=lists, records=records, rating=history.rating(), progress=None)

    def read_recent(self, history: History) -> Records:
        local_games = (copies[0] for copies in history.newest(Group.FINISHED, LOOKED_AT))
        recent = (
            Played(local.game, local.seats.you)
            for local in local_games
            if local.counts and local.seats.you and local.has_persons_move
        )
        return replace(self, recent=tuple(recent))

    def read_studies(self, saves: Saves, more: int = 0) -> Records:
        limit = self.studies.limit + more
        return replace(self, studies=StudyList(limit, *studies.newest(saves, limit)))

    def read_friends(self, games: FriendGames, more: int = 0) -> Records:
        return replace(self, friends=FriendList(self.friends.limit + more, games.all()))

    def loading(self, progress: float) -> Records:
        return replace(self, progress=progress)

    def show_more(self, group: Group, history: History) -> Records:
        longer = GameList(self.lists[group].limit + NEXT_PAGE)
        return replace(self, lists={**self.lists, group: longer}).read(history)

    def copies_of(self, game_id: str) -> list[LocalGame]:
        """Of a game that is on the screen."""
        shown = (copies for each in self.lists.values() for copies in each.games)
        return next(copies for copies in shown if copies[0].id == game_id)


def delete(games: Games, history: History, local: LocalGame | None) -> None:
    """Delete one game, or all. Continue then opens the newest unfinished one, if it must move."""
    if local is None:
        games.delete(history.ids())
    else:
        others = (c[0] for c in history.newest(Group.UNFINISHED, limit=2) if c[0].id != local.id)
        games.delete({local.id}, next_latest=next(others, None))
