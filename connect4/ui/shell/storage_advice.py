"""Says once that the browser may erase what is stored, or that an installed app starts empty."""

import asyncio

import js

from connect4.storage import advice
from connect4.storage.advice import Advice
from connect4.storage.store import Store
from connect4.ui.browser import local_storage
from connect4.ui.dialogs.settings.dialog import SettingsDialog
from connect4.ui.shell.notices import Notices, Topic

MAY_BE_ERASED = "This browser may erase your games, as Safari does after a week away. Keep a copy."
STARTS_EMPTY = "Played in the browser before? Export there, in Settings, and import the file here."


class StorageAdvice:
    def __init__(self, store: Store, notices: Notices, settings: SettingsDialog) -> None:
        self._store = store
        self._notices = notices
        self._settings = settings
        self._asking: asyncio.Future[None] | None = None

    def screen_changed(self, is_in_game: bool) -> None:
        """Advice never interrupts a game."""
        self._notices.withdraw(Topic.ADVICE)
        if self._asking:
            self._asking.cancel()
        if not is_in_game:
            self._asking = asyncio.ensure_future(self._advise())

    async def _advise(self) -> None:
        is_installed = js.matchMedia("(display-mode: standalone)").matches
        if is_installed and advice.is_due(self._store, Advice.IMPORT):
            self._notices.show(Topic.ADVICE, STARTS_EMPTY, ("Import", self._settings.start_import))
            advice.note_given(self._store, Advice.IMPORT)
        elif advice.is_due(self._store, Advice.EXPORT) and await local_storage.refuses_to_persist():
            self._notices.show(Topic.ADVICE, MAY_BE_ERASED, ("Export", self._settings.start_export))
            advice.note_given(self._store, Advice.EXPORT)
