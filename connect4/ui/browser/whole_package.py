"""The rest of the package, which a first visit gets only after its first game has begun.

It brings the markup and the styles of all but the start screen and the game. They are the build's,
with no user's text, and are put into the page when they are first needed.
"""

import pkgutil
from collections.abc import Callable
from functools import cache

import js

from connect4.language import Message
from connect4.ui.browser import dom, promises
from connect4.ui.routes.route import ScreenId

NOT_DOWNLOADED = Message("That part of the game could not be downloaded. Check your connection.")


def is_here() -> bool:
    return bool(js.hasWholePackage())


def when_here(action: Callable[[], object], if_failed: Callable[[], None]) -> None:
    """Call `action` at once if it can be. If not, the control that has the focus shows as busy."""

    def loaded(error: str) -> None:
        pressed.removeAttribute("aria-busy")
        if error:
            if_failed()
        else:
            when_here(action, if_failed)

    if is_here():
        _insert_shared()
        action()
    else:
        pressed = js.document.activeElement.closest("button") or dom.create("button")
        pressed.setAttribute("aria-busy", "true")
        promises.attempt(js.loadPackage, loaded)


def insert_markup(screen: ScreenId) -> None:
    """Fill the screen's element, if it is empty."""
    root = dom.by_id(f"{screen.folder}-screen")
    if not root.childElementCount:
        _insert_shared()
        root.innerHTML = _read("localized", f"{screen.folder}.html")


@cache
def _insert_shared() -> None:
    sheet = js.CSSStyleSheet.new()
    sheet.replaceSync(_read("connect4.ui", "late.css"))
    js.document.adoptedStyleSheets.push(sheet)
    js.document.body.insertAdjacentHTML("beforeend", _read("localized", "dialogs.html"))


def _read(package: str, name: str) -> str:
    return (pkgutil.get_data(package, name) or b"").decode()
