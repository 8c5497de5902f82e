"""The board and the status that screens share, and the panel that each has beside them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, Generic, TypeVar

from connect4.ui.board.widget import Board
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Link
from connect4.ui.display import Display

A = TypeVar("A", bound=StrEnum)


class BoardPanel(Generic[A]):
    """Puts a `Display` on the page. `root` is the screen's own panel.html."""

    def __init__(self, board: Board, root: Element, actions: type[A]) -> None:
        self._board = board
        self._status = dom.by_id("status")
        self._lead, self._message = self._status.children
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
        self._texts = {dom.data(e, "text"): e for e in dom.find_all(root, "[data-text]")}
        self._links = {dom.data(e, "link"): e for e in dom.find_all(root, "[data-link]", Link)}

    def show(self, display: Display[A]) -> None:
        _require("action", display.actions, self._buttons)
        _require("text", display.texts, self._texts)
        _require("link", display.links, self._links)
        self._board.show(display.scene)
        status = display.status
        self._status.className = f"status {status.colour or ''} {'busy' * status.busy}"
        dom.set_text(self._lead, status.lead)
        dom.set_text(self._message, status.message)
        texts = {"key": display.scene.key, **display.texts}
        for name, element in self._texts.items():
            dom.show_text(element, texts.get(name, ""))
        for action, button in self._buttons.items():
            enabled = display.actions.get(action)
            button.hidden = enabled is None
            dom.enable(button, bool(enabled))
        for action, attribute in self._switches:
            is_on = action in display.switched_on
            self._buttons[action].setAttribute(attribute, "true" if is_on else "false")
        for name, link in self._links.items():
            url = display.links.get(name)
            link.hidden = not url
            link.href = url or "./"


def _require(attribute: str, names: Iterable[object], elements: Mapping[Any, object]) -> None:
    for name in names:
        if name not in elements:
            raise dom.MissingElement(f'the panel has no data-{attribute}="{name}"')
