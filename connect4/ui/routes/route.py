"""Which screen an address means. All that a screen needs to be rebuilt is in its address.

`?pos=`, `?play=` and `?g=…&play=` are the public links. The rest sits after the `#`, as in
`#review=4455&at=2`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from urllib.parse import parse_qsl, quote, unquote

from connect4.rules import Colour


class ScreenId(StrEnum):
    """Every screen. Its name is that of its folder in `features`, and its value is its address."""

    HOME = "home"
    GAME = "game"
    RECORDS = "records"
    PUZZLE_LIST = "puzzles"
    PUZZLE = "puzzle"
    LESSON_LIST = "lessons"
    LESSON = "lesson"
    REVIEW = "review"
    SHOW_ME = "show"
    ESCAPE = "escape"
    RETRY = "retry"
    ANALYSIS = "analysis"
    SET_UP = "set-up"
    DRILL = "drill"
    FRIEND = "friend"
    INVITE = "invite"
    WORKSHOP = "workshop"

    @property
    def folder(self) -> str:
        return self.name.lower()


# The screens that public links open, with the name that their subject has in the query.
_IN_THE_QUERY = {ScreenId.ANALYSIS: "pos", ScreenId.FRIEND: "play"}
WAY_BACK = "back"
TAG = "g"  # the detail that names a game with a friend. It alone is in the query, before the moves


@dataclass(frozen=True, slots=True)
class Route:
    screen: ScreenId = ScreenId.HOME
    subject: str = ""  # what the screen is to show, such as a game's moves. It is not yet checked
    details: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def to(cls, screen: ScreenId, subject: object = "", /, **details: object) -> Route:
        """A detail that is None is left out."""
        given = {name: str(value) for name, value in details.items() if value is not None}
        return cls(screen, str(subject), given)

    @classmethod
    def parse(cls, query: str, fragment: str) -> Route:
        query = query.removeprefix("?")
        if query.startswith((f"{TAG}=", f"{TAG}%3D")):  # chat apps may escape it once more
            query = unquote(query)
        asked = dict(parse_qsl(query.replace("&amp;", "&"), keep_blank_values=True))
        if TAG in asked and "pos" not in asked:
            return cls(ScreenId.FRIEND, asked.get("play", ""), {TAG: asked[TAG]})
        details = dict(parse_qsl(fragment.removeprefix("#"), keep_blank_values=True))
        first = next(iter(details), None)  # the rest are details, whatever their names
        for screen in ScreenId:
            if _IN_THE_QUERY.get(screen) in asked:
                return cls(screen, asked[_IN_THE_QUERY[screen]], details)
            if screen not in _IN_THE_QUERY and screen == first:
                return cls(screen, details.pop(screen), details)
        return cls()

    @property
    def url(self) -> str:
        """Relative to the site's root."""
        parts = [f"{_escape(name)}={_escape(value)}" for name, value in self.details.items()]
        subject, query = _escape(self.subject), ""
        if self.screen is ScreenId.FRIEND and TAG in self.details:
            return f"./?{TAG}={_escape(self.details[TAG])}&play={subject}"
        if self.screen in _IN_THE_QUERY:
            query = f"?{_IN_THE_QUERY[self.screen]}={subject}"
        elif self != Route():
            parts.insert(0, f"{self.screen}={subject}" if subject else self.screen)
        return f"./{query}#{'&'.join(parts)}".removesuffix("#")

    @property
    def way_back(self) -> Route:
        """Where "Done" leads in a tab that has no earlier screen."""
        return Route.parse("", self.details.get(WAY_BACK, ""))

    def leading_back_to(self, origin: Route) -> Route:
        """`origin` is an address that is all after the "#"."""
        fragment = origin.url.partition("#")[2]
        return replace(self, details={**self.details, WAY_BACK: fragment}) if fragment else self

    def number(self, name: str, allowed: range) -> int | None:
        return next((n for n in allowed if str(n) == self.details.get(name)), None)

    def colour(self, name: str) -> Colour | None:
        return next((colour for colour in Colour if colour == self.details.get(name)), None)


def _escape(text: str) -> str:
    return quote(text, safe="", errors="replace")
