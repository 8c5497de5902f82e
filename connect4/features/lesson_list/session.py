"""Reads which exercises have been done."""

from connect4.features.lesson_list.state import LessonList
from connect4.storage.progress import LEARNED
from connect4.storage.saves import Saves
from connect4.ui.loop import Session


class LessonListSession(Session[LessonList]):
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def open(self) -> LessonList:
        return LessonList(self._saves.names(LEARNED))

    def load(self, state: LessonList) -> LessonList:
        return self.open()
