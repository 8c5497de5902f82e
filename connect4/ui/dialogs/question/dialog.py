"""Asks, and goes ahead only on a yes."""

from collections.abc import Callable

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog
from connect4.ui.dialogs.question.view import Question


class QuestionDialog:
    def __init__(self) -> None:
        self._dialog = dom.by_id("question", Dialog)
        self._go_ahead: Callable[[], None] = lambda: None
        dom.on_press(self._dialog, ".danger", lambda _: self._answered())

    def ask(self, question: Question, go_ahead: Callable[[], None]) -> None:
        self._go_ahead = go_ahead
        dom.fill(self._dialog, "h2, p, .danger", question)
        self._dialog.showModal()

    def _answered(self) -> None:
        self._dialog.close()
        self._go_ahead()
