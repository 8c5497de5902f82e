"""Games that follow one another with the first move alternating."""

from enum import StrEnum
from typing import NamedTuple

from connect4.players.seats import Seats


class Series(StrEnum):
    YOUR_MATCH = "your-match"
    TWO_PLAYERS = "two-players"


class LastInSeries(NamedTuple):
    """The game that was begun last. It is itself stored only once a person has moved in it."""

    series: Series
    game_id: str
    seats: Seats
