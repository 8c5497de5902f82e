"""What the dialog says of "Your match"."""

from connect4 import words
from connect4.players.match import Match, MatchSetup
from connect4.rules import Colour


def describe(offer: Match | MatchSetup, *, is_rated: bool) -> str:
    name = offer.seats.opponent.name if offer.seats.opponent else ""
    if isinstance(offer, Match):
        return f"Continue against {name}: {words.count(len(offer.game.moves), 'disc')} played"
    starts = "you start" if offer.seats.you is Colour.RED else "it starts"
    why = "is nearest your strength" if is_rated else "will help to find your strength"
    return f"{name} {why}, and {starts}"
