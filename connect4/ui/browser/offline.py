"""Has the service worker keep the whole site, and says "Ready for offline use" while it has."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, create_once_callable, to_js

from connect4.ui.browser import dom

FIRST_PAUSE, LONGEST_PAUSE = 5, 600  # seconds between tries, which double


class Offline:
    """`on_registered` is given the registration, once it has a service worker at work."""

    def __init__(self, script: str, on_registered: Callable[[Any], None] = lambda _: None) -> None:
        self._script = script
        self._on_registered: Callable[[Any], None] | None = on_registered
        self._woken = asyncio.Event()
        self._task: asyncio.Future[None] | None = None

    def start(self) -> None:
        """Begin to keep the site, unless there are no service workers, as over plain HTTP."""
        if self._task is None and _has_service_workers():
            dom.on(js.window, "online", lambda _: self._wake())
            dom.on(js.document, "visibilitychange", lambda _: self._wake())
            self._task = asyncio.ensure_future(self._keep())

    def _wake(self) -> None:
        if not js.document.hidden:
            self._woken.set()

    async def _keep(self) -> None:
        """Try until all is kept, and again on each return, as the browser may evict a cache."""
        pause = FIRST_PAUSE
        while True:
            self._woken.clear()
            is_whole = await self._try()
            for line in dom.find_all(js.document, ".offline-ready"):
                line.hidden = not is_whole
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), None if is_whole else pause)
            pause = FIRST_PAUSE if is_whole else min(2 * pause, LONGEST_PAUSE)

    async def _try(self) -> bool:
        try:
            registration = await js.navigator.serviceWorker.register(self._script)
        except JsException:
            return False
        if not registration:
            return False
        worker = registration.active or registration.waiting or registration.installing
        while worker and worker.state not in ("activated", "redundant"):
            await _next(worker, "statechange")
        if not worker or worker.state == "redundant":
            return False
        if self._on_registered:
            self._on_registered(registration)
            self._on_registered = None
        channel = js.MessageChannel.new()
        worker.postMessage(js.document.documentElement.dataset.release, to_js([channel.port2]))
        channel.port1.start()
        return bool((await _next(channel.port1, "message")).data)


def _has_service_workers() -> bool:
    try:
        return hasattr(js.navigator, "serviceWorker")
    except JsException:  # where site data is blocked, even naming it may raise
        return False


def _next(target: Any, kind: str) -> asyncio.Future[Any]:
    event: asyncio.Future[Any] = asyncio.Future()
    target.addEventListener(kind, create_once_callable(event.set_result), dom.options(once=True))
    return event
