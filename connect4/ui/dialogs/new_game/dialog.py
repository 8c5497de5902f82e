"""Beginning a game."""

from connect4.players.local_game import GameSetup, LocalGame
from connect4.players.registry import LADDER
from connect4.players.seats import PERSON, seat_with_id
from connect4.rules import Colour, Game
from connect4.storage.games import Games
from connect4.storage.series import remember
from connect4.storage.settings import read_settings
from connect4.ui.board import badge
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Dialog, Element, Field
from connect4.ui.dialogs.new_game import view
from connect4.ui.dialogs.new_game.session import choose, set_who_starts, your_match
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.routes import game_routes
from connect4.ui.routes.navigation import Navigation
from connect4.ui.routes.route import Route, ScreenId
from connect4.worker.client import Client
from connect4.worker.protocol import Failed


class NewGameDialog:
    def __init__(
        self, games: Games, history: HistoryLoader, engine: Client, navigation: Navigation
    ) -> None:
        self._games = games
        self._history = history
        self._engine = engine
        self._navigation = navigation
        self._dialog, self._your_match = dom.by_id("chooser", Dialog), dom.by_id("your-match")
        self._you_start, self._ai_starts = (
            dom.by_id("you-start", Field),
            dom.by_id("ai-starts", Field),
        )
        self._position: Game | None = None
        self._rungs = LADDER
        self._is_waiting = False  # "Your match" was pressed, and the rating is not yet known
        dom.on_press(self._dialog, "[data-seat]", self._chosen)
        dom.on(self._your_match, "click", lambda _: self._ask_for_your_match())
        dom.on(dom.by_id("play-a-friend"), "click", lambda _: navigation.go(Route(ScreenId.INVITE)))
        dom.on(self._dialog, "change", lambda _: self._save_who_starts())
        if self._dialog.open:  # since before Python was there
            self._save_who_starts()

    def open(self, position: Game | None = None) -> None:
        """Ask whom to play, from the empty board or from a set-up position."""
        status, settings = self._engine.status, read_settings(self._games.saves)
        trouble = status.reason if isinstance(status, Failed) and status.lacks_solver else ""
        self._position, self._is_waiting = position, False
        self._rungs = tuple(rung for rung in LADDER if not (trouble and rung.needs_solver))
        self._dialog.classList.toggle("from-position", position is not None)
        self._dialog.classList.toggle("lacks-solver", bool(trouble))
        dom.set_text(dom.by_id("chooser-title"), "Play from here" if position else "New game")
        dom.set_text(dom.by_id("chooser-trouble"), trouble)
        (self._you_start if settings.person is Colour.RED else self._ai_starts).checked = True
        for button in dom.find_all(self._dialog, "[data-seat]"):
            button.classList.toggle("last-picked", dom.data(button, "seat") == settings.opponent.id)
        if not self._dialog.open:
            self._dialog.showModal()
        first = self._your_match if position is None else dom.find(self._dialog, ".last-picked")
        first.focus()
        self._history.update()

    def begin(self, setup: GameSetup) -> None:
        self._go(self.prepare(setup))

    def prepare(self, setup: GameSetup) -> Route:
        """Return the address of a game that is about to be shown, and note it in its series."""
        local_storage.ask_to_persist()
        route = game_routes.new_game(setup)
        if setup.series:
            remember(self._games.saves, setup.series, route.subject, setup.seats)
        return route

    def history_changed(self) -> None:
        if self._history.is_loading or not self._dialog.open:
            return
        rating = self._history.history.rating()
        offer = your_match(self._games, rating.value, self._rungs)
        if not self._is_waiting:
            badge.show(self._your_match, offer.seats.opponent or PERSON)
            dom.fill(self._your_match, "small", [view.describe(offer, is_rated=rating.games > 0)])
        elif isinstance(offer, LocalGame):
            self._go(game_routes.play(offer))
        else:
            self.begin(offer)

    def _ask_for_your_match(self) -> None:
        self._is_waiting = True
        self.history_changed()

    def _go(self, route: Route) -> None:
        """Open a game. In the history it takes the place of any game that is on screen."""
        self._navigation.go(route, replace=self._navigation.route.screen is ScreenId.GAME)

    def _chosen(self, button: Element) -> None:
        other = seat_with_id(dom.data(button, "seat"))
        assert other, "the buttons are built from the registry"
        self.begin(choose(self._games, other, self._position))

    def _save_who_starts(self) -> None:
        set_who_starts(self._games.saves, Colour.RED if self._you_start.checked else Colour.YELLOW)
