"""The page as a whole: which screen is up, and where each event goes."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeAlias

import js

from connect4 import words
from connect4.language import _
from connect4.rules import Cell, Game, GameError
from connect4.storage.advice import FRIEND
from connect4.storage.store import CACHES, PREFIX, PROBE
from connect4.ui import frame
from connect4.ui.browser import dates, dom, history, promises, whole_package
from connect4.ui.browser.elements import Dialog, KeyEvent, Link
from connect4.ui.browser.offline import Offline
from connect4.ui.browser.sound import Sound
from connect4.ui.dialogs.settings.dialog import SettingsDialog
from connect4.ui.routes.route import BETWEEN_PEOPLE, Route, ScreenId
from connect4.ui.shell.context import Context
from connect4.ui.shell.engine_status import EngineStatus
from connect4.ui.shell.notices import Topic
from connect4.ui.shell.screen import Screen
from connect4.ui.shell.storage_notices import StorageAdvice
from connect4.ui.shell.updates import Updates
from connect4.ui.shell.waiting import BlankScreen, WaitingScreen

if TYPE_CHECKING:
    from connect4.online.games import OnlineGames

# Another tab's import sends an event for each key. They are gathered for this many seconds.
GATHER_CHANGES = 0.1
NOT_DATA = {PREFIX + key for key in (*CACHES, PROBE)}
HISTORY_DELAY = 1  # seconds from the start until the stored games are first looked through

AnyScreen: TypeAlias = Screen[Any, Any]


class Shell:
    _screen: AnyScreen

    def __init__(self) -> None:
        self.on_change: Callable[[], None] = lambda: None  # told when a next visit would differ
        self._context = context = Context(self._render, self._saves_changed, self._listen_online)
        self._title = dom.by_id("title")
        self._engine_status = EngineStatus(dom.by_id("engine-status"), context.engine.retry)
        self._sound = Sound()
        self._settings = SettingsDialog(
            context.saves, context.new_game, self._sound, self._saves_changed
        )
        self._is_gathering_changes = False
        self._advice = StorageAdvice(context.saves.store, context.notices, self._settings)
        self._offline = Offline("sw.js", Updates(context.notices).watch)
        self._has_background_work = self._has_started_ai = False
        self._screen = BlankScreen(context, Route())

        context.saves.store.on_write = lambda: self.on_change()
        context.engine.on_change = self._render
        context.history.on_change = self._history_changed
        context.navigation.on_route = self._open
        history.on_link(self._follow_link)
        context.notices.on_dismiss = lambda: self._screen.focus()
        context.board.on_column = lambda column: self._screen.press_column(column)
        context.board.on_landing = self._landed
        dates.on_new_day(self._day_changed)
        dom.on_press(js.document, "main [data-action]", lambda button: self._screen.press(button))
        dom.on_press(js.document, "[data-back]", lambda _: context.navigation.back())
        dom.on_press(js.document, "[data-opens=settings]", lambda _: self._settings.open())
        dom.on_press(js.document, "[data-opens=storage]", lambda _: context.open_storage())
        dom.on(dom.by_id("settings"), "close", lambda _: self._screen.settings_changed())
        dom.on(js.document, "click", lambda _: self._sound.unlock())
        dom.on(js.document, "input", self._typed)
        dom.on(js.document, "keydown", self._press_key)
        dom.on(js.window, "storage", lambda event: self._key_changed(event.key))
        dom.on(
            js.window, "pageshow", lambda event: self._saves_changed() if event.persisted else None
        )

    @property
    def context(self) -> Context:
        return self._context

    def start(self) -> None:
        """Take over from static/early.js and start.js, which then repeats any press it has held."""
        context = self._context
        self._settings.render()
        if context.history.overview is None:
            context.history.update()
        route, is_choosing = context.navigation.route, dom.by_id("chooser", Dialog).open
        if route == Route():
            self._show(self._make_screen(route))
        else:
            self._open(route)
        context.has_waited = False
        if is_choosing:
            context.new_game.take_over()
        js.dispatchEvent(js.Event.new("connect4:ready"))
        dom.later(0.05, self._allow_background_work)  # after the first draw

    def _allow_background_work(self) -> None:
        self._has_background_work = True
        self._start_background_work()

    def _start_background_work(self) -> None:
        """Fetch the rest of the site. It waits until the AI owes no move, so as not to slow it."""
        if self._has_background_work and not self._context.engine.busy:
            self._has_background_work = False
            promises.attempt(js.loadPackage, lambda _: self._package_came())
            dom.later(HISTORY_DELAY, self._context.history.update)

    def _package_came(self) -> None:
        self._offline.start()
        self._follow_online_games()
        self._context.is_past_start = True
        self._screen.started()
        self.on_change()
        if self._context.online:
            self._render()  # for the tab's title

    def _follow_online_games(self) -> None:
        """Listen for friends' moves, if the person has chosen to play online."""
        context = self._context
        has_friends = whole_package.is_here() and context.saves.store.keys(FRIEND)
        if context.online or (has_friends and context.friends.online()):
            context.start_online().refresh()

    def _listen_online(self, online: "OnlineGames") -> None:
        online.on_shown_changed = lambda: self._screen.loop.refresh()
        online.on_other_changed = self._gather_changes

    def _make_screen(self, route: Route) -> AnyScreen:
        """Import the route's feature by its name, so that each is loaded only when it is opened."""
        try:
            module = import_module(f"connect4.features.{route.screen.folder}.screen")
        except ModuleNotFoundError:
            if whole_package.is_here():
                raise
            return WaitingScreen(self._context, route)
        whole_package.insert_markup(route.screen)
        screen: AnyScreen = getattr(module, route.screen.class_name)(self._context, route)
        return screen

    def _open(self, route: Route) -> None:
        context = self._context
        self._screen.close()
        context.rated_games.forget()
        context.board.clear()
        context.notices.withdraw(Topic.LINK)
        try:
            screen = self._make_screen(route)
        except GameError as error:
            context.navigation.go(Route(), replace=True)
            cause = words.sentence(str(error))
            context.notices.show(Topic.LINK, " ".join([_("That link cannot be opened."), cause]))
            return
        self._show(screen)
        js.scrollTo(0, context.navigation.scroll)
        screen.opened()

    def _show(self, screen: AnyScreen) -> None:
        self._screen = screen
        if not (self._has_started_ai or screen.route.screen in BETWEEN_PEOPLE):
            self._has_started_ai = True
            self._context.engine.start()
        shown, is_waiting = screen.route.screen, screen.name == frame.WAITING
        has_board = bool(dom.by_id(f"{shown.folder}-screen").closest("#board-screen"))
        dom.paint(frame.paint(shown, has_board=has_board, is_waiting=is_waiting))
        guard, leave = self._context.rated_games.allows, self._context.navigation.back
        screen.loop.start(screen.engine, dom.later, self._render, guard, leave)
        self._advice.screen_changed(is_home=screen.name == ScreenId.HOME.folder)

    def _follow_link(self, link: Link, route: Route) -> None:
        self._screen.leaving(link)
        self._context.navigation.go(route)

    def _render(self) -> None:
        focused = js.document.activeElement
        title = self._screen.render()
        dom.set_text(self._title, title)
        waiting = self._context.online.waiting if self._context.online else 0
        js.document.title = frame.tab_title(title, waiting)
        self._engine_status.show(self._context.engine.status)
        self._context.storage_notices.render()
        if focused and not dom.is_visible(focused):
            self._screen.focus()
        self._start_background_work()

    def _key_changed(self, key: object) -> None:
        """Note that another tab has written. The key is null if it has cleared everything."""
        if not isinstance(key, str) or (key.startswith(PREFIX) and key not in NOT_DATA):
            self._gather_changes()

    def _gather_changes(self) -> None:
        if not self._is_gathering_changes:
            self._is_gathering_changes = True
            dom.later(GATHER_CHANGES, self._saves_changed)

    def _saves_changed(self) -> None:
        self._is_gathering_changes = False
        self._context.saves.store.check()
        self._context.rated_games.forget()
        self._settings.render()
        self._follow_online_games()
        self._screen.saves_changed()
        self._context.history.update()

    def _history_changed(self) -> None:
        self._context.new_game.history_changed()
        self._screen.history_changed()
        self.on_change()

    def _day_changed(self) -> None:
        self._screen.day_changed()
        self.on_change()

    def _typed(self, event: Any) -> None:
        if event.target.closest("main"):
            self._screen.typed(event.target)

    def _press_key(self, event: KeyEvent) -> None:
        self._sound.unlock()
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.repeat and event.key == "Enter":
            event.preventDefault()  # a key that is held down is one press
        if event.key == "Enter" and event.target.matches("[data-enter]"):
            if not (event.shiftKey or event.isComposing):
                event.preventDefault()
                dom.by_id(dom.data(event.target, "enter")).click()
            return
        is_typing = event.target.matches("input, textarea, select, code-editor")
        if not is_typing and not js.document.querySelector("dialog[open]"):
            self._screen.press_key(event)

    def _landed(self, game: Game, cell: Cell) -> None:
        self._sound.landing(cell)
        if cell == game.last_cell:
            self._sound.ending(game, self._screen.you, is_triumph=self._screen.is_triumph)
