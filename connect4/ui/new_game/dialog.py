"""Beginning a game."""

from connect4.players.match import MatchSetup
from connect4.players.seats import seat_with_id
from connect4.rules import Game
from connect4.storage.saves import Saves
from connect4.ui import dom, local_storage, match_routes
from connect4.ui.elements import Dialog, Element
from connect4.ui.navigation import Navigation
from connect4.ui.new_game.state import choose
from connect4.ui.routes import CHOOSING_OPPONENT, Route, ScreenId


class NewGameDialog:
    def __init__(self, saves: Saves, navigation: Navigation) -> None:
        self._saves = saves
        self._navigation = navigation
        self._dialog = dom.by_id("chooser", Dialog)
        self._position: Game | None = None
        dom.on_press(self._dialog, "[data-seat]", self._chosen)
        dom.on(self._dialog, "close", lambda _: self._closed())

    def open(self, position: Game | None = None) -> None:
        """Ask whom to play, from the empty board or from a set-up position."""
        self._position = position
        dom.set_text(dom.by_id("chooser-title"), "Play from here" if position else "New game")
        dom.by_id("by-message").hidden = position is not None
        if not self._dialog.open:
            self._dialog.showModal()
        dom.find(self._dialog, f"[data-seat='{self._saves.settings().opponent.id}']").focus()

    def begin(self, setup: MatchSetup) -> None:
        """The game takes the place of the dialog, or of the game before, in the history."""
        local_storage.ask_to_persist()
        here = self._navigation.route
        replace = here == CHOOSING_OPPONENT or here.screen is ScreenId.PLAY
        self._navigation.go(match_routes.new_game(setup), replace=replace)

    def _chosen(self, button: Element) -> None:
        other = seat_with_id(dom.data(button, "seat"))
        assert other, "the buttons are built from the registry"
        self.begin(choose(self._saves, other, self._position))

    def _closed(self) -> None:
        if self._navigation.route == CHOOSING_OPPONENT and not self._dialog.open:
            self._navigation.back(Route())
