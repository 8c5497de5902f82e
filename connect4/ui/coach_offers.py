"""Puzzles, lessons and drills, as the start screen, Learn and their own lists offer them."""

from collections.abc import Collection
from datetime import date

from connect4 import words
from connect4.coach import course, puzzles, repertoire, training
from connect4.coach.recall import LineProgress
from connect4.coach.training import PuzzleProgress
from connect4.storage.progress import rating
from connect4.ui.offer import Offer
from connect4.ui.routes.route import Route, ScreenId

DAILY = Route.to(ScreenId.PUZZLE, set="daily")
TRAIN = Route.to(ScreenId.PUZZLE, set="train")
BEAT_PERFECT = Route(ScreenId.REPERTOIRE)


def daily_puzzle(today: date, days: Collection[date]) -> Offer:
    """Return the offer of today's puzzle. `days` are those on which it was solved."""
    standing = "Solved" if today in days else puzzles.daily_grade(today).title()
    streak = training.streak(days, today)
    in_a_row = f" · {words.count(streak, 'day')} in a row" * bool(streak)
    return Offer(DAILY, "Today's puzzle", standing + in_a_row)


def train(progress: PuzzleProgress, now: int) -> Offer:
    person, due = rating(progress), len(progress.due(now))
    level = (
        f"Your puzzle rating is {person.value}" if person.games else "Five puzzles at your level"
    )
    return Offer(TRAIN, "Train", level + f" · {due} to go over" * bool(due))


def puzzles_due(progress: PuzzleProgress, now: int) -> Offer | None:
    due = len(progress.due(now))
    return Offer(TRAIN, "Train", f"{words.count(due, 'puzzle')} to go over") if due else None


def next_lesson(learned: Collection[str]) -> Offer | None:
    lesson = course.next_lesson(learned)
    return lesson and Offer(Route(ScreenId.LESSON, lesson.id), "Next lesson", lesson.title)


def rating_words(before: int, after: int) -> str:
    if after == before:
        return f"Your puzzle rating: {after}."
    change = f"{after - before:+}".replace("-", "\N{MINUS SIGN}")
    return f"Your puzzle rating: {after} ({change})."


def sprint(best: int) -> Offer:
    detail = f"Three minutes. Your best is {best}" if best else "How many in three minutes?"
    return Offer(Route(ScreenId.SPRINT), "Sprint", detail)


def lines_due(progress: LineProgress, today: date) -> Offer | None:
    due = len(progress.due(repertoire.ready().lines, today))
    return (
        Offer(BEAT_PERFECT, "Beat Perfect", f"{words.count(due, 'line')} to go over")
        if due
        else None
    )


def beat_perfect(progress: LineProgress, today: date) -> Offer:
    mastered = progress.mastered(repertoire.ready().lines)
    detail = (
        f"{words.count(mastered, 'line')} mastered" if mastered else "Red can always win. Learn how"
    )
    return lines_due(progress, today) or Offer(BEAT_PERFECT, "Beat Perfect", detail)
