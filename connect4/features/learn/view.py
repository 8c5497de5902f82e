"""What Learn offers, with the progress in each."""

from connect4.coach import course
from connect4.coach.training import day_of
from connect4.language import _, ngettext
from connect4.rules import Colour
from connect4.storage.progress import StoredProgress, best_sprint
from connect4.storage.saves import Saves
from connect4.ui import coach_offers, offer
from connect4.ui.offer import Offer
from connect4.ui.paint import Paint
from connect4.ui.routes.route import Route, ScreenId


def paint(saves: Saves, now: int) -> Paint:
    stored, today = StoredProgress(saves), day_of(now)
    learned, lessons = stored.learned(), course.LESSONS.values()
    done = sum(not lesson.steps_left(learned) for lesson in lessons)
    # Translators: lessons.
    detail = ngettext("{n} of {total} done", "{n} of {total} done", done, total=len(lessons))
    course_offer = Offer(Route(ScreenId.LESSON_LIST), _("Lessons"), detail, done / len(lessons))
    return offer.paint(
        {
            "learn-train": coach_offers.train(stored.puzzles(), now),
            "learn-daily": coach_offers.daily_puzzle(today, stored.days()),
            "learn-sprint": coach_offers.sprint(best_sprint(saves)),
            "learn-perfect": coach_offers.beat_perfect(stored.lines(Colour.RED), today),
            "learn-next": coach_offers.next_lesson(learned),
            "learn-lessons": course_offer,
        }
    )
