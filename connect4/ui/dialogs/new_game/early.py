"""A game that was begun before Python was there: `#game&new=hard&you=red&disc=4`.

static/early.js writes that address, and the game's own then takes its place.
"""

from connect4.players.local_game import GameSetup
from connect4.players.opponent import Opponent
from connect4.players.seats import Seats, seat_with_id
from connect4.players.series import Series
from connect4.rules import WIDTH, Colour, Column
from connect4.storage.games import Games
from connect4.ui.dialogs.new_game.state import choose, set_who_starts
from connect4.ui.routes.route import Route


def setup(games: Games, route: Route) -> GameSetup | None:
    """The same as that choice in the dialog would give. None for any other address."""
    other = seat_with_id(route.details.get("new", ""))
    if other is None or route.subject:
        return None
    if not isinstance(other, Opponent):
        return choose(games, other)
    if "your-match" in route.details:
        return GameSetup(Seats.against(other), series=Series.YOUR_MATCH)
    set_who_starts(games.saves, route.colour("you") or Colour.RED)
    return choose(games, other)


def first_disc(route: Route) -> Column | None:
    number = route.number("disc", range(1, WIDTH + 1))
    return number - 1 if number else None
