"""Searches that are run one after another, to be compared."""

from dataclasses import dataclass, replace
from typing import Self

from connect4 import words
from connect4.features.explainer.tasks import RunSearch, Searched, Visited
from connect4.rules import WIDTH, Game
from connect4.ui.loop import State
from connect4.worker.protocol import Task


@dataclass(frozen=True, slots=True)
class SearchRun:
    search: RunSearch
    visited: int = 0
    result: Searched | None = None

    @property
    def fraction(self) -> float:
        """Its progress, measured against a search with no pruning. So it may end well before 1."""
        most: int = sum(WIDTH**ply for ply in range(self.search.depth + 1))
        return 1 if self.result else self.visited / most


def queue(*searches: RunSearch) -> tuple[SearchRun, ...]:
    """Return a run for each search, leaving out any whose game is over."""
    return tuple(SearchRun(search) for search in searches if not search.game.outcome)


@dataclass(frozen=True)
class Comparison(State):
    game: Game
    runs: tuple[SearchRun, ...]

    @property
    def current(self) -> SearchRun | None:
        return next((run for run in self.runs if run.result is None), None)

    @property
    def results(self) -> tuple[Searched, ...]:
        """The results of the runs that have finished, in order."""
        return tuple(run.result for run in self.runs if run.result)

    @property
    def why_unfinished(self) -> str:
        """Why there are results still to come, or none at all. It is "" once all are here."""
        if self.game.outcome:
            return f"{words.state(self.game)} Undo a move to search again."
        return "Searching…" if self.current else ""

    @property
    def task(self) -> Task[object] | None:
        return self.current.search if self.current else None

    def receive(self, answer: Visited | Searched) -> Self:
        """Give an answer to every run of the current search, so that equal ones run only once."""
        if self.current is None:
            return self
        search, result = self.current.search, answer if isinstance(answer, Searched) else None
        updated = SearchRun(search, answer.visited, result)
        runs = tuple(updated if run.search == search else run for run in self.runs)
        return replace(self, runs=runs)
