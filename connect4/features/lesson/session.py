"""Opens an exercise of a lesson, and notes when it is solved."""

from connect4.coach.lesson import Learned
from connect4.features.lesson.state import LessonStep
from connect4.storage.progress import LEARNED
from connect4.storage.saves import Saves
from connect4.ui.loop import Session
from connect4.ui.routes.route import Route


class LessonSession(Session[LessonStep]):
    def __init__(self, saves: Saves) -> None:
        self._saves = saves

    def open(self, route: Route) -> LessonStep:
        return LessonStep.open(route, self._saves.names(LEARNED))

    def save(self, before: LessonStep, after: LessonStep) -> LessonStep:
        if after.is_solved:
            self._saves.add(LEARNED, Learned(after.lesson.id, after.step))
        return after
