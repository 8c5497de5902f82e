"""Which screen an address means. All that a screen needs to be rebuilt is in its address.

`?pos=` and `?play=` are the public links. The rest sits after the `#`, as in `#review=4455&at=2`.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from urllib.parse import parse_qsl, quote

from connect4.rules import Colour


class ScreenId(StrEnum):
    HOME = "home"
    NEW = "new"
    GAME = "game"
    RECORDS = "records"
    PUZZLES = "puzzles"
    PUZZLE = "puzzle"
    REVIEW = "review"
    RETRY = "retry"
    ANALYSIS = "pos"
    FRIENDS = "play"


_LINKS = (ScreenId.ANALYSIS, ScreenId.FRIENDS)


@dataclass(frozen=True, slots=True)
class Route:
    place: ScreenId = ScreenId.HOME
    moves: str = ""  # as it came, not yet checked
    details: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def to(cls, place: ScreenId, moves: object = "", /, **details: object) -> Route:
        given = {name: str(value) for name, value in details.items() if value is not None}
        return cls(place, str(moves), given)

    @classmethod
    def parse(cls, query: str, fragment: str) -> Route:
        asked = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        details = dict(parse_qsl(fragment.removeprefix("#"), keep_blank_values=True))
        first = next(iter(details), None)  # the rest are details, whatever their names
        for place in ScreenId:
            if place in _LINKS and place in asked:
                return cls(place, asked[place], details)
            if place not in _LINKS and place == first:
                return cls(place, details.pop(place), details)
        return cls()

    @property
    def url(self) -> str:
        """Relative to the site's root."""
        parts = [f"{_escape(name)}={_escape(value)}" for name, value in self.details.items()]
        moves, query = _escape(self.moves), ""
        if self.place in _LINKS:
            query = f"?{self.place}={moves}"
        elif self.place is not ScreenId.HOME:
            parts.insert(0, f"{self.place}={moves}" if moves else self.place)
        return f"./{query}#{'&'.join(parts)}".removesuffix("#")

    def number(self, name: str, allowed: range) -> int | None:
        return next((n for n in allowed if str(n) == self.details.get(name)), None)

    def colour(self, name: str) -> Colour | None:
        return next((colour for colour in Colour if colour == self.details.get(name)), None)


def _escape(text: str) -> str:
    return quote(text, safe="", errors="replace")
