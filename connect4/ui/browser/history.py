"""The browser's history and dialogs, as the `Tab` that `Navigation` drives."""

from collections.abc import Callable
from contextlib import suppress
from typing import cast

import js
from pyodide.ffi import JsException, create_proxy, to_js

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog, Link, PointerEvent
from connect4.ui.routes.navigation import Navigation
from connect4.ui.routes.route import Route


class BrowserTab:
    def address(self) -> Route:
        return Route.parse(js.location.search, js.location.hash)

    def note(self) -> str:
        return js.history.state if isinstance(js.history.state, str) else ""

    def push(self, route: Route, note: str) -> bool:
        with suppress(JsException):
            js.history.pushState(note, "", route.url)
        return self._is_at(route) and self.note() == note

    def replace(self, route: Route) -> bool:
        with suppress(JsException):
            js.history.replaceState(self.note(), "", route.url)
        return self._is_at(route)

    def back(self) -> None:
        js.history.back()

    def scroll(self) -> float:
        return float(js.scrollY)

    def has_dialog(self) -> bool:
        return bool(dom.find_all(js.document, "dialog[open]"))

    def close_dialogs(self) -> None:
        for dialog in dom.find_all(js.document, "dialog[open]", Dialog):
            dialog.close()

    def _is_at(self, route: Route) -> bool:
        """Say whether a write took effect. Safari refuses with an error, Chromium in silence."""
        return bool(js.location.href == absolute(route.url))


def navigation() -> Navigation:
    made = Navigation(BrowserTab(), dom.later)
    js.history.scrollRestoration = "manual"  # the browser would scroll before a screen is drawn
    dom.on(js.window, "popstate", lambda _: made.moved())
    watcher = js.MutationObserver.new(create_proxy(lambda *_: made.dialogs_changed()))
    watcher.observe(js.document.body, dom.options(subtree=True, attributeFilter=to_js(["open"])))
    return made


def on_link(follow: Callable[[Link, Route], None]) -> None:
    """Take over plain clicks on links to our own screens."""

    def clicked(event: PointerEvent) -> None:
        link = cast("Link | None", event.target.closest("a[href^='./']"))
        if link and not (event.ctrlKey or event.metaKey or event.shiftKey or event.altKey):
            event.preventDefault()
            follow(link, Route.parse(link.search, link.hash))

    dom.on(js.document, "click", clicked)


def absolute(url: str) -> str:
    return str(js.URL.new(url, js.location.href).href)
