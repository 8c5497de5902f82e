"""Where each choice of puzzles leads, and the progress that it shows."""

from connect4.coach import puzzle_sets
from connect4.coach.puzzle_sets import DAILY, TRAIN
from connect4.features.puzzle_list.state import PuzzleList
from connect4.storage.progress import rating
from connect4.ui.routes import offers
from connect4.ui.routes.offers import Offer
from connect4.ui.routes.route import Route, ScreenId


def choices(state: PuzzleList) -> dict[str, Offer | None]:
    """Return the offer for each set, by its name, or None for a set with no puzzles."""
    found = {}
    for name in puzzle_sets.TITLES:
        members = puzzle_sets.members(state.progress, name)
        solved = sum(moves in state.progress.solved for moves in members)
        offer = Offer(_route(name), f"{solved:,} of {len(members):,} solved")
        found[name] = offer if members else None
    return found | {TRAIN: _train(state), DAILY: offers.daily_puzzle(state.today, state.days)}


def _train(state: PuzzleList) -> Offer:
    person = rating(state.progress)
    level = f"Your puzzle rating is {person.value}" if person.games else "Puzzles at your level"
    return Offer(_route(TRAIN), level + f" · {state.due} to go over" * bool(state.due))


def _route(name: str) -> Route:
    return Route.to(ScreenId.PUZZLE, set=name)
