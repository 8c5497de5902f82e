"""Who plays each colour."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from connect4.language import _, ngettext
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import Colour, GameError


@dataclass(frozen=True, slots=True)
class Person:
    """Someone at this device."""

    name: str = ""  # only two people who play each other have names
    number: int = 0  # 1 or 2, for two people who have given none


Seat: TypeAlias = Person | Opponent

PERSON = Person()
PERSON_ID = "person"
LONGEST_NAME = 20


class Seats(NamedTuple):
    red: Seat
    yellow: Seat

    @classmethod
    def against(cls, opponent: Seat, person: Colour = Colour.RED) -> Seats:
        """Seat a person at one colour, and `opponent` at the other."""
        return cls(PERSON, opponent) if person is Colour.RED else cls(opponent, PERSON)

    @classmethod
    def unnamed(cls, starter: int) -> Seats:
        """Return two people without names. `starter` is red's number, or 0 if they have none."""
        return cls(Person(number=starter), Person(number=starter and 3 - starter))

    @property
    def starter(self) -> int:
        """Red's number, if two people without names play. Else 0."""
        return self.red.number if isinstance(self.red, Person) else 0

    def of(self, colour: Colour) -> Seat:
        return self.red if colour is Colour.RED else self.yellow

    def swapped(self) -> Seats:
        return Seats(self.yellow, self.red)

    @property
    def names(self) -> tuple[str, str] | None:
        """Red's and yellow's, if both seats hold a person with a name."""
        match self:
            case Seats(Person(red), Person(yellow)) if red and yellow:
                return red, yellow
        return None

    @property
    def you(self) -> Colour | None:
        """The side that is spoken to as "you". None unless exactly one side is a person."""
        people = [colour for colour in Colour if isinstance(self.of(colour), Person)]
        return people[0] if len(people) == 1 else None

    @property
    def opponent(self) -> Opponent | None:
        """Whom the person plays against. None unless exactly one side is a person."""
        opponents = [seat for seat in self if isinstance(seat, Opponent)]
        return opponents[0] if len(opponents) == 1 else None


UNNAMED = Seats.unnamed(starter=1)
"""Two people who have not given their names."""


def tidy_name(typed: str) -> str:
    """Return the name on one line, with single spaces. It may be empty. Raises `GameError`."""
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > LONGEST_NAME:
        raise GameError(
            ngettext(
                "a name can have at most {n} character",
                "a name can have at most {n} characters",
                LONGEST_NAME,
            )
        )
    return name


def two_people(red: str, yellow: str) -> Seats:
    """Seat two people, from their names as typed. Raises `GameError`."""
    red, yellow = tidy_name(red), tidy_name(yellow)
    if not (red and yellow):
        raise GameError(_("each player needs a name"))
    if red.casefold() == yellow.casefold():
        raise GameError(_("the two names must differ"))
    return Seats(Person(red), Person(yellow))


def seat_id(seat: Seat) -> str:
    """Return how a seat is written in saves and addresses."""
    return PERSON_ID if isinstance(seat, Person) else seat.id


def seat_with_id(name: str) -> Seat | None:
    return PERSON if name == PERSON_ID else OPPONENTS.get(name)
