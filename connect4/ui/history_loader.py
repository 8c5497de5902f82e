"""Brings the summaries of the stored games up to date in the background."""

from collections.abc import Callable

from connect4.storage import overview
from connect4.storage.history import History
from connect4.storage.store import Store
from connect4.ui.slices import run_in_slices
from connect4.worker.client import Later

CACHE_DELAY = 0.5  # seconds; what is on screen comes first


class HistoryLoader:
    def __init__(self, history: History, store: Store, later: Later) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.history = history
        self.overview = overview.kept(
            store
        )  # from the last update, which may be an earlier visit's
        self.has_loaded = False  # whether an update has ever finished
        self.is_loading = False
        self._store, self._later = store, later
        self._cancel: Callable[[], None] = lambda: None

    @property
    def if_ready(self) -> History | None:
        """The history, or None until it has caught up with the storage."""
        return self.history if self.has_loaded and not self.is_loading else None

    def update(self) -> None:
        self._cancel()
        self.is_loading = True
        self._cancel = run_in_slices(
            self.history.update(), self._later, self._finished, self.on_change
        )

    def _finished(self, _: None) -> None:
        self.has_loaded, self.is_loading = True, False
        self.overview = self.history.overview()
        overview.keep(self._store, self.overview)
        self._later(CACHE_DELAY, self.history.write_cache)
        self.on_change()
