"""Puzzles, lessons and drills, as the start screen, Learn and their own lists offer them."""

from collections.abc import Collection
from datetime import date

from connect4 import words
from connect4.coach import course, puzzle_sets, puzzles, repertoire, training
from connect4.coach.recall import LineProgress
from connect4.coach.training import PuzzleProgress
from connect4.language import _, ngettext, pgettext
from connect4.storage.progress import rating
from connect4.ui.offer import Offer
from connect4.ui.routes.route import Route, ScreenId

DAILY = Route.to(ScreenId.PUZZLE, set="daily")
TRAIN = Route.to(ScreenId.PUZZLE, set="train")
BEAT_PERFECT = Route(ScreenId.REPERTOIRE)


def daily_puzzle(today: date, days: Collection[date]) -> Offer:
    """Return the offer of today's puzzle. `days` are those on which it was solved."""
    grade = puzzle_sets.TITLES[puzzles.daily_grade(today)]
    standing = pgettext("puzzle", "Solved") if today in days else grade()
    streak = training.streak(days, today)
    in_a_row = ngettext("{n} day in a row", "{n} days in a row", streak) if streak else ""
    return Offer(DAILY, _("Today's puzzle"), words.facts(standing, in_a_row))


def train(progress: PuzzleProgress, now: int) -> Offer:
    person, due = rating(progress), len(progress.due(now))
    if person.games:
        level = _("Your puzzle rating is {rating}", rating=person.value)
    else:
        level = _("Five puzzles at your level")
    # Translators: The number of puzzles that are due to be tried again.
    waiting = ngettext("{n} to go over", "{n} to go over", due) if due else ""
    return _to_train(words.facts(level, waiting))


def puzzles_due(progress: PuzzleProgress, now: int) -> Offer | None:
    if due := len(progress.due(now)):
        return _to_train(ngettext("{n} puzzle to go over", "{n} puzzles to go over", due))
    return None


def next_lesson(learned: Collection[str]) -> Offer | None:
    lesson = course.next_lesson(learned)
    return lesson and Offer(Route(ScreenId.LESSON, lesson.id), _("Next lesson"), lesson.title)


def rating_words(before: int, after: int) -> str:
    if after == before:
        return _("Your puzzle rating: {rating}.", rating=after)
    change = f"{after - before:+}".replace("-", "\N{MINUS SIGN}")
    return _("Your puzzle rating: {rating} ({change}).", rating=after, change=change)


def sprint(best: int) -> Offer:
    if best:
        # Translators: {best} is the most puzzles that the player has solved in that time.
        detail = _("Three minutes. Your best is {best}", best=best)
    else:
        # Translators: How many puzzles can you solve?
        detail = _("How many in three minutes?")
    return Offer(Route(ScreenId.SPRINT), _("Sprint"), detail)


def lines_due(progress: LineProgress, today: date) -> Offer | None:
    if due := len(progress.due(repertoire.ready().lines, today)):
        # Translators: A line is a sequence of opening moves, learned by heart.
        return _to_beat_perfect(ngettext("{n} line to go over", "{n} lines to go over", due))
    return None


def beat_perfect(progress: LineProgress, today: date) -> Offer:
    if mastered := progress.mastered(repertoire.ready().lines):
        # Translators: A line is a sequence of opening moves, learned by heart.
        detail = ngettext("{n} line mastered", "{n} lines mastered", mastered)
    else:
        detail = _("Red can always win. Learn how")
    return lines_due(progress, today) or _to_beat_perfect(detail)


def _to_train(detail: str) -> Offer:
    return Offer(TRAIN, puzzle_sets.TITLES[puzzle_sets.TRAIN](), detail)


def _to_beat_perfect(detail: str) -> Offer:
    # Translators: Perfect is the name of the strongest opponent.
    return Offer(BEAT_PERFECT, _("Beat Perfect"), detail)
