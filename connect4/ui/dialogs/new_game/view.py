"""What the dialog says of "Your match", and of whom the person has beaten."""

from connect4.language import _, ngettext
from connect4.players.local_game import GameSetup, LocalGame
from connect4.players.registry import OPPONENTS
from connect4.players.seats import PERSON
from connect4.rules import Colour
from connect4.storage.summary import Overview
from connect4.ui import ladder
from connect4.ui.paint import Paint, Values, badge, text
from connect4.ui.routes import game_routes


def describe(offer: LocalGame | GameSetup, *, is_rated: bool) -> str:
    name = offer.seats.opponent.name if offer.seats.opponent else ""
    if isinstance(offer, LocalGame):
        return ngettext(
            "Continue against {name}: {n} disc played",
            "Continue against {name}: {n} discs played",
            len(offer.game.moves),
            name=name,
        )
    you_start = offer.seats.you is Colour.RED
    if is_rated and you_start:
        return _("{name} is nearest your strength, and you start", name=name)
    if is_rated:
        # Translators: "it" is {name}, an AI opponent, which has the first move.
        return _("{name} is nearest your strength, and it starts", name=name)
    if you_start:
        return _("{name} will help to find your strength, and you start", name=name)
    # Translators: "it" is {name}, an AI opponent, which has the first move.
    return _("{name} will help to find your strength, and it starts", name=name)


def paint(offer: LocalGame | GameSetup, overview: Overview, pair: GameSetup) -> Paint:
    """Return the dialog. `pair` is the next game of two players."""
    return {
        **badge("#your-match", offer.seats.opponent or PERSON),
        "#your-match small": text(describe(offer, is_rated=overview.rated_games > 0)),
        "#your-match": early_press(offer),
        "#two-players": early_press(pair),
        **ladder.paint("#chooser", overview, OPPONENTS.values()),
    }


def early_press(game: LocalGame | GameSetup) -> Values:
    """Return the attributes by which static/early.js opens a game before Python is there."""
    if isinstance(game, LocalGame):
        return {"data-address": game_routes.play(game).url, "data-series": False}
    return {"data-address": game_routes.before_python(game), "data-series": game.series or False}
