"""The records screen: the rating, the totals, and the first pages of games."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import Generic, NamedTuple, TypeVar

from connect4.features.records.tasks import GameReport, Played, ReportOn
from connect4.friends.kept import FriendGame
from connect4.players.glicko import Rating
from connect4.players.local_game import LocalGame
from connect4.storage.studies import KeptStudy
from connect4.storage.summary import Record
from connect4.ui.loop import State
from connect4.ui.routes.route import Route, ScreenId

T = TypeVar("T")


class Section(StrEnum):
    """A list, by its name in the markup and in the address."""

    FRIENDS = auto()
    UNFINISHED = auto()
    FINISHED = auto()
    STUDIES = auto()


FIRST_PAGE = {Section.FRIENDS: 3, Section.UNFINISHED: 5, Section.FINISHED: 20, Section.STUDIES: 5}
NEXT_PAGE = 20
MOST_RESTORED = 2000  # rows of one list that an address may ask for


class GameRow(NamedTuple):
    copies: list[LocalGame]  # the one that stands for the game, and then any that went another way
    keys: list[str]  # what deleting the row deletes
    is_behind_its_end: bool = False  # it is unfinished, but the game's address opens an ending


@dataclass(frozen=True, slots=True)
class Page(Generic[T]):
    rows: list[T] = field(default_factory=list)
    total: int = 0


@dataclass(frozen=True, slots=True)
class Records(State):
    limits: Mapping[Section, int]  # how many rows each list shows
    friends: Page[tuple[FriendGame, str]] = field(default_factory=Page)  # with the running score
    unfinished: Page[GameRow] = field(default_factory=Page)
    finished: Page[GameRow] = field(default_factory=Page)
    studies: Page[KeptStudy] = field(default_factory=Page)
    records: Mapping[str, Record] | None = None  # by opponent; None until the history is first read
    progress: float | None = None  # while the history is being brought up to date
    rating: Rating | None = None
    recent: tuple[Played, ...] = ()  # against an opponent and without help, the newest first
    reports: Mapping[Played, GameReport] = field(default_factory=dict)

    @classmethod
    def unread(cls, route: Route) -> Records:
        """Return the state before anything is read, with each list as long as the address says."""
        return cls(
            {
                section: route.number(section, range(first, MOST_RESTORED)) or first
                for section, first in FIRST_PAGE.items()
            }
        )

    def route(self, **details: object) -> Route:
        longer = {str(name): n for name, n in self.limits.items() if n > FIRST_PAGE[name]}
        return Route.to(ScreenId.RECORDS, **longer, **details)

    @property
    def task(self) -> ReportOn | None:
        return ReportOn(self.recent) if self.recent else None

    @property
    def reported(self) -> list[GameReport]:
        """The reports that have come, the oldest game first."""
        return [self.reports[each] for each in reversed(self.recent) if each in self.reports]

    def receive(self, answer: GameReport) -> Records:
        return replace(self, reports={**self.reports, answer.played: answer})

    def busy(self) -> Records:
        return replace(self, progress=0)

    def show_more(self, section: Section) -> Records:
        return replace(self, limits={**self.limits, section: self.limits[section] + NEXT_PAGE})

    def row_named(self, value: str) -> GameRow:
        """Return the row of a local game, from its list's name and its id with a space between."""
        section, game_id = value.split()[:2]
        page = self.finished if section == Section.FINISHED else self.unfinished
        return next(row for row in page.rows if row.copies[0].id == game_id)
