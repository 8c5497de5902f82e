"""The same search with the columns tried in three orders."""

from connect4.engine.search import CENTRE_FIRST, Options
from connect4.features.explainer.runs import Runs
from connect4.features.explainer.tasks import RunSearch
from connect4.rules import COLUMNS, Game

ORDERS = {
    "Centre first": CENTRE_FIRST,
    "Left to right": tuple(COLUMNS),
    "Edges first": (0, 6, 1, 5, 2, 4, 3),
}


def compare_orders(game: Game, depth: int) -> Runs:
    return Runs.of(*(RunSearch(game, depth, Options(order=order)) for order in ORDERS.values()))
