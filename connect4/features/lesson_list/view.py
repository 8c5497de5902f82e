"""What the list says of each lesson."""

from connect4.coach.lesson import Lesson


def progress(lesson: Lesson, learned: set[str]) -> str:
    steps, left = len(lesson.steps), len(lesson.steps_left(learned))
    if left == steps:
        return f"{steps} exercises"
    return f"{steps - left} of {steps} done" if left else "Done"
