"""Asks, and goes ahead only on a yes."""

from collections.abc import Callable

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog
from connect4.ui.words.question import Question


class QuestionDialog:
    def __init__(self) -> None:
        self._dialog = dom.by_id("question", Dialog)
        self._go_ahead: Callable[[], None] = lambda: None
        self._give_up: Callable[[], None] | None = None
        dom.on_press(self._dialog, ".danger", lambda _: self._answered())
        dom.on(self._dialog, "close", lambda _: self._closed())

    def ask(
        self,
        question: Question,
        go_ahead: Callable[[], None],
        give_up: Callable[[], None] | None = None,
    ) -> None:
        """Ask, and call `go_ahead` on a yes, or `give_up` if the dialog closes in any other way."""
        self._go_ahead, self._give_up = go_ahead, give_up
        dom.fill(self._dialog, "h2, p, .danger", question)
        if not self._dialog.open:
            self._dialog.showModal()

    def _answered(self) -> None:
        self._give_up = None
        self._dialog.close()
        self._go_ahead()

    def _closed(self) -> None:
        """Count the closing as a no, unless another question is up by the time that it is told."""
        if self._give_up and not self._dialog.open:
            give_up, self._give_up = self._give_up, None
            give_up()
