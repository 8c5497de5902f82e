"""The sets that puzzles are offered in. A set's name is part of an address."""

from collections.abc import Mapping, Sequence
from functools import cache

from connect4.coach.puzzles import Difficulty, Goal, collection
from connect4.coach.themes import NAMES
from connect4.coach.training import PuzzleProgress
from connect4.language import Message

TRAIN, DAILY, OWN = "train", "daily", "own"

BY_GOAL = {Goal.SAVE: Message("Save yourself"), Goal.WAIT: Message("Win by waiting")}
TITLES: dict[str, Message] = {
    # Translators: Practising with rounds of five puzzles.
    TRAIN: Message("Train", context="puzzle set"),
    DAILY: Message("Daily puzzle"),
    OWN: Message("From your games"),
    Difficulty.GENTLE.value: Message("Gentle", context="difficulty of a puzzle"),
    Difficulty.TRICKY.value: Message("Tricky", context="difficulty of a puzzle"),
    Difficulty.TOUGH.value: Message("Tough", context="difficulty of a puzzle"),
    Difficulty.FIENDISH.value: Message("Fiendish", context="difficulty of a puzzle"),
    **{goal.value: title for goal, title in BY_GOAL.items()},
    **{theme.value: title for theme, title in NAMES.items()},
}


def members(progress: PuzzleProgress, name: str) -> Sequence[str]:
    """The moves of a set's puzzles, from the easiest. Train and the daily puzzle have none."""
    if name in (TRAIN, DAILY):
        return []
    return list(progress.own) if name == OWN else _collection_by_set().get(name, [])


def example(name: str) -> str:
    """Return the moves of the puzzle that stands for a set of the collection: its middle one."""
    members = _collection_by_set()[name]
    return members[len(members) // 2]


@cache
def _collection_by_set() -> Mapping[str, Sequence[str]]:
    found: dict[str, list[str]] = {}
    for entry in collection().values():
        for name in entry.grade, entry.goal, entry.theme:
            found.setdefault(name, []).append(entry.moves)
    return found
