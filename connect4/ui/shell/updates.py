"""Offers a release that the service worker has downloaded."""

import asyncio
from typing import Any

import js

from connect4.language import _, pgettext
from connect4.ui.browser import dom
from connect4.ui.shell.notices import Notices, Topic

CHECK_EVERY = 3600  # seconds; an installed app may stay open for days


class Updates:
    """A page is reloaded only when its own Update button is pressed."""

    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._registration: Any = None
        self._accepted = False
        self._checked = dom.now()

    def watch(self, registration: Any) -> None:
        self._registration, workers = registration, js.navigator.serviceWorker
        dom.on(workers, "controllerchange", lambda _: self._accepted and js.location.reload())
        dom.on(registration, "updatefound", lambda _: self._follow_installation())
        dom.on(js.document, "visibilitychange", lambda _: asyncio.ensure_future(self._check()))
        self._follow_installation()
        self._offer()

    async def _check(self) -> None:
        if js.navigator.onLine and dom.now() - self._checked > CHECK_EVERY:
            self._checked = dom.now()
            await asyncio.gather(self._registration.update(), return_exceptions=True)

    def _follow_installation(self) -> None:
        if self._registration.installing:
            dom.on(self._registration.installing, "statechange", lambda _: self._offer())

    def _offer(self) -> None:
        if self._registration.waiting and self._registration.active:
            offer = pgettext("button", "Update"), self._accept
            self._notices.show(Topic.UPDATE, _("A new version is ready."), offer)

    def _accept(self) -> None:
        self._accepted = True
        if self._registration.waiting:
            self._registration.waiting.postMessage("take over")
        else:  # another tab has accepted it already
            js.location.reload()
