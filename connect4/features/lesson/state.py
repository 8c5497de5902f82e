"""The lesson screen: one of a lesson's exercises."""

from __future__ import annotations

from dataclasses import dataclass, field

from connect4.coach import course
from connect4.coach.lesson import Learned, Lesson
from connect4.rules import GameError
from connect4.storage.kinds import LEARNED
from connect4.storage.saves import Saves
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes.route import Route, ScreenId


@dataclass(frozen=True, slots=True)
class LessonStep(Exercise):
    lesson: Lesson = field(kw_only=True)
    step: int = 0

    @classmethod
    def open(cls, saves: Saves, route: Route) -> LessonStep:
        """Without a step in the address, it is the first that has not been done."""
        lesson = course.LESSONS.get(route.subject)
        if lesson is None:
            raise GameError("there is no such lesson")
        learned = saves.names(LEARNED)
        step = route.number("step", range(len(lesson.steps)))
        if step is None:
            step = next(iter(lesson.steps_left(learned)), 0)
        state = cls(lesson.steps[step].puzzle, lesson=lesson, step=step)
        return state.resume(route, was_solved=step not in lesson.steps_left(learned))

    @property
    def is_last(self) -> bool:
        return self.step == len(self.lesson.steps) - 1

    @property
    def onward(self) -> Route:
        """The next exercise, else the next lesson, else the list of them."""
        if not self.is_last:
            return Route.to(ScreenId.LESSON, self.lesson.id, step=self.step + 1)
        following = course.after(self.lesson)
        return Route(ScreenId.LESSON, following.id) if following else Route(ScreenId.LESSON_LIST)


def save_progress(saves: Saves, _before: LessonStep, after: LessonStep) -> None:
    if after.is_solved:
        saves.add(LEARNED, Learned(after.lesson.id, after.step))
