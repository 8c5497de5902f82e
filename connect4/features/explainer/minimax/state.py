"""One search with its tree, and the same search with pruning the other way, to compare."""

from __future__ import annotations

from dataclasses import dataclass, replace

from connect4.engine.search import Options
from connect4.engine.tree import Node
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.runs import Runs
from connect4.features.explainer.tasks import RunSearch, Searched, Unfold, Visited
from connect4.features.explainer.tree.state import SearchCursor
from connect4.rules import Column, Game
from connect4.ui.loop import State


@dataclass(frozen=True, slots=True)
class Minimax(State):
    search: RunSearch
    runs: Runs
    played: Column | None = None  # the move that "Why that move?" asked about
    cursor: SearchCursor | None = None
    guarded: frozenset[Column] = frozenset()  # moves to a rated game's position, which stay closed

    @classmethod
    def start(cls, game: Game, depth: int, prune: bool, link: SearchLink | None = None) -> Minimax:
        search = RunSearch(game, depth, Options(prune=prune), traced=True)
        runs = Runs.of(search, RunSearch(game, depth, Options(prune=not prune)))
        is_asked = link and link.game == game and link.depth in (depth, None)
        return cls(search, runs, link.played if link and is_asked else None)

    @property
    def result(self) -> Searched | None:
        return next(iter(self.runs.results), None)

    @property
    def counts(self) -> tuple[int, int] | None:
        """The positions visited with pruning and without, once both are known."""
        if len(self.runs.results) < 2:
            return None
        shown, other = (result.visited for result in self.runs.results)
        return (shown, other) if self.search.options.prune else (other, shown)

    @property
    def task(self) -> Unfold | RunSearch | None:
        return (self.cursor and self.cursor.task) or self.runs.task

    def receive(self, answer: Node | Visited | Searched) -> Minimax:
        if isinstance(answer, Node):
            return replace(self, cursor=self.cursor and self.cursor.receive(answer))
        cursor = self.cursor
        if isinstance(answer, Searched) and answer.tree:
            opened = answer.best[0] if self.played is None else self.played
            path = () if opened in self.guarded else (opened,)
            cursor = SearchCursor(self.search, answer.tree, path, chosen=answer.best)
        return replace(self, runs=self.runs.receive(answer), cursor=cursor)
