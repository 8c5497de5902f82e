"""The address bar and the Back button."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast

import js
from pyodide.ffi import JsException, create_proxy, to_js

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog, Link, PointerEvent
from connect4.ui.routes.route import Route

FOLLOWED = "followed"  # the note on an entry that was reached from another screen
DIALOG = "dialog"  # the note on the extra entry that stands for an open dialog


class Navigation:
    """An entry of the history may carry a note: it survives a reload, but not a copied link.

    An open dialog has an entry of its own, so that Back closes it and does no more. When it closes
    in another way that entry is left again. The browser does so only later, and writes to the
    history wait until it has.
    """

    def __init__(self) -> None:
        self.on_route: Callable[[Route], None] = lambda _: None
        self.on_link: Callable[[Link], None] = lambda _: None  # before it is followed
        self.route, self.note = _address(), _note()
        self.is_first_screen = True  # no link within the page has been followed yet
        self.scroll = 0.0  # how far down the page was, if Back has returned to it
        self._scrolls: dict[str, float] = {}  # by address
        self._under_dialog: Route | None = None  # the address, while a dialog's entry is on top
        self._waiting: list[Callable[[], None]] | None = None  # while that entry is being left
        js.history.scrollRestoration = "manual"  # the browser would scroll before a screen is drawn
        dom.on(js.window, "popstate", lambda _: self._moved())
        dom.on(js.document, "click", self._follow_link)
        watcher = js.MutationObserver.new(create_proxy(lambda *_: self._follow_dialogs()))
        watcher.observe(
            js.document.body, dom.options(subtree=True, attributeFilter=to_js(["open"]))
        )
        if self.note == DIALOG:  # the page was reloaded with one open
            self.note, self._under_dialog = "", self.route
        self._follow_dialogs()

    def go(self, route: Route, *, replace: bool = False) -> None:
        self._close_dialogs()
        self.is_first_screen = False
        self._scrolls[self.route.url], self.scroll = js.scrollY, 0
        if replace or route == self.route:
            self.amend(route)
        else:
            self.route, self.note = route, FOLLOWED
            self._write(lambda: js.history.pushState(FOLLOWED, "", route.url))
        self.on_route(route)

    def back(self) -> None:
        """To the screen that we came from. A link that was opened afresh may name that itself."""
        if self.note == FOLLOWED:
            self._write(js.history.back)
        else:
            self.go(self.route.way_back, replace=True)

    def amend(self, route: Route, note: str | None = None) -> None:
        """Bring the address up to date with the screen, which stays as it is."""
        self.route = route
        self.note = own = self.note if note is None else note
        self._write(
            lambda: js.history.replaceState(DIALOG if self._under_dialog else own, "", route.url)
        )

    def _write(self, change: Callable[[], None]) -> None:
        if self._waiting is not None:
            self._waiting.append(change)
        else:
            with suppress(JsException):  # Safari refuses when it comes too often
                change()

    def _close_dialogs(self) -> None:
        for dialog in dom.find_all(js.document, "dialog[open]", Dialog):
            dialog.close()
        self._follow_dialogs()

    def _follow_dialogs(self) -> None:
        is_open = bool(dom.find_all(js.document, "dialog[open]"))
        if self._waiting is not None or is_open == bool(self._under_dialog):
            return
        if is_open:
            self._under_dialog = self.route
            self._write(lambda: js.history.pushState(DIALOG, ""))
        elif _note() == DIALOG:
            route = self.route  # it may have changed while the dialog was open
            self._under_dialog = None
            self._waiting = [lambda: js.history.replaceState(_note(), "", route.url)]
            js.history.back()
        else:
            self._under_dialog = None

    def _moved(self) -> None:
        """The browser has gone to another entry."""
        waiting, under_dialog = self._waiting, self._under_dialog
        self._waiting = self._under_dialog = None
        if waiting is not None:
            for change in waiting:
                self._write(change)
            self.note = _note()
            self._follow_dialogs()
        elif _address() == under_dialog:
            self._close_dialogs()
            self.amend(self.route)
        else:
            self.route, self.note = _address(), _note()
            self.scroll = self._scrolls.pop(self.route.url, 0)
            if self.note == DIALOG:  # Forward, to a dialog that is gone
                self.note, self._under_dialog = "", self.route
            self._close_dialogs()
            self.on_route(self.route)

    def _follow_link(self, event: PointerEvent) -> None:
        link = cast("Link | None", event.target.closest("a[href^='./']"))
        if link and not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
            event.preventDefault()
            self.on_link(link)
            self.go(Route.parse(link.search, link.hash))


def absolute(route: Route) -> str:
    return str(js.URL.new(route.url, js.location.href).href)


def _address() -> Route:
    return Route.parse(js.location.search, js.location.hash)


def _note() -> str:
    return js.history.state if isinstance(js.history.state, str) else ""
