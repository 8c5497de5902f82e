"""Searches that are run one after another, to be compared."""

from __future__ import annotations

from dataclasses import dataclass

from connect4.features.explainer.tasks import RunSearch, Searched, Visited
from connect4.rules import WIDTH
from connect4.ui.loop import State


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


@dataclass(frozen=True, slots=True)
class Runs(State):
    all: tuple[SearchRun, ...]

    @classmethod
    def of(cls, *searches: RunSearch) -> Runs:
        """Queue the searches, leaving out any whose game is over."""
        return cls(tuple(SearchRun(search) for search in searches if not search.game.outcome))

    @property
    def current(self) -> SearchRun | None:
        return next((run for run in self.all if run.result is None), None)

    @property
    def task(self) -> RunSearch | None:
        return self.current.search if self.current else None

    @property
    def results(self) -> tuple[Searched, ...]:
        """The results of the runs that have finished, in order."""
        return tuple(run.result for run in self.all if run.result)

    def receive(self, answer: Visited | Searched) -> Runs:
        """Give an answer to every run of the current search, so that equal ones run only once."""
        task, result = self.task, answer if isinstance(answer, Searched) else None
        if task is None:
            return self
        updated = SearchRun(task, answer.visited, result)
        return Runs(tuple(updated if run.search == task else run for run in self.all))
