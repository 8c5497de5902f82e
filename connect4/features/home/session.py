"""Reads what the start screen shows."""

from datetime import date

from connect4.features.home.state import Home
from connect4.friends.kept import Stage
from connect4.players.local_game import LocalGame
from connect4.storage.friend_games import FriendGames
from connect4.storage.games import Games, by_id
from connect4.storage.history import History
from connect4.storage.local_games import PLAYING
from connect4.storage.progress import StoredProgress
from connect4.storage.summary import Group
from connect4.ui.routes import offers

FEW = 50  # games that can be read without a wait


def read_home(games: Games, history: History | None, today: date) -> Home:
    """Read the start screen. `history` is None while that is still being read itself."""
    stored = StoredProgress(games.saves)
    return Home(
        games.latest() or _newest(games, history),
        offers.daily_puzzle(today, stored.days()),
        offers.next_lesson(stored.learned()),
        tuple(
            game
            for game in FriendGames(games.saves).all()
            if game.stage not in (Stage.WATCHING, Stage.OVER)
        ),
    )


def _newest(games: Games, history: History | None) -> LocalGame | None:
    """Return a game to offer when the latest was deleted, or there was no room to note it.

    Without the history it is the newest of a few, as reading thousands would hold up the start.
    """
    if history:
        stored = history.newest(Group.UNFINISHED, 1) or history.newest(Group.FINISHED, 1)
    else:
        keys = sorted(games.keys(), key=lambda key: not key.startswith(PLAYING))
        stored = [games.read(own) for own in by_id(keys[:FEW]).values()]
    found = filter(None, (each.current(None) for each in stored))
    return max(found, key=lambda g: (not g.is_over, g.ended or g.began), default=None)
