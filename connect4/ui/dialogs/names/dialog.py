"""Asks for two names, until they will do."""

from collections.abc import Callable

from connect4 import words
from connect4.language import ngettext
from connect4.players.seats import LONGEST_NAME
from connect4.rules import GameError
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Dialog, Event, Field


class NamesDialog:
    def __init__(self) -> None:
        self._dialog, self._error = dom.by_id("names", Dialog), dom.by_id("names-error")
        self._fields = dom.find_all(self._dialog, "input", Field)
        self._rename: Callable[[str, str], None] = lambda _red, _yellow: None
        dom.on(self._dialog, "submit", self._submitted)
        dom.on_press(self._dialog, "[type=button]", lambda _: self._dialog.close())

    def open(self, names: tuple[str, str], advice: str, rename: Callable[[str, str], None]) -> None:
        """Ask for red's and yellow's names. `rename` may refuse them with a `GameError`."""
        self._rename = rename
        for field, name in zip(self._fields, names, strict=True):
            field.value = name
        limit = ngettext(
            "A name has at most {n} character.", "A name has at most {n} characters.", LONGEST_NAME
        )
        dom.fill(self._dialog, "p", (f"{advice} {limit}", ""))
        self._dialog.showModal()
        self._fields[0].select()

    def _submitted(self, event: Event) -> None:
        event.preventDefault()
        try:
            self._rename(*(field.value for field in self._fields))
        except GameError as error:
            dom.set_text(self._error, words.sentence(str(error)))
        else:
            self._dialog.close()
