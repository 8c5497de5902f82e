"""A game that was begun before Python was there: `#game&new=hard&you=red&disc=4`.

static/early.js writes that address, and the game's own then takes its place.
"""

from connect4.players.local_game import GameSetup, Series
from connect4.players.opponent import Opponent
from connect4.players.seats import PERSON, UNNAMED, Seats, seat_with_id
from connect4.rules import WIDTH, Colour, Column
from connect4.storage.games import Games
from connect4.ui.dialogs.new_game.session import choose, set_who_starts
from connect4.ui.routes.route import Route


def setup(route: Route) -> GameSetup | None:
    """Return the game that such an address shows, or None for any other address."""
    other = seat_with_id(route.details.get("new", ""))
    if other is None or route.subject:
        return None
    if not isinstance(other, Opponent):
        return GameSetup(UNNAMED, series=Series.TWO_PLAYERS)
    series = Series.YOUR_MATCH if "your-match" in route.details else None
    return GameSetup(Seats.against(other, route.colour("you") or Colour.RED), series=series)


def chosen(games: Games, shown: GameSetup) -> GameSetup:
    """Make the choice as the dialog would have. Only the tab in which it was pressed may."""
    if shown.series is Series.YOUR_MATCH:
        return shown
    if shown.seats.you:
        set_who_starts(games.saves, shown.seats.you)
    return choose(games, shown.seats.opponent or PERSON)


def first_disc(route: Route) -> Column | None:
    number = route.number("disc", range(1, WIDTH + 1))
    return number - 1 if number else None
