"""The list of lessons: which exercises have been done."""

from dataclasses import dataclass

from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class LessonList(State):
    learned: set[str]
