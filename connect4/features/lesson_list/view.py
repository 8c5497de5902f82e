"""What the list says of each lesson."""

from connect4.coach import course
from connect4.coach.lesson import Lesson
from connect4.language import _, ngettext, pgettext
from connect4.ui.paint import Paint, text


def paint(learned: set[str]) -> Paint:
    found, due = Paint(), course.next_lesson(learned)
    for lesson in course.LESSONS.values():
        link, left = f"#lesson-{lesson.id}", len(lesson.steps_left(learned))
        found[link] = {
            "class": f"choice pictured {'primary' * (lesson is due)} {'done' * (not left)}"
        }
        found[f"{link} small"] = text(progress(lesson, learned))
        found[f"{link} progress"] = {"value": str(1 - left / len(lesson.steps))}
    return found


def progress(lesson: Lesson, learned: set[str]) -> str:
    steps, left = len(lesson.steps), len(lesson.steps_left(learned))
    if left == steps:
        return ngettext("{n} exercise", "{n} exercises", steps)
    if not left:
        return pgettext("a finished lesson", "Done")
    # Translators: The exercises of a lesson, as in "2 of 4 done".
    return _("{done} of {total} done", done=steps - left, total=steps)
