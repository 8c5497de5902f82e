"""Puzzles and lessons, as the start screen, Learn and their own lists offer them."""

from collections.abc import Collection
from datetime import date

from connect4 import words
from connect4.coach import course, puzzles, training
from connect4.coach.training import PuzzleProgress
from connect4.storage.progress import rating
from connect4.ui.offer import Offer
from connect4.ui.routes.route import Route, ScreenId

DAILY = Route.to(ScreenId.PUZZLE, set="daily")
TRAIN = Route.to(ScreenId.PUZZLE, set="train")


def daily_puzzle(today: date, days: Collection[date]) -> Offer:
    """Return the offer of today's puzzle. `days` are those on which it was solved."""
    standing = "Solved" if today in days else puzzles.daily_grade(today).title()
    streak = training.streak(days, today)
    in_a_row = f" · {words.count(streak, 'day')} in a row" * bool(streak)
    return Offer(DAILY, "Today's puzzle", standing + in_a_row)


def train(progress: PuzzleProgress, now: int) -> Offer:
    person, due = rating(progress), len(progress.due(now))
    level = f"Your puzzle rating is {person.value}" if person.games else "Puzzles at your level"
    return Offer(TRAIN, "Train", level + f" · {due} to go over" * bool(due))


def puzzles_due(progress: PuzzleProgress, now: int) -> Offer | None:
    due = len(progress.due(now))
    return Offer(TRAIN, "Train", f"{words.count(due, 'puzzle')} to go over") if due else None


def next_lesson(learned: Collection[str]) -> Offer | None:
    lesson = course.next_lesson(learned)
    return lesson and Offer(Route(ScreenId.LESSON, lesson.id), "Next lesson", lesson.title)
