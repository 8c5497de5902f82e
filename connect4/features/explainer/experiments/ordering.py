"""The same search with the columns tried in three orders."""

from typing import NamedTuple

from connect4 import english
from connect4.engine.search import CENTRE_FIRST, Options
from connect4.features.explainer import values
from connect4.features.explainer.experiments.comparison import Comparison, SearchRun, queue
from connect4.features.explainer.tasks import RunSearch
from connect4.rules import COLUMNS, Game

ORDERS = {
    "Centre first": CENTRE_FIRST,
    "Left to right": tuple(COLUMNS),
    "Edges first": (0, 6, 1, 5, 2, 4, 3),
}


class Bar(NamedTuple):
    share: float = 0  # of the longest
    figure: str = "–"
    note: str = ""
    is_shortest: bool = False


def compare_orders(game: Game, depth: int) -> Comparison:
    searches = (RunSearch(game, depth, Options(order=order)) for order in ORDERS.values())
    return Comparison(game, queue(*searches))


def bars(state: Comparison) -> list[Bar]:
    counts = [run.visited for run in state.runs]
    if not counts:
        return [Bar()] * len(ORDERS)
    least = None if state.task else min(counts)
    return [
        Bar(run.visited / max(*counts, 1), f"{run.visited:,}", _note(run), run.visited == least)
        for run in state.runs
    ]


def summary(state: Comparison) -> str:
    if state.why_unfinished:
        return state.why_unfinished
    counts = {name: run.visited for name, run in zip(ORDERS, state.runs, strict=True)}
    least, most = min(counts, key=counts.__getitem__), max(counts, key=counts.__getitem__)
    same = f"All three find the same value, {values.noun(state.results[0].value)}"
    if counts[least] == counts[most]:
        return f"{same}, and here they do the same work."
    ratio, extra = counts[most] / counts[least], counts[most] - counts[least]
    more = f"{ratio:.1f} times as many" if ratio >= 1.1 else f"{extra:,} more"
    return f"{same}. {least} visits the fewest positions. {most} visits {more}."


def _note(run: SearchRun) -> str:
    if run.result is None:
        return "…"
    return f"Value {values.plain(run.result.value)}, {english.columns(run.result.best)}"
