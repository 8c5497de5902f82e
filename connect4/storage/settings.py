"""What the person has chosen in the settings."""

from dataclasses import dataclass

from connect4.players.opponent import Opponent
from connect4.players.registry import MEDIUM
from connect4.players.seats import Seats
from connect4.rules import Colour


@dataclass(frozen=True, slots=True)
class Settings:
    opponent: Opponent = MEDIUM
    person: Colour = Colour.RED  # red always starts, so this is "who starts"
    sound: bool = False

    @property
    def seats(self) -> Seats:
        """For the next game against the AI."""
        return Seats.against(self.opponent, self.person)
