"""What is asked of the list, and what has been found so far."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from connect4.engine.scores import Result
from connect4.friends.kept import FriendGame
from connect4.players.local_game import LocalGame
from connect4.storage.studies import KeptStudy
from connect4.ui.loop import State
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.rows import Row

PAGE = 20  # rows
MOST_RESTORED = 2000  # rows that an address may ask for
LONGEST_QUERY = 100


class Filter(StrEnum):
    ALL = auto()
    UNFINISHED = auto()
    WON = auto()
    LOST = auto()
    FRIENDS = auto()
    STUDIES = auto()  # with the imported games below them
    IMPORTED = auto()


class Section(StrEnum):
    """The parts of the list in their order, by their ids in the markup."""

    UNFINISHED = auto()
    FINISHED = auto()
    STUDIES = auto()
    IMPORTED = auto()


class Copies(NamedTuple):
    """A game at this device."""

    games: list[LocalGame]  # the one that stands for it, and then any that went another way
    keys: list[str]  # what deleting its row deletes
    is_behind_its_end: bool = False  # it is unfinished, but the game's address opens an ending


class Entry(NamedTuple):
    section: Section
    subject: Copies | FriendGame | KeptStudy
    row: Row
    text: str  # what a search looks in, as `plain` gives it
    time: int = 0  # in seconds since 1970
    result: Result | None = None  # the person's


@dataclass(frozen=True, slots=True)
class GameList(State):
    filter: Filter = Filter.ALL
    query: str = ""
    limit: int = PAGE
    entries: Sequence[Entry] = ()  # one more than the limit, if there are more
    is_searching: bool = True

    @classmethod
    def open(cls, route: Route) -> GameList:
        shown = next((each for each in Filter if each == route.details.get("show")), Filter.ALL)
        limit = route.number("rows", range(PAGE, MOST_RESTORED)) or PAGE
        return cls(shown, route.details.get("find", "")[:LONGEST_QUERY], limit)

    def route(self, **details: object) -> Route:
        return Route.to(
            ScreenId.GAME_LIST,
            show=None if self.filter is Filter.ALL else self.filter,
            find=self.query or None,
            rows=self.limit if self.limit > PAGE else None,
            **details,
        )

    @property
    def has_more(self) -> bool:
        return len(self.entries) > self.limit

    def rows(self, section: Section) -> list[Row]:
        return [entry.row for entry in self.entries[: self.limit] if entry.section is section]

    def entry(self, row_id: str) -> Entry:
        return next(entry for entry in self.entries if entry.row.id == row_id)

    def asking(self, shown: Filter, query: str) -> GameList:
        return replace(self, filter=shown, query=query, limit=PAGE, entries=self.entries[:PAGE])

    def longer(self) -> GameList:
        return replace(self, limit=self.limit + PAGE)

    def searching(self) -> GameList:
        return self if self.is_searching else replace(self, is_searching=True)

    def found(self, entries: Sequence[Entry]) -> GameList:
        return replace(self, entries=entries, is_searching=False)
