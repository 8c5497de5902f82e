"""What the list says of each lesson."""

from connect4.coach.lesson import Lesson
from connect4.features.lesson_list.state import LessonList


def progress(state: LessonList, lesson: Lesson) -> str:
    steps, left = len(lesson.steps), len(lesson.steps_left(state.learned))
    if left == steps:
        return f"{steps} exercises"
    return f"{steps - left} of {steps} done" if left else "Done"
