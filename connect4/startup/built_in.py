"""What static/early.js knows on any visit: each screen's frame, and how each new game looks.

This runs in the build.
"""

from collections.abc import Mapping
from itertools import product

from connect4.features.game.cards import CARDS
from connect4.features.game.standing import Standing
from connect4.players import glicko, ratings
from connect4.players.local_game import GameSetup, Series
from connect4.players.registry import LADDER, OPPONENTS
from connect4.players.seats import UNNAMED, Seats
from connect4.rules import Colour, Game
from connect4.startup import looks
from connect4.startup.looks import Look, look
from connect4.storage.summary import Overview
from connect4.ui import frame
from connect4.ui.board.scene import Scene
from connect4.ui.dialogs.new_game import view as chooser
from connect4.ui.paint import Paint, difference, text
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import BETWEEN_PEOPLE, ScreenId

TWO_PLAYERS = GameSetup(UNNAMED, series=Series.TWO_PLAYERS)


def tables(has_board: Mapping[ScreenId, bool]) -> dict[str, object]:
    """Return the values that the script imports, by their names."""
    setups = [GameSetup(Seats.against(*each)) for each in product(OPPONENTS.values(), Colour)]
    base, nearest = _new(setups[0]), ratings.nearest(glicko.FIRST_RATING, LADDER)
    first_match = GameSetup(Seats.against(nearest), series=Series.YOUR_MATCH)
    return {
        "FRAMES": {screen: _frame(screen, has_board[screen]) for screen in ScreenId},
        "GAME_FRAME": frame.paint(ScreenId.GAME, has_board=True, is_waiting=False),
        "LOADING": _loading(),
        "NEW_GAME": base,
        "NEW_GAMES": {
            game_routes.before_python(setup): _over(base, _new(setup))
            for setup in (*setups, TWO_PLAYERS)
        },
        "NEWCOMER": chooser.paint(first_match, Overview(), TWO_PLAYERS),
        # For someone who has played, when no visit was kept. A space holds the line open.
        "UNKNOWN_SCORES": {f"{CARDS[0]} small": text("\N{NO-BREAK SPACE}"), ".tally b": text("")},
    }


def _frame(screen: ScreenId, has_board: bool) -> Paint:
    """Return a screen until Python draws it. static/start.js reads the attributes of `html`."""
    is_home = screen is ScreenId.HOME
    return frame.paint(screen, has_board=has_board, is_waiting=not is_home) | {
        "#title": text(frame.SITE_NAME if is_home else frame.LOADING()),
        ":root": {
            "data-first-game": is_home or screen is ScreenId.GAME,
            "data-between-people": screen in BETWEEN_PEOPLE,
        },
    }


def _loading() -> Paint:
    return looks.board(Scene(Game())) | looks.NO_MOVES | frame.loading_status().paint()


def _new(setup: GameSetup) -> Look:
    local = game_routes.unbegun(setup)
    return look(local, Standing.of(local, Overview()))


def _over(base: Look, own: Look) -> dict[str, object]:
    """Return only what differs from the base. The script paints `game` over the base's."""
    differing = {part: value for part, value in own.items() if value != base.get(part)}
    return differing | {"game": difference(base["game"], own["game"])}
