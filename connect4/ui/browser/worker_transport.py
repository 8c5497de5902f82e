"""The page's side of the web worker."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Event
from connect4.ui.browser.releases import refetch
from connect4.worker.client import Client, End


class WorkerTransport:
    def __init__(self, name: str = "") -> None:
        """static/worker.js reads the name."""
        self._name = name
        self._worker: Any = None
        self._on_message: Callable[[str], None] = lambda _: None
        self._on_end: Callable[[End], None] = lambda _: None
        self._message, self._error = create_proxy(self._heard), create_proxy(self._failed)

    def start(self, on_message: Callable[[str], None], on_end: Callable[[End], None]) -> None:
        self._on_message, self._on_end = on_message, on_end
        self.stop()
        self._worker = js.startWorker(self._name)
        self._worker.onmessage, self._worker.onerror = self._message, self._error

    def send(self, text: str) -> None:
        self._worker.postMessage(text)

    def stop(self) -> None:
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None

    def _heard(self, event: Any) -> None:
        """Pass a message on. Null means that one of the worker's files could not be downloaded."""
        if isinstance(event.data, str):
            self._on_message(event.data)
        else:
            self._on_end(End.NOT_DOWNLOADED)

    def _failed(self, event: Event) -> None:
        """Report the worker's end. A crash has a message, and a failed download has none."""
        event.preventDefault()
        refetch(js.workerScript)
        self._on_end(End.CRASHED if hasattr(event, "message") else End.NOT_DOWNLOADED)


def engine() -> Client:
    return Client(WorkerTransport(), dom.later)
