"""Where each set of puzzles leads, and the progress that it shows."""

from connect4.coach import puzzle_sets
from connect4.coach.puzzle_sets import DAILY, TRAIN
from connect4.coach.training import PuzzleProgress
from connect4.language import ngettext, number
from connect4.ui import offer
from connect4.ui.offer import Offer
from connect4.ui.paint import Paint
from connect4.ui.routes.route import Route, ScreenId


def paint(progress: PuzzleProgress) -> Paint:
    return offer.paint({f"puzzles-{name}": each for name, each in choices(progress).items()})


def choices(progress: PuzzleProgress) -> dict[str, Offer | None]:
    """Return the offer for each set, by its name, or None for a set with no puzzles."""
    names = (name for name in puzzle_sets.TITLES if name not in (TRAIN, DAILY))
    return {name: _choice(progress, name) for name in names}


def _choice(progress: PuzzleProgress, name: str) -> Offer | None:
    if not (members := puzzle_sets.members(progress, name)):
        return None
    solved, route = sum(m in progress.solved for m in members), Route.to(ScreenId.PUZZLE, set=name)
    total = number(len(members))
    # Translators: puzzles.
    detail = ngettext("{n} of {total} solved", "{n} of {total} solved", solved, total=total)
    return Offer(route, puzzle_sets.TITLES[name](), detail, solved / len(members))
