"""Which screen an address means. All that a screen needs to be rebuilt is in its address.

`?pos=`, `?play=` and `?g#g=…&play=` are the public links. All else sits after the `#`, as in
`#review=4455&at=2`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from urllib.parse import parse_qsl, quote, unquote

from connect4.rules import Colour, Column


class ScreenId(StrEnum):
    """Every screen. Its name is that of its folder in `features`, and its value is its address."""

    HOME = "home"
    GAME = "game"
    FRIEND_LIST = "friends"
    LEARN = "learn"
    YOU = "records"  # "you" is a detail of other addresses
    GAME_LIST = "games"
    PUZZLE_LIST = "puzzles"
    PUZZLE = "puzzle"
    ROUND = "round"
    SPRINT = "sprint"
    LESSON_LIST = "lessons"
    LESSON = "lesson"
    REVIEW = "review"
    SHOW_ME = "show"
    ESCAPE = "escape"
    RETRY = "retry"
    ANALYSIS = "analysis"
    SET_UP = "set-up"
    REPERTOIRE = "repertoire"
    DRILL = "drill"
    FRIEND = "friend"
    INVITE = "invite"
    TRANSFER = "transfer"
    WORKSHOP = "workshop"

    @property
    def folder(self) -> str:
        return self.name.lower()

    @property
    def class_name(self) -> str:
        """The name of its class in that folder's screen.py, such as "SetUpScreen"."""
        return f"{self.name.title().replace('_', '')}Screen"

    @property
    def parent(self) -> ScreenId:
        """The screen that leads to it. Each of the four places is its own."""
        return self if self in PLACES else _PARENTS.get(self, ScreenId.LEARN)

    @property
    def place(self) -> ScreenId:
        """The one of the four places that it belongs to."""
        return self if self in PLACES else self.parent.place


PLACES = ScreenId.HOME, ScreenId.FRIEND_LIST, ScreenId.LEARN, ScreenId.YOU
_PARENTS = {  # any other screen belongs to Learn
    ScreenId.GAME: ScreenId.HOME,
    ScreenId.FRIEND: ScreenId.FRIEND_LIST,
    ScreenId.INVITE: ScreenId.FRIEND_LIST,
    ScreenId.PUZZLE: ScreenId.PUZZLE_LIST,
    ScreenId.LESSON: ScreenId.LESSON_LIST,
    ScreenId.DRILL: ScreenId.REPERTOIRE,
    ScreenId.GAME_LIST: ScreenId.YOU,
    ScreenId.REVIEW: ScreenId.YOU,
    ScreenId.TRANSFER: ScreenId.YOU,
}
# These need no AI, so a friend who opens a link does not wait for a second Python to start.
BETWEEN_PEOPLE = ScreenId.FRIEND, ScreenId.INVITE, ScreenId.TRANSFER
_AFTER_THE_HASH = set(ScreenId) - {ScreenId.ANALYSIS}
WAY_BACK = "back"
CUT_OFF = "-"  # stands for the code of a transfer's link that has lost it
TAG = "g"  # the detail that names the game in a friend's link. It comes before the moves
EARLIER = "after"  # the detail of a rematch's link that has the end of the game before
PLAIN = "plain"  # the detail that stands in its place in a plain `?play=` link


@dataclass(frozen=True, slots=True)
class Route:
    screen: ScreenId = ScreenId.HOME
    subject: str = ""  # what the screen is to show, such as a game's moves. It is not yet checked
    details: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def to(cls, screen: ScreenId, subject: object = "", /, **details: object) -> Route:
        """Return the route with these details, leaving out any that is None."""
        given = {name: str(value) for name, value in details.items() if value is not None}
        return cls(screen, str(subject), given)

    @classmethod
    def parse(cls, query: str, fragment: str) -> Route:
        details = dict(parse_qsl(fragment.removeprefix("#"), keep_blank_values=True))
        first = next(iter(details), "")  # the rest are details, whatever their names
        if first in _AFTER_THE_HASH:
            return cls(ScreenId(first), details.pop(first), details)
        query = query.removeprefix("?")
        asked = _settings_in(query)
        if "pos" in asked:
            return cls(ScreenId.ANALYSIS, asked["pos"], details)
        # A friend's link. Those of earlier releases have all of it in the query.
        carried = _settings_in(re.sub("[?#]", "&", unquote(f"{query}&{fragment}")))
        if TAG in carried:
            found = {name: carried[name] for name in (EARLIER, TAG) if name in carried}
            return cls(ScreenId.FRIEND, carried.get("play", ""), found)
        if ScreenId.TRANSFER in carried:
            return cls(ScreenId.TRANSFER, carried[ScreenId.TRANSFER] or CUT_OFF)
        return cls(ScreenId.FRIEND, asked["play"], {PLAIN: ""}) if "play" in asked else cls()

    @property
    def is_friends_link(self) -> bool:
        """Whether it carries a game from a friend. No other address changes what is stored."""
        return self.screen is ScreenId.FRIEND and (TAG in self.details or PLAIN in self.details)

    @property
    def url(self) -> str:
        """The address, relative to the site's root."""
        parts = [f"{_escape(name)}={_escape(value)}" for name, value in self.details.items()]
        subject, query = _escape(self.subject), ""
        if self.is_friends_link:
            is_plain = PLAIN in self.details
            return (
                f"./?play={subject}" if is_plain else f"./?{TAG}#{'&'.join(parts)}&play={subject}"
            )
        if self.screen is ScreenId.ANALYSIS:
            query = f"?pos={subject}"
        elif self != Route():
            parts.insert(0, f"{self.screen}={subject}" if subject else self.screen)
        return f"./{query}#{'&'.join(parts)}".removesuffix("#")

    @property
    def way_back(self) -> Route:
        """The screen that its address names to go back to, or else the start screen."""
        return Route.parse("", self.details.get(WAY_BACK, ""))

    @property
    def above(self) -> Route:
        """Where Back leads in a tab that has no earlier screen."""
        return self.way_back if WAY_BACK in self.details else Route(self.screen.parent)

    def leading_back_to(self, origin: Route) -> Route:
        """Return the route with `origin` as its way back. That must be all after the "#"."""
        fragment = origin.url.partition("#")[2]
        return replace(self, details={**self.details, WAY_BACK: fragment}) if fragment else self

    def number(self, name: str, allowed: range) -> int | None:
        text = self.details.get(name, "")
        return int(text) if re.fullmatch("[0-9]{1,9}", text) and int(text) in allowed else None

    def columns(self, name: str) -> tuple[Column, ...]:
        """Return the columns that a detail lists in digits from 1 to 7, or none if it does not."""
        text = self.details.get(name, "")
        return tuple(int(digit) - 1 for digit in text) if re.fullmatch("[1-7]+", text) else ()

    def colour(self, name: str) -> Colour | None:
        return next((colour for colour in Colour if colour == self.details.get(name)), None)


def _settings_in(query: str) -> dict[str, str]:
    return dict(parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True))


def _escape(text: str) -> str:
    return quote(text, safe="", errors="replace")
