"""The sets that puzzles are offered in. A set's name is part of an address."""

from connect4.coach.puzzles import Goal, Grade, collection
from connect4.coach.themes import NAMES
from connect4.coach.training import Progress

TRAIN, DAILY, OWN = "train", "daily", "own"

BY_GOAL = {Goal.SAVE: "Save yourself", Goal.WAIT: "Win by waiting"}
TITLES: dict[str, str] = {
    TRAIN: "Train",
    DAILY: "Daily puzzle",
    OWN: "From your games",
    **{grade.value: grade.title() for grade in Grade},
    **{goal.value: title for goal, title in BY_GOAL.items()},
    **{theme.value: title for theme, title in NAMES.items()},
}


def members(progress: Progress) -> dict[str, list[str]]:
    """The moves of each set's puzzles, from the easiest. Train and the daily puzzle have none."""
    found: dict[str, list[str]] = {name: [] for name in (*TITLES, *Goal)}
    for entry in collection().values():
        for name in entry.grade, entry.goal, entry.theme:
            found[name].append(entry.moves)
    return found | {OWN: list(progress.own)}
