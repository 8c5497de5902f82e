"""The page's side of the web worker."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

from connect4.ui import dom
from connect4.ui.elements import Event
from connect4.worker.client import Client


class WorkerTransport:
    def __init__(self, name: str = "") -> None:
        """static/worker.js reads the name."""
        self._name = name
        self._worker: Any = None
        self._on_message: Callable[[str], None] = lambda _: None
        self._on_crash: Callable[[], None] = lambda: None
        self._message = create_proxy(lambda event: self._on_message(event.data))
        self._error = create_proxy(self._crashed)

    def start(self, on_message: Callable[[str], None], on_crash: Callable[[], None]) -> None:
        self._on_message, self._on_crash = on_message, on_crash
        self.stop()
        url = js.document.documentElement.dataset.worker
        self._worker = js.Worker.new(url, dom.options(type="module", name=self._name))
        self._worker.onmessage, self._worker.onerror = self._message, self._error

    def send(self, text: str) -> None:
        self._worker.postMessage(text)

    def stop(self) -> None:
        if self._worker:
            self._worker.onmessage = self._worker.onerror = None
            self._worker.terminate()
            self._worker = None

    def _crashed(self, event: Event) -> None:
        event.preventDefault()
        self._on_crash()


def engine() -> Client:
    return Client(WorkerTransport(), dom.later)
