"""How the three orders compare."""

from typing import NamedTuple

from connect4 import words
from connect4.features.explainer import values
from connect4.features.explainer.minimax import view as minimax
from connect4.features.explainer.ordering.state import ORDERS
from connect4.features.explainer.runs import Runs, SearchRun
from connect4.rules import Game


class Bar(NamedTuple):
    share: float = 0  # of the longest
    figure: str = "–"
    note: str = ""
    is_shortest: bool = False


def bars(runs: Runs) -> list[Bar]:
    counts = [run.visited for run in runs.all]
    if not counts:
        return [Bar()] * len(ORDERS)
    least = None if runs.task else min(counts)
    return [
        Bar(run.visited / max(*counts, 1), f"{run.visited:,}", _note(run), run.visited == least)
        for run in runs.all
    ]


def summary(game: Game, runs: Runs) -> str:
    if game.outcome:
        return minimax.over(game)
    if runs.task:
        return "Searching…"
    counts = {name: run.visited for name, run in zip(ORDERS, runs.all, strict=True)}
    least, most = min(counts, key=counts.__getitem__), max(counts, key=counts.__getitem__)
    same = f"All three find the same value, {values.noun(runs.results[0].value)}"
    if counts[least] == counts[most]:
        return f"{same}, and here they do the same work."
    ratio, extra = counts[most] / counts[least], counts[most] - counts[least]
    more = f"{ratio:.1f} times as many" if ratio >= 1.1 else f"{extra:,} more"
    return f"{same}. {least} visits the fewest positions. {most} visits {more}."


def _note(run: SearchRun) -> str:
    if run.result is None:
        return "…"
    return f"Value {values.plain(run.result.value)}, {words.columns(run.result.best)}"
