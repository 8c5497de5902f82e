"""The records screen: the rating, the totals, and the first pages of games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from connect4.features.records.tasks import Played, Report, ReportOn
from connect4.players.glicko import Rating
from connect4.players.match import Match
from connect4.players.registry import OPPONENTS
from connect4.storage.games import Games
from connect4.storage.history import History, Record
from connect4.storage.summary import Group
from connect4.ui.loop import State

FIRST_PAGE = {Group.UNFINISHED: 5, Group.FINISHED: 20}
NEXT_PAGE = 20
LOOKED_AT = 40  # so many of the newest finished games give the accuracy


@dataclass(frozen=True, slots=True)
class GameList:
    limit: int  # how many games to show
    games: list[list[Match]] = field(default_factory=list)  # of each, the copies that are listed
    total: int = 0


@dataclass(frozen=True, slots=True)
class Records(State):
    lists: Mapping[Group, GameList]
    records: Mapping[str, Record] | None = None  # by opponent; None until the history is first read
    progress: float | None = None  # while the history is being brought up to date
    rating: Rating | None = None
    recent: tuple[Played, ...] = ()  # against an opponent and without help, the newest first
    reports: Mapping[Played, Report] = field(default_factory=dict)

    @classmethod
    def unread(cls) -> Records:
        return cls({group: GameList(limit) for group, limit in FIRST_PAGE.items()})

    @property
    def total(self) -> int:
        return sum(each.total for each in self.lists.values())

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
        matches = (copies[0] for copies in history.newest(Group.FINISHED, LOOKED_AT))
        recent = (
            Played(match.game, match.seats.you)
            for match in matches
            if match.counts and match.seats.you and match.has_persons_move
        )
        return replace(self, recent=tuple(recent))

    def loading(self, progress: float) -> Records:
        return replace(self, progress=progress)

    def show_more(self, group: Group, history: History) -> Records:
        longer = GameList(self.lists[group].limit + NEXT_PAGE)
        return replace(self, lists={**self.lists, group: longer}).read(history)

    def copies_of(self, match_id: str) -> list[Match]:
        """Of a match that is on the screen."""
        shown = (copies for each in self.lists.values() for copies in each.games)
        return next(copies for copies in shown if copies[0].id == match_id)


def delete(games: Games, history: History, match: Match | None) -> None:
    """Delete one match, or all. Continue then opens the newest unfinished one, if it must move."""
    if match is None:
        games.delete(history.ids())
    else:
        others = (c[0] for c in history.newest(Group.UNFINISHED, limit=2) if c[0].id != match.id)
        games.delete({match.id}, next_latest=next(others, None))
