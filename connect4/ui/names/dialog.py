"""Asks for two names, until they will do."""

from collections.abc import Callable

from connect4 import words
from connect4.players.seats import Seats, two_people
from connect4.rules import GameError
from connect4.ui import dom
from connect4.ui.elements import Dialog, Event, Field


class NamesDialog:
    def __init__(self) -> None:
        self._dialog, self._error = dom.by_id("names", Dialog), dom.by_id("names-error")
        self._fields = dom.find_all(self._dialog, "input", Field)
        self._on_named: Callable[[Seats], None] = lambda _: None
        dom.on(self._dialog, "submit", self._submitted)
        dom.on_press(self._dialog, "[type=button]", lambda _: self._dialog.close())

    def open(self, seats: Seats, on_named: Callable[[Seats], None]) -> None:
        self._on_named = on_named
        for field, name in zip(self._fields, seats.names or ("", ""), strict=True):
            field.value = name
        dom.set_text(self._error, "")
        self._dialog.showModal()
        self._fields[0].select()

    def _submitted(self, event: Event) -> None:
        event.preventDefault()
        try:
            seats = two_people(*(field.value for field in self._fields))
        except GameError as error:
            dom.set_text(self._error, words.sentence(str(error)))
            return
        self._dialog.close()
        self._on_named(seats)
