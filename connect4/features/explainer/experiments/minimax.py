"""One search with its tree, beside the same search with pruning the other way."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from connect4 import english
from connect4.engine.search import Options
from connect4.engine.tree import Node
from connect4.features.explainer import values
from connect4.features.explainer.experiments.comparison import Comparison, queue
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.tasks import RunSearch, Searched, Visited
from connect4.features.explainer.tree.state import SearchCursor
from connect4.rules import Column, Game
from connect4.ui.board.scene import Label, Mark, Sign
from connect4.worker.protocol import Task

UNKNOWN = "…"


@dataclass(frozen=True)
class Minimax(Comparison):
    search: RunSearch
    played: Column | None = None  # the move that "Why that move?" asked about
    cursor: SearchCursor | None = None
    guarded: frozenset[Column] = frozenset()  # moves to a rated game's position, which stay closed

    @classmethod
    def start(cls, game: Game, depth: int, prune: bool, link: SearchLink | None = None) -> Self:
        search = RunSearch(game, depth, Options(prune=prune), traced=True)
        runs = queue(search, RunSearch(game, depth, Options(prune=not prune)))
        is_asked = link and link.game == game and link.depth in (depth, None)
        return cls(game, runs, search, link.played if link and is_asked else None)

    @property
    def result(self) -> Searched | None:
        return next(iter(self.results), None)

    @property
    def task(self) -> Task[object] | None:
        return (self.cursor and self.cursor.task) or super().task

    def receive(self, answer: Node | Visited | Searched) -> Self:
        if isinstance(answer, Node):
            return replace(self, cursor=self.cursor and self.cursor.receive(answer))
        cursor = self.cursor
        if isinstance(answer, Searched) and answer.tree:
            opened = answer.best[0] if self.played is None else self.played
            path = () if opened in self.guarded else (opened,)
            cursor = SearchCursor(self.search, answer.tree, path, chosen=answer.best)
        return replace(super().receive(answer), cursor=cursor)


class Figures(NamedTuple):
    choice: str = "–"
    visited: str = "–"
    saving: str = "–"
    comparison: str = ""


def labels(state: Minimax) -> dict[Column, Label]:
    if not (state.cursor and state.result):
        return {}
    return {
        column: values.label(node, is_best=column in state.result.best)
        for column, node in state.cursor.children(()).items()
    }


def marks(state: Minimax) -> tuple[Mark, ...]:
    """The disc that "Why that move?" asked about, once the search has borne it out."""
    if state.played is None or not state.result or state.played not in state.result.best:
        return ()
    return (Mark(state.game.position.landing(state.played), Sign.GOOD, state.game.to_move),)


def figures(state: Minimax) -> Figures:
    if not state.runs:
        return Figures()
    shown, other = state.runs
    visited = f"{shown.visited:,}"
    if shown.result is None:
        return Figures(UNKNOWN, visited, UNKNOWN)
    best = shown.result.best
    chosen = [column for column in best if column == state.played] or best
    choice = ", ".join(str(column + 1) for column in chosen)
    if other.result is None:
        how = "with" if other.search.options.prune else "without"
        return Figures(choice, visited, UNKNOWN, f"Counting {how} pruning: {other.visited:,}")
    pruned, full = sorted((shown.visited, other.visited))  # pruning never adds a position
    comparison = f"{pruned:,} positions with pruning, {full:,} without."
    return Figures(choice, visited, f"{1 - pruned / full:.1%}", comparison)


def summary(state: Minimax) -> str:
    if state.result is None:
        return state.why_unfinished
    return _choice(state, state.result) + _block(state.result)


def _choice(state: Minimax, result: Searched) -> str:
    mover, worth = state.game.to_move.title(), values.noun(result.value)
    if state.played is not None:
        return f"{mover} played column {state.played + 1}. {_why(state, state.played, result)}"
    if len(result.best) == 1:
        return f"{mover} chooses {english.columns(result.best)}, which is worth {worth}."
    tied = english.columns(result.best, "and").capitalize()
    return f"{tied} tie at {worth}, so {mover} draws lots among them."


def _block(result: Searched) -> str:
    """Why some columns of the top value were passed over, if any were: see `best_columns`."""
    columns = result.tree.children if result.tree else ()
    tied = sum(node.exact and node.value == result.value for node in columns)
    return " Of equal moves, it prefers a block." if tied > len(result.best) else ""


def _why(state: Minimax, played: Column, result: Searched) -> str:
    ahead = f"Looking {english.count(state.search.depth, 'disc')} ahead"
    worth = values.noun(result.value)
    if played not in result.best:
        return f"{ahead}, the search prefers {english.columns(result.best)}, worth {worth}."
    if rivals := [column for column in result.best if column != played]:
        tie = f"it ties with {english.columns(rivals, 'and')} at {worth}"
        return f"{ahead}, {tie}, and was drawn by lot."
    return f"{ahead}, it is worth {worth}, and no column is worth more."
