"""Tells the person when something cannot be saved or read, and what they can do about it."""

from typing import assert_never

import js

from connect4.storage.kinds import PLAYING, V1_CURRENT
from connect4.storage.saves import Saves, Unreadable
from connect4.storage.store import Failure
from connect4.ui.browser import dom
from connect4.ui.routes.route import Route, ScreenId
from connect4.ui.shell.navigation import Navigation
from connect4.ui.shell.notices import Notices, Topic


class StorageNotices:
    def __init__(self, saves: Saves, notices: Notices, navigation: Navigation) -> None:
        self._saves = saves
        self._notices = notices
        self._navigation = navigation
        self._told: Failure | None = None
        saves.on_unreadable = self._tell_unreadable

    def render(self) -> None:
        failure = self._saves.store.failure
        if failure is self._told:
            return
        self._told = failure
        js.document.documentElement.classList.toggle("cannot-save", failure is not None)
        cause = f"The game cannot save, because the browser's storage is {failure}."
        match failure:
            case None:
                self._notices.withdraw(Topic.STORAGE)
            case Failure.FULL:
                text = f"{cause} Export, then delete some games."
                records = Route(ScreenId.RECORDS)
                offer = "Make room", lambda: self._navigation.go(records)
                self._notices.show(Topic.STORAGE, text, offer)
            case Failure.BLOCKED:
                remedy = "Allow this site to store data, or Export in Settings before you leave."
                self._notices.show(Topic.STORAGE, f"{cause} {remedy}")
            case _:
                assert_never(failure)

    def _tell_unreadable(self, found: Unreadable) -> None:
        is_game = found.key.startswith((V1_CURRENT.key, PLAYING.key))
        what = "Your saved game" if is_game else "Something saved on this device"
        text = f"{what} could not be opened: {found.cause}."
        if found.is_newer:
            offer = "Reload", lambda: js.location.reload()
            self._notices.show(Topic.NEWER, f"{text} It is untouched. Reload to update.", offer)
        else:
            self._notices.show(Topic.SET_ASIDE, f"{text} It has been set aside, unchanged.")
            dom.later(0, lambda: self._saves.set_aside(found))  # not in the middle of the reading
