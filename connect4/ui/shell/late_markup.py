"""Puts a screen's markup into the page when it first opens, so that a first visit loads less."""

import pkgutil

from connect4.ui.browser import dom
from connect4.ui.routes.route import ScreenId


def insert(screen: ScreenId) -> None:
    """Fill the screen's element if it is empty. The markup is the build's, with no user's text."""
    root = dom.by_id(f"{screen.folder}-screen")
    if not root.childElementCount:
        markup = pkgutil.get_data(f"connect4.features.{screen.folder}", "markup.html") or b""
        root.innerHTML = markup.decode()
