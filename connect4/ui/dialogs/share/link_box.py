"""Copying to the clipboard, which a browser may lack or refuse."""

from collections.abc import Callable
from typing import Any, NamedTuple

import js

from connect4.language import Message
from connect4.ui.browser import dom, promises
from connect4.ui.browser.elements import Element, Field
from connect4.ui.browser.history import absolute
from connect4.ui.routes.route import Route

MOST_ROWS = 6
ROW_LENGTH = 32  # characters, on a phone


class Contents(NamedTuple):
    """What a box says of its text, once that is copied and when the browser will not copy it."""

    copied: Message
    by_hand: Message


LINK = Contents(Message("Link copied."), Message("Copy the link from here."))
MESSAGE = Contents(Message("Message copied."), Message("Copy the message from here."))
RESULT = Contents(Message("Result copied."), Message("Copy the result from here."))
GRID = Contents(Message("Grid copied."), Message("Copy the grid from here."))
STUDY = Contents(Message("Study copied."), Message("Copy the study from here."))
NOT_COPIED = Message("The browser would not copy it.")


class LinkBox:
    """Shows a text beside copying it, so that it can also be copied by hand."""

    def __init__(self, root: Element) -> None:
        self._root = root
        self._field, self._result = dom.find(root, "textarea", Field), dom.find(root, "p")

    def show(self, route: Route | None) -> None:
        self.show_text(absolute(route.url) if route else "")

    def show_text(self, text: str) -> None:
        self._root.hidden = not text
        if self._field.value != text:
            self._field.value = text
            rows = sum(len(line) // ROW_LENGTH + 1 for line in text.split("\n"))
            self._field.setAttribute("rows", str(min(rows, MOST_ROWS)))
            dom.set_text(self._result, "")

    def copy(self, contents: Contents = LINK, on_copied: Callable[[], None] = lambda: None) -> None:
        def report(is_copied: bool) -> None:
            if is_copied:
                dom.set_text(self._result, contents.copied())
                on_copied()
            else:
                self.leave_to_person(contents)

        to_clipboard(lambda clipboard: clipboard.writeText(self._field.value), report)

    def leave_to_person(self, contents: Contents) -> None:
        dom.set_text(self._result, f"{NOT_COPIED()} {contents.by_hand()}")
        self._field.focus()
        self._field.select()


def to_clipboard(write: Callable[[Any], Any], report: Callable[[bool], None]) -> None:
    """Write to the clipboard, and report whether that worked. Plain HTTP has none."""
    promises.attempt(lambda: write(js.navigator.clipboard), lambda failure: report(not failure))
