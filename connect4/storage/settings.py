"""What the person has chosen in the settings."""

from dataclasses import dataclass
from enum import StrEnum, auto

from connect4.players.opponent import Opponent
from connect4.players.registry import MEDIUM
from connect4.players.seats import Seats
from connect4.rules import Colour


class Theme(StrEnum):
    SYSTEM = auto()
    LIGHT = auto()
    DARK = auto()


class Palette(StrEnum):
    CLASSIC = auto()
    CONTRAST = auto()  # for colour-blind players


@dataclass(frozen=True, slots=True)
class Settings:
    opponent: Opponent = MEDIUM
    person: Colour = Colour.RED  # red always starts, so this is "who starts"
    sound: bool = False
    vibration: bool = True
    theme: Theme = Theme.SYSTEM
    palette: Palette = Palette.CLASSIC

    @property
    def seats(self) -> Seats:
        """For the next game against the AI."""
        return Seats.against(self.opponent, self.person)
