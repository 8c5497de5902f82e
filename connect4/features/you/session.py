"""Reads what You shows."""

from dataclasses import replace

from connect4.features.you.state import You
from connect4.features.you.tasks import Played
from connect4.storage.summary import Group
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.loop import Session

LOOKED_AT = 40  # so many of the newest finished games give the accuracy


class YouSession(Session[You]):
    def __init__(self, loader: HistoryLoader) -> None:
        self._loader = loader

    def load(self, state: You) -> You:
        history, overview = self._loader.if_ready, self._loader.overview
        if history is None or overview is None:
            return replace(state, progress=self._loader.history.progress)
        finished = history.count(Group.FINISHED)
        return replace(
            state, overview=overview, rating=history.rating(), finished=finished, progress=None
        )

    def load_recent(self, state: You) -> You:
        """Read the games for the accuracy, which can wait until the rest is drawn."""
        newest = self._loader.history.newest(Group.FINISHED, LOOKED_AT)
        recent = (
            Played(local.game, local.seats.you)
            for local in (stored.result for stored in newest)
            if local and local.counts and local.seats.you and local.has_persons_move
        )
        return replace(state, recent=tuple(recent))
