"""The lesson screen: one of a lesson's exercises."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field

from connect4.coach import course
from connect4.coach.lesson import Lesson
from connect4.language import _
from connect4.rules import GameError
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes.route import Route, ScreenId


@dataclass(frozen=True, slots=True)
class LessonStep(Exercise):
    lesson: Lesson = field(kw_only=True)
    step: int = 0

    @classmethod
    def open(cls, route: Route, learned: Collection[str]) -> LessonStep:
        """Open the step in the address, or else the first that has not been done."""
        lesson = course.LESSONS.get(route.subject)
        if lesson is None:
            raise GameError(_("there is no such lesson"))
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
