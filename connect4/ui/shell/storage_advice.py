"""Warns where the browser erases what is stored, and says that an installed app starts empty."""

import asyncio
from functools import partial

import js

from connect4.storage import advice
from connect4.storage.store import Store
from connect4.ui.browser import local_storage
from connect4.ui.dialogs.settings.dialog import SettingsDialog
from connect4.ui.shell.notices import Notices, Topic
from connect4.ui.words import advice_words


class StorageAdvice:
    def __init__(self, store: Store, notices: Notices, settings: SettingsDialog) -> None:
        self._store = store
        self._notices = notices
        self._settings = settings
        self._asking: asyncio.Future[None] | None = None

    def screen_changed(self, is_home: bool) -> None:
        """Show any advice that is due on the start screen, so that it interrupts nothing."""
        self._notices.withdraw(Topic.ADVICE)
        if self._asking:
            self._asking.cancel()
        if is_home:
            self._asking = asyncio.ensure_future(self._advise())

    async def _advise(self) -> None:
        store, show = self._store, partial(self._notices.show, Topic.ADVICE)
        warning = advice_words.erasure_warning(js.navigator.userAgent, js.navigator.maxTouchPoints)
        if js.matchMedia("(display-mode: standalone)").matches:
            if advice.is_import_due(store):
                offer = "Import", self._settings.start_import
                show(advice_words.STARTS_EMPTY, offer, partial(advice.note_import, store))
        elif warning and advice.is_warning_due(store) and not await local_storage.will_persist():
            offer = "Export", self._settings.start_export
            show(warning, offer, partial(advice.note_warning, store))
