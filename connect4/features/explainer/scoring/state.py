"""A position's score, taken apart window by window, and the move that other weights lead to."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from connect4.engine import evaluation
from connect4.engine.evaluation import OPPOSING, OWN, WINDOWS, Weights
from connect4.engine.search import Options
from connect4.features.explainer.runs import Runs
from connect4.features.explainer.tasks import RunSearch, Searched, Visited
from connect4.players.registry import HARD
from connect4.rules import Cell, Colour, Game
from connect4.rules.bitboard import BOARD, cells
from connect4.ui.loop import State

DEPTH = HARD.search_depth
TERMS = ("two", "three", "four", "opposing_three", "centre")  # the fields of `Weights`

WINDOW_CELLS = tuple(tuple(cells(window)) for window in WINDOWS)
WINDOWS_PER_CELL = {cell: evaluation.WINDOWS_THROUGH[cell.bit].bit_count() for cell in cells(BOARD)}


class Window(NamedTuple):
    cells: tuple[Cell, ...]
    own: int
    opposing: int
    points: int


class Term(NamedTuple):
    times: int
    weight: int


@dataclass(frozen=True, slots=True)
class Scoring(State):
    """A position and weights. Each figure comes from the engine's own `tally_value`."""

    game: Game
    colour: Colour
    weights: Weights
    runs: Runs

    @classmethod
    def start(cls, game: Game, colour: Colour, weights: Weights) -> Scoring:
        runs = Runs.of(RunSearch(game, DEPTH, Options(weights=weights)), RunSearch(game, DEPTH))
        return cls(game, colour, weights, runs)

    @property
    def total(self) -> int:
        return evaluation.evaluate(self.game.position, self.colour, self.weights)

    @property
    def terms(self) -> dict[str, Term]:
        def times(name: str) -> int:
            only = Weights(**{term: int(term == name) for term in TERMS})
            return evaluation.evaluate(self.game.position, self.colour, only)

        return {name: Term(times(name), getattr(self.weights, name)) for name in TERMS}

    @property
    def windows(self) -> list[Window]:
        """All 69 windows, those that score coming first."""
        tallies = evaluation.tally_of(self.game.position, self.colour).to_bytes(len(WINDOWS))
        windows = [
            Window(
                where,
                own=tally % OPPOSING // OWN,
                opposing=tally // OPPOSING,
                points=evaluation.tally_value(tally, own_discs=0, weights=self.weights),
            )
            for where, tally in zip(WINDOW_CELLS, tallies, strict=True)
        ]
        return sorted(windows, key=lambda window: (not window.points, -window.points))

    @property
    def task(self) -> RunSearch | None:
        return self.runs.task

    def receive(self, answer: Visited | Searched) -> Scoring:
        return replace(self, runs=self.runs.receive(answer))
