"""Where each choice of puzzles leads, and the progress that it shows."""

from collections.abc import Sequence

from connect4.coach import puzzles
from connect4.coach.puzzles import Grade
from connect4.features.puzzle_list.state import PuzzleList
from connect4.ui import daily_puzzle
from connect4.ui.daily_puzzle import Offer
from connect4.ui.routes import Route, ScreenId


def choices(state: PuzzleList) -> dict[str, Offer | None]:
    """By the end of each link's id. One that has no puzzles is None."""
    found: dict[str, Offer | None] = {
        "daily": daily_puzzle.offer(state.today, lambda moves: moves in state.solved),
        "own": _series(state.own, state.solved),
    }
    for grade in Grade:
        members = [entry.moves for entry in puzzles.collection() if entry.grade is grade]
        found[grade] = _series(members, state.solved)
    return found


def _series(members: Sequence[str], solved: frozenset[str]) -> Offer | None:
    first = puzzles.next_unsolved(members, solved)
    if first is None:
        return None
    progress = f"{len(solved.intersection(members))} of {len(members)} solved"
    return Offer(Route(ScreenId.PUZZLE, first), progress)
