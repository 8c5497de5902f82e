"""Where each choice of puzzles leads, and the progress that it shows."""

from datetime import date
from typing import TypeAlias

from connect4.coach import puzzle_sets
from connect4.coach.puzzle_sets import DAILY, TRAIN
from connect4.coach.training import PuzzleProgress
from connect4.storage.progress import StoredProgress, rating
from connect4.ui.routes import offers
from connect4.ui.routes.offers import Offer
from connect4.ui.routes.route import Route, ScreenId

Choices: TypeAlias = dict[str, Offer | None]


def choices(stored: StoredProgress, today: date, now: int) -> Choices:
    """Return the offer for each set, by its name, or None for a set with no puzzles."""
    found, progress = {}, stored.puzzles()
    for name in puzzle_sets.TITLES:
        members = puzzle_sets.members(progress, name)
        solved = sum(moves in progress.solved for moves in members)
        offer = Offer(Route.to(ScreenId.PUZZLE, set=name), f"{solved:,} of {len(members):,} solved")
        found[name] = offer if members else None
    return found | {TRAIN: _train(progress, now), DAILY: offers.daily_puzzle(today, stored.days())}


def _train(progress: PuzzleProgress, now: int) -> Offer:
    person, due = rating(progress), len(progress.due(now))
    level = f"Your puzzle rating is {person.value}" if person.games else "Puzzles at your level"
    return Offer(Route.to(ScreenId.PUZZLE, set=TRAIN), level + f" · {due} to go over" * bool(due))
