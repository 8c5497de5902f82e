"""The outcome of a search: each column's value, the move chosen, and the work it took."""

from typing import NamedTuple

from connect4 import words
from connect4.features.explainer import values
from connect4.features.explainer.minimax.state import Minimax
from connect4.features.explainer.tasks import Searched
from connect4.rules import Column, Game
from connect4.ui.board.scene import Label, Mark, Sign

UNKNOWN = "…"


class Figures(NamedTuple):
    choice: str = "–"
    visited: str = "–"
    saving: str = "–"
    comparison: str = ""


def labels(state: Minimax) -> dict[Column, Label]:
    if not (state.cursor and state.result):
        return {}
    return {
        column: Label(values.label(node), values.tone(node.value), column in state.result.best)
        for column, node in state.cursor.children(()).items()
    }


def marks(state: Minimax) -> tuple[Mark, ...]:
    """The disc that "Why that move?" asked about, once the search has borne it out."""
    if state.played is None or not state.result or state.played not in state.result.best:
        return ()
    game = state.search.game
    return (Mark(game.position.landing(state.played), Sign.GOOD, game.to_move),)


def figures(state: Minimax) -> Figures:
    if not state.runs.all:
        return Figures()
    shown, other = state.runs.all
    visited = f"{shown.visited:,}"
    if shown.result is None:
        return Figures(UNKNOWN, visited, UNKNOWN)
    best = shown.result.best
    chosen = [column for column in best if column == state.played] or best
    choice = ", ".join(str(column + 1) for column in chosen)
    if state.counts is None:
        how = "with" if other.search.options.prune else "without"
        return Figures(choice, visited, UNKNOWN, f"Counting {how} pruning: {other.visited:,}")
    pruned, full = state.counts
    comparison = f"{pruned:,} positions with pruning, {full:,} without."
    return Figures(choice, visited, f"{1 - pruned / full:.1%}", comparison)


def summary(state: Minimax) -> str:
    game, result = state.search.game, state.result
    if game.outcome:
        return over(game)
    if result is None:
        return "Searching…"
    return _choice(state, result) + _block(result)


def over(game: Game) -> str:
    return f"{words.state(game)} Undo a move to search again."


def _choice(state: Minimax, result: Searched) -> str:
    mover, worth = state.search.game.to_move.title(), values.noun(result.value)
    if state.played is not None:
        return f"{mover} played column {state.played + 1}. {_why(state, state.played, result)}"
    if len(result.best) == 1:
        return f"{mover} chooses {words.columns(result.best)}, which is worth {worth}."
    tied = words.columns(result.best, "and").capitalize()
    return f"{tied} tie at {worth}, so {mover} draws lots among them."


def _block(result: Searched) -> str:
    """Why some columns of the top value were passed over, if any were: see `best_columns`."""
    columns = result.tree.children if result.tree else ()
    tied = sum(node.exact and node.value == result.value for node in columns)
    return " Of equal moves, it prefers a block." if tied > len(result.best) else ""


def _why(state: Minimax, played: Column, result: Searched) -> str:
    ahead = f"Looking {words.count(state.search.depth, 'disc')} ahead"
    worth = values.noun(result.value)
    if played not in result.best:
        return f"{ahead}, the search prefers {words.columns(result.best)}, worth {worth}."
    if rivals := [column for column in result.best if column != played]:
        tie = f"it ties with {words.columns(rivals, 'and')} at {worth}"
        return f"{ahead}, {tie}, and was drawn by lot."
    return f"{ahead}, it is worth {worth}, and no column is worth more."
