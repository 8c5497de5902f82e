"""The board, the status and the panel that all screens with a board share."""

from connect4.ui import dom
from connect4.ui.board.widget import Board
from connect4.ui.display import Display, Status


class BoardPanel:
    def __init__(self) -> None:
        self.board = Board(dom.by_id("board"))
        self._status = dom.by_id("status")

    def show(self, display: Display, panel: dom.Element) -> None:
        self.board.show(display.scene)
        self._say(display.status)
        for element in dom.find(panel, "[data-text]"):
            dom.show_text(element, display.texts.get(element.dataset.text, ""))
        for button in dom.find(panel, "[data-action]"):
            enabled = display.actions.get(button.dataset.action)
            button.hidden = enabled is None
            dom.enable(button, bool(enabled))
        for link in dom.find(panel, "[data-link]"):
            url = display.links.get(link.dataset.link)
            link.hidden = not url
            link.href = url or "./"

    def _say(self, status: Status) -> None:
        self._status.className = f"status {status.colour or ''} {'busy' * status.busy}"
        dom.set_text(self._status.firstElementChild, status.lead)
        dom.set_text(self._status.lastElementChild, status.message)
