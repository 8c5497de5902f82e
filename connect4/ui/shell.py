"""The page as a whole: which screen is up, and where each event goes."""

import asyncio

import js

from connect4 import words
from connect4.features import screens
from connect4.features.home.screen import HomeScreen
from connect4.rules import Cell, Game, GameError
from connect4.storage.saves import CURRENT, SetAside
from connect4.ui import dom, double_click
from connect4.ui.context import Context
from connect4.ui.engine_status import EngineStatus
from connect4.ui.notices import Topic
from connect4.ui.routes import Route, ScreenId
from connect4.ui.screen import Screen
from connect4.ui.settings.backup_controls import BackupControls
from connect4.ui.settings.dialog import SettingsDialog
from connect4.ui.sound import Sound
from connect4.ui.updates import Updates

SITE_NAME = "Connect Four"


class Shell:
    def __init__(self) -> None:
        self._context = context = Context()
        context.saves.on_set_aside = self._tell_set_aside
        self._screen: Screen = HomeScreen(context, Route())
        self._title = dom.by_id("title")
        self._engine_status = EngineStatus(dom.by_id("engine-status"), context.engine.retry)
        self._sound = Sound()
        self._settings = SettingsDialog(context.saves, context.new_game, self._sound)
        self._backup = BackupControls(context.saves, self._refresh)
        self._storage_failure: str | None = None
        self._installing: asyncio.Future[None] | None = None

        context.render = context.session.on_change = context.engine.on_change = self._render
        context.navigation.on_route = self._open
        context.notices.on_dismiss = lambda: self._screen.focus()
        context.board_panel.board.on_column = lambda column: self._screen.press_column(column)
        context.board_panel.board.on_landing = self._landed
        double_click.guard()
        dom.on_press(js.document, "[data-action]", lambda e: self._act(e.dataset.action))
        dom.on_press(js.document, "[data-value]", lambda e: self._screen.pick(e.dataset.value))
        dom.on(js.document, "click", lambda _: self._sound.unlock())
        dom.on(js.document, "keydown", self._press_key)
        dom.on(dom.by_id("settings"), "close", lambda _: self._render())
        dom.on(js.window, "storage", lambda _: self._refresh())
        dom.on(js.window, "pageshow", lambda event: self._refresh() if event.persisted else None)

    def start(self) -> None:
        """Take over from static/start.js, which then repeats any press that it has held."""
        navigation = self._context.navigation
        route, is_choosing = navigation.route, dom.by_id("chooser").open
        has_pressed = bool(js.document.querySelector("[aria-busy]"))
        if is_choosing or has_pressed:
            route = Route()  # the person has begun to use the start screen
        if route.place is ScreenId.HOME:
            self._switch(self._screen)
        else:
            self._open(route)
        if is_choosing and not has_pressed:
            navigation.go(Route(ScreenId.NEW))
        js.dispatchEvent(js.Event.new("connect4:ready"))
        dom.later(0.05, self._start_background_work)  # after the first draw

    def _start_background_work(self) -> None:
        self._context.engine.start()
        self._installing = asyncio.ensure_future(Updates(self._context.notices).start())

    def _open(self, route: Route) -> None:
        context = self._context
        for dialog in dom.find(js.document, "dialog[open]"):
            dialog.close()
        context.engine.cancel()
        context.board_panel.board.clear()
        context.notices.withdraw(Topic.LINK)
        if route.place is not ScreenId.ANALYSIS:
            context.notices.withdraw(Topic.ASSISTED)
        try:
            screen = screens.BY_PLACE[route.place](context, route)
        except GameError as error:
            context.navigation.go(Route(), replace=True)
            if route.place is not ScreenId.GAME:  # for which the start screen says "No saved game"
                cause = words.sentence(str(error))
                context.notices.show(Topic.LINK, f"That link cannot be opened. {cause}")
            return
        self._switch(screen)
        js.scrollTo(0, 0)
        screen.focus()

    def _switch(self, screen: Screen) -> None:
        self._screen.is_up, screen.is_up = False, True
        self._screen = screen
        js.document.body.dataset.screen = screen.name
        for part in dom.find(js.document, "[data-screens]"):
            part.hidden = screen.name not in part.dataset.screens.split()
        screen.refresh()

    def _refresh(self) -> None:
        """The saves have changed behind the screen's back."""
        self._settings.render()
        self._screen.refresh()

    def _render(self) -> None:
        focused = js.document.activeElement
        title = self._screen.render()
        dom.set_text(self._title, title)
        js.document.title = f"{title} · {SITE_NAME}" if title else SITE_NAME
        self._engine_status.show(self._context.engine.status)
        self._tell_storage_failure()
        if focused and not dom.is_visible(focused):
            self._screen.focus()

    def _act(self, action: str) -> None:
        if action == "settings":
            self._settings.open()
        elif act := self._screen.actions().get(action):
            act()

    def _press_key(self, event: dom.Event) -> None:
        self._sound.unlock()
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.repeat and event.key == "Enter":
            event.preventDefault()  # a key that is held down is one press
        is_typing = event.target.matches("input, textarea, select")
        if not is_typing and not js.document.querySelector("dialog[open]"):
            self._screen.press_key(event)

    def _landed(self, game: Game, cell: Cell) -> None:
        self._sound.landing(cell)
        if cell == game.last_cell:
            self._sound.ending(game, self._screen.person)

    def _tell_set_aside(self, found: SetAside) -> None:
        what = "Your saved game" if found.key == CURRENT else "Something saved on this device"
        text = f"{what} could not be opened: {found.cause}. It has been set aside, unchanged."
        self._context.notices.show(Topic.SET_ASIDE, text)

    def _tell_storage_failure(self) -> None:
        failure = self._context.saves.store.failure
        if failure != self._storage_failure:
            self._storage_failure = failure
            dom.by_id("saved-here").hidden = failure is not None
            self._context.notices.withdraw(Topic.STORAGE)
            if failure:
                text = f"The game cannot save, because {failure}. You can play on."
                self._context.notices.show(Topic.STORAGE, text)


def main() -> None:
    """Called by index.html."""
    Shell().start()
