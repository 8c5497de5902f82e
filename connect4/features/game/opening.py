"""How each new game looks, for static/early.js to show before Python is there.

It runs in the build, and asks the same views that later draw the game, so nothing jumps.
"""

from itertools import product

from connect4.features.game import cards, view
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.players import glicko, ratings
from connect4.players.local_game import GameSetup
from connect4.players.registry import LADDER, OPPONENTS
from connect4.players.seats import PERSON, UNNAMED, Seat, Seats, seat_id
from connect4.rules import COLUMNS, Colour
from connect4.storage.summary import Record
from connect4.ui.dialogs.new_game.view import describe

NEWCOMER = Standing(Record())


def table() -> dict[str, object]:
    """Return how each new game looks, in plain values for JSON."""
    pairings: list[tuple[Seat, Colour]] = [(PERSON, Colour.RED)]
    pairings += product(OPPONENTS.values(), Colour)
    empty = view.display(_begun(PERSON), NEWCOMER)
    played = [view.display(_begun(PERSON).drop(column), NEWCOMER) for column in COLUMNS]
    nearest = ratings.nearest(glicko.FIRST_RATING, LADDER)
    offer = describe(GameSetup(Seats.against(nearest)), is_rated=False)
    return {
        "openings": {f"{seat_id(other)} {you}": _opening(other, you) for other, you in pairings},
        "leads": [display.status.lead for display in played],
        "columns": [[empty.scene.describe(c), played[c].scene.describe(c)] for c in COLUMNS],
        "yourMatch": {"seat": nearest.id, "words": offer},
    }


def _begun(other: Seat, you: Colour = Colour.RED) -> Play:
    seats = UNNAMED if other is PERSON else Seats.against(other, you)
    return Play(GameSetup(seats).begin("new", now=0))


def _opening(other: Seat, you: Colour) -> dict[str, object]:
    play = _begun(other, you)
    display, opponent = view.display(play, NEWCOMER), play.local.seats.opponent
    waiting = f"{opponent.name} is on the way…" if opponent else "One moment…"
    takes_disc = display.scene.takes_moves
    players = [
        {"badge": seat_id(player.seat), "colour": player.colour, "texts": player.texts}
        for player in cards.players(play.local, NEWCOMER)
    ]
    return {
        "title": display.title,
        "players": players,
        "tally": display.texts["tally"],
        "takesDisc": takes_disc,
        "status": [display.status.lead, display.status.message if takes_disc else waiting],
        "waiting": waiting,
    }
