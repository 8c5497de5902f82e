"""The game in an address, which a person may have typed."""

from connect4.rules import Game
from connect4.text import reader
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.notices import Topic


def linked_game(context: Context, route: Route) -> Game:
    """Return the game in an address, and tell the person of any guess that reading it took."""
    reading = reader.read_linked(route.subject)
    if reading.note:
        context.notices.show(Topic.LINK, reading.note)
    return reading.game
