"""Today's puzzle, as the start screen and the choice of puzzles both offer it."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from connect4.coach import puzzles
from connect4.ui.routes import Route, ScreenId


class Offer(NamedTuple):
    route: Route
    progress: str


def offer(today: date, is_solved: Callable[[str], object]) -> Offer:
    """`is_solved` is given the puzzle's moves."""
    daily = puzzles.daily(today.toordinal())
    standing = "solved" if is_solved(daily.moves) else daily.grade
    route = Route.to(ScreenId.PUZZLE, daily.moves, daily="yes")
    return Offer(route, f"Win in {daily.puzzle.length} · {standing}")
