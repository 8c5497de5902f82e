"""Shows why the engine is not at work: a download with its progress, or a failure with Retry."""

from collections.abc import Callable

from connect4.language import _
from connect4.ui.browser import dom, releases
from connect4.ui.browser.elements import Element, Progress
from connect4.worker.protocol import Failed, Loading


class EngineStatus:
    """`root` is the markup of the `engine_status` macro in pages/_parts.html."""

    def __init__(self, root: Element, retry: Callable[[], None]) -> None:
        self._root = root
        self._progress = dom.find(root, "progress", Progress)
        self._reason, self._retry = dom.find(root, "p"), dom.find(root, "button")
        dom.on(self._retry, "click", lambda _: retry())
        dom.on(self._retry, "click", lambda _: releases.reload_if_replaced())

    def show(self, status: Loading | Failed | None) -> None:
        self._root.hidden = status is None
        self._progress.hidden = not isinstance(status, Loading)
        self._retry.hidden = not isinstance(status, Failed)
        lacks_solver = isinstance(status, Failed) and status.lacks_solver
        self._root.classList.toggle("lacks-solver", lacks_solver)
        if isinstance(status, Loading):
            self._progress.value = status.fraction
            dom.set_text(self._reason, _("Fetching the opening book…"))
        elif status is not None:
            dom.set_text(self._reason, status.reason)
