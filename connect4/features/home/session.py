"""Reads what the start screen shows."""

from datetime import date

from connect4.engine.pausable import run_to_end
from connect4.features.home.state import Home
from connect4.friends.kept import Stage
from connect4.players.local_game import LocalGame
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games
from connect4.storage.history import History
from connect4.storage.progress import StoredProgress
from connect4.storage.summary import Group
from connect4.ui.routes import offers


def read_home(games: Games, history: History, today: date) -> Home:
    stored = StoredProgress(games.saves)
    return Home(
        games.latest() or _newest(history),
        offers.daily_puzzle(today, stored.days()),
        offers.next_lesson(stored.learned()),
        tuple(game for game in FriendGames(games.saves).all() if game.stage is not Stage.OVER),
    )


def _newest(history: History) -> LocalGame | None:
    """Return a game to offer when the latest was deleted, or there was no room to note it."""
    run_to_end(history.update())
    newest = history.newest(Group.UNFINISHED, 1) or history.newest(Group.FINISHED, 1)
    return newest[0].current(None) if newest else None
