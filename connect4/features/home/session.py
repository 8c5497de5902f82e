"""Reads what the start screen shows."""

from collections.abc import Callable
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
from connect4.ui.loop import Session
from connect4.ui.routes import offers


class HomeSession(Session[Home]):
    def __init__(self, games: Games, history: History, today: Callable[[], date]) -> None:
        self._games, self._history, self._today = games, history, today

    def open(self) -> Home:
        stored = StoredProgress(self._games.saves)
        friends = FriendGames(self._games.saves).all()
        return Home(
            self._games.latest() or self._newest(),
            offers.daily_puzzle(self._today(), stored.days()),
            offers.next_lesson(stored.learned()),
            tuple(game for game in friends if game.stage is not Stage.OVER),
        )

    def load(self, state: Home) -> Home:
        return self.open()

    def _newest(self) -> LocalGame | None:
        """Return a game to offer when the latest was deleted, or there was no room to note it."""
        run_to_end(self._history.update())
        newest = self._history.newest(Group.UNFINISHED, 1) or self._history.newest(
            Group.FINISHED, 1
        )
        return newest[0].current(None) if newest else None
