"""Links to a game, and copying them."""

import asyncio

import js
from pyodide.ffi import JsException

from connect4.rules import Game
from connect4.ui import dom
from connect4.ui.elements import Dialog, Element, Field
from connect4.ui.navigation import absolute
from connect4.ui.routes import Route, ScreenId


class LinkBox:
    """Shows a link beside copying it, as a browser may refuse the clipboard."""

    def __init__(self, root: Element, noun: str = "link") -> None:
        self._root, self._noun = root, noun
        self._field, self._result = dom.find(root, "input", Field), dom.find(root, "p")
        self._copying: asyncio.Future[None] | None = None

    def show(self, route: Route | None) -> None:
        self.show_text(absolute(route) if route else "")

    def show_text(self, text: str) -> None:
        self._root.hidden = not text
        if self._field.value != text:
            self._field.value = text
            dom.set_text(self._result, "")

    def copy(self) -> None:
        clipboard = getattr(js.navigator, "clipboard", None)
        # Safari wants the write to begin within the click, so it is only awaited later.
        written = clipboard.writeText(self._field.value) if clipboard else None
        self._copying = asyncio.ensure_future(self._report(written))

    async def _report(self, written: "asyncio.Future[None] | None") -> None:
        try:
            if written is not None:
                await written
                dom.set_text(self._result, f"{self._noun.title()} copied.")
                return
        except JsException:
            pass
        self._field.focus()
        self._field.select()
        dom.set_text(
            self._result, f"The browser would not copy it. Copy the {self._noun} from here."
        )


class ShareDialog:
    def __init__(self) -> None:
        self._dialog = dom.by_id("share", Dialog)
        self._box = LinkBox(dom.find(self._dialog, ".link-box"))
        self._game = Game()
        dom.on_press(self._dialog, "[data-opens]", self._copy)

    def open(self, game: Game) -> None:
        self._game = game
        self._box.show(None)
        dom.find(self._dialog, "[data-opens=play]").hidden = game.outcome is not None
        self._dialog.showModal()

    def _copy(self, button: Element) -> None:
        self._box.show(Route.to(ScreenId(dom.data(button, "opens")), self._game))
        self._box.copy()
