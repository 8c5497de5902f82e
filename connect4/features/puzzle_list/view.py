"""Where each choice of puzzles leads, and the progress that it shows."""

from collections.abc import Sequence
from typing import NamedTuple

from connect4.coach import puzzles
from connect4.coach.puzzles import Grade
from connect4.features.puzzle_list.state import PuzzleList
from connect4.ui.routes import Route, ScreenId


class Choice(NamedTuple):
    route: Route
    progress: str


def choices(state: PuzzleList) -> dict[str, Choice | None]:
    """By the end of each link's id. One that has no puzzles is None."""
    daily = puzzles.daily(state.today.toordinal())
    standing = "solved" if daily.moves in state.solved else daily.grade
    route = Route.to(ScreenId.PUZZLE, daily.moves, daily="yes")
    found: dict[str, Choice | None] = {
        "daily": Choice(route, f"Win in {daily.puzzle.length} · {standing}"),
        "own": _series(state.own, state.solved),
    }
    for grade in Grade:
        members = [entry.moves for entry in puzzles.collection() if entry.grade is grade]
        found[grade] = _series(members, state.solved)
    return found


def _series(members: Sequence[str], solved: frozenset[str]) -> Choice | None:
    first = puzzles.next_unsolved(members, solved)
    if first is None:
        return None
    progress = f"{len(solved.intersection(members))} of {len(members)} solved"
    return Choice(Route(ScreenId.PUZZLE, first), progress)
