"""Reads what the start screen shows."""

from connect4.features.home.state import Home, Today
from connect4.players.local_game import LocalGame
from connect4.storage.games import Games, by_id
from connect4.storage.history import History
from connect4.storage.local_games import PLAYING
from connect4.storage.summary import Group, Overview
from connect4.ui.dialogs.new_game.session import next_match
from connect4.ui.history_loader import HistoryLoader

FEW = 50  # games that can be read without a wait


def read_home(games: Games, loader: HistoryLoader, today: Today | None) -> Home:
    overview = loader.overview or Overview()
    latest = games.latest() or _newest(games, loader.if_ready)
    return Home(latest, overview, next_match(games, overview.rating), today)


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
