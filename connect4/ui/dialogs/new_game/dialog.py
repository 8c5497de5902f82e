"""Beginning a game."""

from connect4.language import _
from connect4.players.local_game import GameSetup, LocalGame
from connect4.players.registry import LADDER
from connect4.players.seats import PERSON, UNNAMED, Seat, Seats, seat_with_id
from connect4.rules import Colour, Game
from connect4.storage.games import Games
from connect4.storage.settings import read_settings
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Dialog, Element, Field
from connect4.ui.dialogs.new_game import session, view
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
        self._ai_starts, self._practice = (
            dom.by_id("ai-starts", Field),
            dom.by_id("practice", Field),
        )
        self._position: Game | None = None
        self._rungs = LADDER
        self._is_waiting = False  # "Your match" was pressed, and the rating is not yet known
        dom.on_press(self._dialog, "[data-seat]", self._chosen)
        dom.on(self._your_match, "click", lambda _: self._ask_for_your_match())
        dom.on(dom.by_id("play-a-friend"), "click", lambda _: navigation.go(Route(ScreenId.INVITE)))
        dom.on(self._dialog, "change", lambda _: self._save_who_starts())

    def open(self, position: Game | None = None) -> None:
        """Ask whom to play, from the empty board or from a set-up position."""
        status, settings = self._engine.status, read_settings(self._games.saves)
        trouble = status.reason if isinstance(status, Failed) and status.lacks_solver else ""
        self._position, self._is_waiting = position, False
        self._rungs = tuple(rung for rung in LADDER if not (trouble and rung.needs_solver))
        self._dialog.classList.toggle("from-position", position is not None)
        self._dialog.classList.toggle("lacks-solver", bool(trouble))
        title = _("Play from here") if position else _("New game")
        dom.set_text(dom.by_id("chooser-title"), title)
        dom.set_text(dom.by_id("chooser-trouble"), trouble)
        dom.by_id(
            "you-start" if settings.person is Colour.RED else "ai-starts", Field
        ).checked = True
        self._practice.checked = False
        if not self._dialog.open:
            self._dialog.showModal()
        last_picked = dom.find(self._dialog, f"[data-seat={settings.opponent.id}]")
        (self._your_match if position is None else last_picked).focus()
        self._history.update()

    def take_over(self) -> None:
        """Go on with the dialog as it stands, when it was opened before Python was there."""
        self._save_who_starts()
        self._history.update()

    def begin(self, setup: GameSetup) -> None:
        local_storage.ask_to_persist()
        route = game_routes.new_game(setup)
        session.note_beginning(self._games.saves, setup, route.subject)
        self._go(route)

    def history_changed(self) -> None:
        games, overview = self._games, self._history.overview
        if self._history.is_loading or overview is None or not self._dialog.open:
            return
        offer = session.your_match(games, overview.rating, self._rungs)
        if not self._is_waiting:
            dom.paint(view.paint(offer, overview, session.two_players(games)))
        elif self._practice.checked:
            self._practise(offer.seats.opponent or PERSON)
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
        if self._practice.checked:
            self._practise(other)
        else:
            self.begin(session.choose(self._games, other, self._position))

    def _practise(self, other: Seat) -> None:
        """Begin a practice game. It may be a guest's, so the level and the names stay."""
        seats = UNNAMED if other is PERSON else Seats.against(other, self._you)
        self.begin(GameSetup(seats, is_practice=True))

    @property
    def _you(self) -> Colour:
        return Colour.YELLOW if self._ai_starts.checked else Colour.RED

    def _save_who_starts(self) -> None:
        session.set_who_starts(self._games.saves, self._you)
