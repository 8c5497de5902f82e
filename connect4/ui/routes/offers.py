"""Today's puzzle and the next lesson, as the start screen and their own lists both offer them."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from connect4 import words
from connect4.coach import course, puzzles, training
from connect4.ui.routes.route import Route, ScreenId

DAILY = Route.to(ScreenId.PUZZLE, set="daily")


class Offer(NamedTuple):
    route: Route
    progress: str


def daily_puzzle(today: date, days: Collection[date]) -> Offer:
    """Return the offer of today's puzzle. `days` are those on which it was solved."""
    standing = "Solved" if today in days else puzzles.daily_grade(today).title()
    streak = training.streak(days, today)
    return Offer(DAILY, standing + f" · {words.count(streak, 'day')} in a row" * bool(streak))


def next_lesson(learned: Collection[str]) -> Offer:
    if lesson := course.next_lesson(learned):
        return Offer(Route(ScreenId.LESSON, lesson.id), lesson.title)
    return Offer(Route(ScreenId.LESSON_LIST), "All done")
