"""What the dialog says of "Your match"."""

from connect4 import words
from connect4.players.local_game import GameSetup, LocalGame
from connect4.rules import Colour


def describe(offer: LocalGame | GameSetup, *, is_rated: bool) -> str:
    name = offer.seats.opponent.name if offer.seats.opponent else ""
    if isinstance(offer, LocalGame):
        return f"Continue against {name}: {words.count(len(offer.game.moves), 'disc')} played"
    starts = "you start" if offer.seats.you is Colour.RED else "it starts"
    why = "is nearest your strength" if is_rated else "will help to find your strength"
    return f"{name} {why}, and {starts}"
