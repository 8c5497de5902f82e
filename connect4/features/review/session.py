"""Keeps the person's errors as puzzles."""

from connect4.coach.puzzles import Puzzle
from connect4.features.review.state import Review
from connect4.storage.progress import keep_own_puzzle
from connect4.storage.saves import Saves
from connect4.ui.loop import Session


class ReviewSession(Session[Review]):
    def __init__(self, saves: Saves, *, was_pressed: bool) -> None:
        """A review that came by Back, a reload or a link stores nothing until it is asked to."""
        self._saves, self._was_pressed = saves, was_pressed

    def save(self, before: Review, after: Review) -> Review:
        if self._was_pressed:
            self.keep(after.puzzles[len(before.puzzles) :])
        return after

    def keep(self, puzzles: tuple[Puzzle, ...]) -> list[Puzzle]:
        """Store them, and return each as it is kept, which may be as its mirror image."""
        return [keep_own_puzzle(self._saves, puzzle) for puzzle in puzzles]
