"""The board and the status that screens share, and the panel that each has beside them."""

from dataclasses import replace
from enum import StrEnum
from typing import Generic, TypeVar

from connect4.ui.board.widget import Board
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element
from connect4.ui.display import Display
from connect4.ui.paint import aria

A = TypeVar("A", bound=StrEnum)


class BoardPanel(Generic[A]):
    """Puts a `Display` on the page. `root` is the screen's own panel.html."""

    def __init__(self, board: Board, root: Element, actions: type[A]) -> None:
        self._board, self._id = board, root.id
        self._buttons = {
            action: button
            for action, button in dom.action_buttons(root, actions)
            if not button.matches("[data-value]")  # the screen itself updates the rows of a list
        }
        self._switches = [
            (action, attribute)
            for action, button in self._buttons.items()
            for attribute in ("aria-checked", "aria-pressed")
            if button.getAttribute(attribute)
        ]
        self._no_texts = {dom.data(each, "text"): "" for each in dom.find_all(root, "[data-text]")}
        self._no_links = {dom.data(each, "link"): "" for each in dom.find_all(root, "[data-link]")}

    def show(self, display: Display[A]) -> None:
        self._board.show(display.scene)
        key = {"key": display.scene.key()} if "key" in self._no_texts else {}
        texts, links = (
            {**self._no_texts, **key, **display.texts},
            {**self._no_links, **display.links},
        )
        buttons = {*self._buttons, *display.actions}  # so that one which the panel lacks raises
        paint = replace(display, texts=texts, links=links).paint(self._id, buttons)
        for action, attribute in self._switches:
            is_on = aria(action in display.switched_on)
            paint[f"#{self._id} [data-action={action}]"] = {attribute: is_on}
        dom.paint(paint)
