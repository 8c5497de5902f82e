"""The start screen: the game that Continue opens."""

from dataclasses import dataclass

from connect4.players.match import Match
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class Home(State):
    latest: Match | None
