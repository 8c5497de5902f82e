"""Copying to the clipboard, which a browser may lack or refuse."""

import asyncio
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException

from connect4.ui import dom
from connect4.ui.elements import Element, Field
from connect4.ui.navigation import absolute
from connect4.ui.routes import Route

MOST_ROWS = 6
ROW_LENGTH = 32  # characters, on a phone

_copying: set[asyncio.Future[None]] = set()  # asyncio would not keep them


class LinkBox:
    """Shows a text beside copying it, so that it can also be copied by hand."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._field, self._result = dom.find(root, "textarea", Field), dom.find(root, "p")

    def show(self, route: Route | None) -> None:
        self.show_text(absolute(route) if route else "")

    def show_text(self, text: str) -> None:
        self._root.hidden = not text
        if self._field.value != text:
            self._field.value = text
            rows = sum(len(line) // ROW_LENGTH + 1 for line in text.split("\n"))
            self._field.setAttribute("rows", str(min(rows, MOST_ROWS)))
            dom.set_text(self._result, "")

    def copy(self, noun: str = "link") -> None:
        def report(is_copied: bool) -> None:
            refusal = f"The browser would not copy it. Copy the {noun} from here."
            dom.set_text(self._result, f"{noun.capitalize()} copied." if is_copied else refusal)
            if not is_copied:
                self._field.focus()
                self._field.select()

        to_clipboard(lambda clipboard: clipboard.writeText(self._field.value), report)


def to_clipboard(write: Callable[[Any], Any], report: Callable[[bool], None]) -> None:
    """Safari wants the write to begin within the click, so it is only awaited later."""

    async def wait_for(written: Any) -> None:
        try:
            await written
        except JsException:
            report(False)
        else:
            report(True)

    try:
        task = asyncio.ensure_future(wait_for(write(js.navigator.clipboard)))
    except AttributeError:  # a page that is not served over HTTPS has no clipboard
        report(False)
    else:
        _copying.add(task)
        task.add_done_callback(_copying.discard)
