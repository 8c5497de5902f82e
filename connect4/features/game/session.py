"""Keeps the game on screen and the stored game in step."""

from dataclasses import replace

from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.language import _
from connect4.players.local_game import LocalGame
from connect4.rules import GameError
from connect4.storage import depths
from connect4.storage.games import Games
from connect4.storage.saves import Saves
from connect4.storage.settings import chosen_next_game
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.loop import Session
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route


class GameSession(Session[Play]):
    """The stored game is the truth. It is read before each change, as other tabs may play it."""

    def __init__(self, games: Games) -> None:
        self._games = games

    def open(self, route: Route) -> Play:
        """Open the game that an address names, or else the latest. Raises `GameError`."""
        games = self._games
        local = games.find(route.subject) if route.subject else games.latest()
        local = local or game_routes.unsaved_game(route, int(games.saves.clock()))
        if local is None and route.subject:
            raise GameError(_("that game is not saved on this device"))
        if local is None:
            raise GameError(_("no game is saved on this device"))
        return self._with_depth(Play.open(local, route))

    def load(self, state: Play) -> Play:
        """Take in another tab's change. If it deleted the game, the next move stores it again."""
        if self._games.is_up_to_date(state.local):
            return state
        stored = self._games.find(state.local.id)
        # The first release stored a game before the person's first move. That copy is never ahead.
        if stored is None or not stored.has_persons_move or stored == state.local:
            return state
        return self._with_depth(Play(stored))

    def save(self, before: Play, after: Play) -> Play:
        if (current := self.load(before)) is not before:
            return current
        if after.local == before.local:
            return after
        if after.local.has_persons_move:
            after = replace(after, local=self._games.save(after.local, before.local))
        depths.keep(self._games.saves.store, after.local, after.depth)
        return self._with_depth(after)

    def _with_depth(self, play: Play) -> Play:
        return replace(play, depth=play.depth or depths.find(self._games.saves.store, play.local))


def read_standing(saves: Saves, loader: HistoryLoader, local: LocalGame) -> Standing:
    if loader.overview is None:
        return Standing()
    history, chosen = loader.if_ready, chosen_next_game(saves)
    without = history.rating_without(local.id) if history and local.counts else None
    return replace(
        Standing.of(local, loader.overview),
        change=None if without is None else (without, loader.overview.rating),
        chosen=chosen.opponent if chosen else None,
    )
