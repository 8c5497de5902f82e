"""Reads the progress in puzzles."""

from datetime import date

from connect4.features.puzzle_list.state import PuzzleList
from connect4.storage.progress import StoredProgress
from connect4.storage.saves import Saves


def read_puzzle_list(saves: Saves, today: date) -> PuzzleList:
    stored = StoredProgress(saves)
    progress = stored.puzzles()
    return PuzzleList(today, stored.days(), progress, len(progress.due(int(saves.clock() * 1000))))
