"""Reads the progress in puzzles."""

from collections.abc import Callable
from datetime import date

from connect4.features.puzzle_list.state import PuzzleList
from connect4.storage.progress import StoredProgress
from connect4.storage.saves import Saves
from connect4.ui.loop import Session


class PuzzleListSession(Session[PuzzleList]):
    def __init__(self, saves: Saves, today: Callable[[], date]) -> None:
        self._saves, self._today = saves, today

    def open(self) -> PuzzleList:
        stored, now = StoredProgress(self._saves), int(self._saves.clock() * 1000)
        progress = stored.puzzles()
        return PuzzleList(self._today(), stored.days(), progress, len(progress.due(now)))

    def load(self, state: PuzzleList) -> PuzzleList:
        return self.open()
