"""The page's side of editor.js, which is fetched when the workshop is first opened."""

from collections.abc import Callable
from functools import cache
from typing import Protocol

import js

from connect4.storage.bots import Bot
from connect4.ui.browser import dom, releases
from connect4.ui.browser.elements import Field


class CodeEditor(Field, Protocol):
    def showBot(self, owner: str, code: str, /) -> None: ...  # noqa: N802
    def handOver(self, owner: str, /) -> None: ...  # noqa: N802
    def showLine(self, number: int, /) -> None: ...  # noqa: N802


class Editor:
    def __init__(self) -> None:
        self.on_load: Callable[[], None] = lambda: None
        self._is_loaded = False
        self._element = dom.by_id("workshop-editor", CodeEditor)
        self._shown: Bot | None = None
        script = dom.create("script", type="module", src=dom.data(self._element, "script"))
        dom.on(script, "load", lambda _: self._loaded())
        dom.on(script, "error", lambda _: self._failed())
        js.document.head.append(script)

    def show(self, bot: Bot) -> None:
        """Show a bot's code, with the cursor and the undo history that belong to that bot."""
        if self._is_loaded and self._shown != bot:
            self._element.showBot(bot.id, bot.code)
            self._shown = bot

    def hand_over(self, bot_id: str) -> None:
        """Give what is being typed, and its undo history, to a new bot."""
        self._element.handOver(bot_id)
        self._shown = None

    def show_line(self, number: int) -> None:
        if self._is_loaded:
            self._element.scrollIntoView(dom.options(block="nearest"))
            self._element.showLine(number)

    def _loaded(self) -> None:
        self._is_loaded = True
        self.on_load()

    def _failed(self) -> None:
        releases.refetch(dom.data(self._element, "script"))
        failure = "The editor could not be loaded. Check your connection, and reload the page."
        dom.set_text(self._element, failure)


editor = cache(Editor)
"""The page has one, which outlives the screen."""
