"""Shows why the engine is not at work: a download with its progress, or a failure with Retry."""

from collections.abc import Callable

from connect4.ui import dom
from connect4.worker.protocol import Failed, Loading


class EngineStatus:
    """`root` is the markup of the `engine_status` macro in pages/_parts.html."""

    def __init__(self, root: dom.Element, retry: Callable[[], None]) -> None:
        self._root = root
        self._progress, self._reason, self._retry = dom.find(root, "progress, p, button")
        dom.on(self._retry, "click", lambda _: retry())

    def show(self, engine_status: Loading | Failed | None) -> None:
        self._root.hidden = engine_status is None
        self._progress.hidden = not isinstance(engine_status, Loading)
        self._retry.hidden = not isinstance(engine_status, Failed)
        match engine_status:
            case Loading(fraction):
                self._progress.value = fraction
                dom.set_text(self._reason, "Fetching the opening book…")
            case Failed(reason):
                dom.set_text(self._reason, reason)
