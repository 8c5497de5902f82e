"""What the person has chosen in the settings."""

from dataclasses import dataclass

from connect4.players.levels import Level
from connect4.rules import Colour


@dataclass(frozen=True, slots=True)
class Settings:
    level: Level = Level.MEDIUM
    person: Colour = Colour.RED  # red always starts, so this is "who starts"
    sound: bool = False
