"""Keeps the game on screen and the stored game in step."""

from collections.abc import Callable
from dataclasses import replace

from connect4.features.game.state import Play
from connect4.rules import GameError
from connect4.storage import depths
from connect4.storage.games import Games
from connect4.ui.loop import Loop
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route


class GameSession(Loop[Play]):
    """The stored game is the truth. It is read before each change, as other tabs may play it."""

    def __init__(self, games: Games, route: Route, now: int) -> None:
        """An address without an id means the latest game."""
        local = games.find(route.subject) if route.subject else games.latest()
        local = local or game_routes.unsaved_game(route, now)
        if local is None:
            which = "that game is not" if route.subject else "no game is"
            raise GameError(f"{which} saved on this device")
        self._games = games
        super().__init__(self._with_depth(Play(local)))

    def apply(self, event: Callable[[Play], Play]) -> None:
        """An event aimed at a position that another tab has moved on from is dropped."""
        super().apply(lambda play: self._moved_on(play) or self._saved(event(play), play))

    def catch_up(self) -> None:
        self.apply(lambda play: play)

    def _moved_on(self, play: Play) -> Play | None:
        """A game that is no longer stored plays on, and its next move stores it again."""
        if self._games.is_up_to_date(play.local):
            return None
        stored = self._games.find(play.local.id)
        # An older release stored a game before the person's first move. That copy is never ahead.
        if stored is None or not stored.has_persons_move or stored == play.local:
            return None
        return self._with_depth(Play(stored))

    def _saved(self, play: Play, before: Play) -> Play:
        if play.local == before.local:
            return play
        if play.local.has_persons_move:
            play = replace(play, local=self._games.save(play.local, before.local))
        depths.keep(self._games.saves.store, play.local, play.depth)
        return self._with_depth(play)

    def _with_depth(self, play: Play) -> Play:
        return replace(play, depth=play.depth or depths.find(self._games.saves.store, play.local))
