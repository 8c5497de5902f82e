"""Tells the person when something cannot be saved or read, or may be lost, and what to do."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import assert_never

import js

from connect4.language import _, pgettext
from connect4.storage import advice
from connect4.storage.local_games import PLAYING
from connect4.storage.saves import Saves, Unreadable
from connect4.storage.store import Failure, Store
from connect4.storage.upgrade import CURRENT
from connect4.ui.browser import dom, local_storage
from connect4.ui.browser.elements import Event
from connect4.ui.dialogs.settings.dialog import SettingsDialog
from connect4.ui.shell.notices import Notices, Topic
from connect4.ui.words import advice_words


class StorageNotices:
    def __init__(self, saves: Saves, notices: Notices, make_room: Callable[[], None]) -> None:
        self._saves = saves
        self._notices = notices
        self._make_room = make_room
        self._told: Failure | None = None
        saves.on_unreadable = self._tell_unreadable
        dom.on(js.window, "beforeunload", self._leaving)

    def render(self) -> None:
        failure = self._saves.store.failure
        if failure is self._told:
            return
        self._told = failure
        js.document.documentElement.classList.toggle("cannot-save", failure is not None)
        match failure:
            case None:
                self._notices.withdraw(Topic.STORAGE)
            case Failure.FULL:
                cause = _("The game cannot save, because the browser's storage is full.")
                offer = pgettext("button", "Make room"), self._make_room
                self._notices.show(Topic.STORAGE, cause, offer)
            case Failure.BLOCKED:
                cause = _("The game cannot save, because the browser's storage is blocked.")
                # Translators: Export is a button in the Settings dialog.
                remedy = _("Allow this site to store data, or Export in Settings before you leave.")
                self._notices.show(Topic.STORAGE, f"{cause} {remedy}")
            case _:
                assert_never(failure)

    def _leaving(self, event: Event) -> None:
        """Have the browser ask first, if moves or other work would be lost with the page."""
        self._saves.store.check()
        if any(key.startswith(advice.WORTH_KEEPING) for key in self._saves.store.unsaved_keys):
            event.preventDefault()
            event.returnValue = True  # Chrome before 119 goes by this

    def _tell_unreadable(self, found: Unreadable) -> None:
        if found.key.startswith((CURRENT, PLAYING)):
            text = _("Your saved game could not be opened: {cause}.", cause=found.cause)
        else:
            text = _(
                "Something saved on this device could not be opened: {cause}.", cause=found.cause
            )
        if found.is_newer:
            # Translators: "It" is saved data that could not be opened.
            remedy = _("It is untouched. Reload to update.")
            offer = pgettext("button", "Reload"), lambda: js.location.reload()
            self._notices.show(Topic.NEWER, f"{text} {remedy}", offer)
        else:
            # Translators: "It" is saved data that could not be opened.
            outcome = _("It has been set aside, unchanged.")
            self._notices.show(Topic.SET_ASIDE, f"{text} {outcome}")
            dom.later(0, lambda: self._saves.set_aside(found))  # not in the middle of the reading


class StorageAdvice:
    """Warns where the browser erases its storage, and says that an installed app starts empty."""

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
                offer = pgettext("button", "Import"), self._settings.start_import
                show(advice_words.STARTS_EMPTY(), offer, partial(advice.note_import, store))
        elif warning and advice.is_warning_due(store) and not await local_storage.will_persist():
            offer = pgettext("button", "Export"), self._settings.start_export
            show(warning, offer, partial(advice.note_warning, store))
