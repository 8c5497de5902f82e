"""The address bar and the Back button."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast

import js
from pyodide.ffi import JsException

from connect4.ui import dom
from connect4.ui.elements import Link, PointerEvent
from connect4.ui.routes import Route


class Navigation:
    """An entry of the history may carry a note: it survives a reload, but not a copied link."""

    def __init__(self) -> None:
        self.on_route: Callable[[Route], None] = lambda _: None
        dom.on(js.window, "popstate", lambda _: self.on_route(self.route))
        dom.on(js.document, "click", self._follow_link)

    @property
    def route(self) -> Route:
        return Route.parse(js.location.search, js.location.hash)

    @property
    def note(self) -> str:
        return js.history.state if isinstance(js.history.state, str) else ""

    def go(self, route: Route, *, replace: bool = False) -> None:
        if replace or route == self.route:
            self.amend(route)
        else:
            js.history.pushState("followed", "", route.url)
        self.on_route(route)

    def back(self, otherwise: Route) -> None:
        """Go back if we came here from another screen, and not straight from a link."""
        if self.note == "followed":
            js.history.back()
        else:
            self.go(otherwise, replace=True)

    def amend(self, route: Route, note: str | None = None) -> None:
        """Bring the address up to date with the screen, which stays as it is."""
        with suppress(JsException):  # Safari refuses when it comes too often
            js.history.replaceState(self.note if note is None else note, "", route.url)

    def _follow_link(self, event: PointerEvent) -> None:
        link = cast("Link | None", event.target.closest("a[href^='./']"))
        if link and not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
            event.preventDefault()
            self.go(Route.parse(link.search, link.hash))


def absolute(route: Route) -> str:
    return str(js.URL.new(route.url, js.location.href).href)
