"""What a choice in the New game dialog leads to."""

from dataclasses import replace

from connect4.players.match import MatchSetup
from connect4.players.opponent import Opponent
from connect4.players.seats import Seat, Seats
from connect4.rules import Game
from connect4.storage.kinds import SETTINGS
from connect4.storage.saves import Saves


def choose(saves: Saves, other: Seat, position: Game | None = None) -> MatchSetup:
    """In a set-up position the person takes the side to move. Otherwise the settings say who
    starts, and the opponent is remembered for the next game.
    """
    if position is not None:
        return MatchSetup(Seats.against(other, position.to_move), position)
    settings = saves.settings()
    if isinstance(other, Opponent) and other != settings.opponent:
        saves.put(SETTINGS, replace(settings, opponent=other))
    return MatchSetup(Seats.against(other, settings.person))
