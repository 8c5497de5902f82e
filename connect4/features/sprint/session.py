"""Keeps the best Sprint."""

from dataclasses import replace

from connect4.features.sprint.state import Sprint
from connect4.storage.progress import BEST_SPRINT, best_sprint
from connect4.storage.saves import Saves
from connect4.ui.loop import Session


class SprintSession(Session[Sprint]):
    """A best is stored with the move that makes it, so that leaving early loses nothing."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def load(self, state: Sprint) -> Sprint:
        return state if state.began else Sprint(best_sprint(self._saves))

    def save(self, before: Sprint, after: Sprint) -> Sprint:
        if after.began != before.began:
            return replace(after, best=best_sprint(self._saves))
        if after.solved > before.solved and after.solved > best_sprint(self._saves):
            self._saves.put(BEST_SPRINT, after.solved)
        return after
