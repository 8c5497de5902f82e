"""A position's score, taken apart window by window, and the move that other weights lead to."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from connect4 import english
from connect4.engine import evaluation
from connect4.engine.evaluation import DEFAULT_WEIGHTS, OPPOSING, OWN, WINDOWS, Weights
from connect4.engine.search import Options
from connect4.features.explainer import values
from connect4.features.explainer.experiments.comparison import Comparison, queue
from connect4.features.explainer.tasks import RunSearch
from connect4.players.registry import HARD
from connect4.rules import Cell, Colour, Column, Game
from connect4.rules.bitboard import BOARD, cells
from connect4.ui.board import geometry
from connect4.ui.board.scene import Label, Tone

DEPTH = HARD.search_depth
TERMS = ("two", "three", "four", "opposing_three", "centre")  # the fields of `Weights`
DIRECTIONS = {(1, 0): "across", (0, 1): "up", (1, 1): "rising", (1, -1): "falling"}

WINDOW_CELLS = tuple(tuple(cells(window)) for window in WINDOWS)
WINDOWS_PER_CELL = {cell: evaluation.WINDOWS_THROUGH[cell.bit].bit_count() for cell in cells(BOARD)}


class Window(NamedTuple):
    cells: tuple[Cell, ...]
    own: int
    opposing: int
    points: int


@dataclass(frozen=True)
class Scoring(Comparison):
    """A position and weights. Each figure comes from the engine's own `tally_value`."""

    colour: Colour
    weights: Weights

    @classmethod
    def start(cls, game: Game, colour: Colour, weights: Weights) -> Self:
        runs = queue(RunSearch(game, DEPTH, Options(weights=weights)), RunSearch(game, DEPTH))
        return cls(game, runs, colour, weights)

    @property
    def total(self) -> int:
        return evaluation.evaluate(self.game.position, self.colour, self.weights)

    def times(self, term: str) -> int:
        """Return how many times one of the weights counts towards the total."""
        only = Weights(**{name: int(name == term) for name in TERMS})
        return evaluation.evaluate(self.game.position, self.colour, only)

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


def direction(window: Window) -> str:
    first, second = window.cells[:2]
    return DIRECTIONS[second.column - first.column, second.row - first.row]


def describe(state: Scoring, window: Window) -> str:
    """Return words such as "Up from column 2, row 1: 2 red, 2 empty. +2 points for Red"."""
    first, colour = window.cells[0], state.colour
    empty = len(window.cells) - window.own - window.opposing
    counts = (window.own, colour), (window.opposing, colour.other), (empty, "empty")
    contents = ", ".join(f"{number} {what}" for number, what in counts if number)
    where = f"{direction(window).title()} from column {first.column + 1}, row {first.row + 1}"
    if window.own and window.opposing:
        return f"{where}: {contents}. Nobody can complete it, so no points."
    if not window.points:
        return f"{where}: {contents}. No points."
    points = "point" if abs(window.points) == 1 else "points"
    return f"{where}: {contents}. {values.signed(window.points)} {points} for {colour.title()}."


def tone(window: Window) -> Tone:
    if not window.points:
        return Tone.PLAIN
    return Tone.WIN if window.points > 0 else Tone.LOSS


def outline(window: Window) -> str:
    """An SVG path around a window."""
    (x1, y1), (x2, y2) = geometry.centre(window.cells[0]), geometry.centre(window.cells[-1])
    radius = geometry.CELL / 2 - 1
    scale = radius / ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    dx, dy, arc = (y2 - y1) * scale, (x1 - x2) * scale, f"A{radius} {radius} 0 0 1"
    return (
        f"M{x1 + dx:.1f} {y1 + dy:.1f}L{x2 + dx:.1f} {y2 + dy:.1f}{arc} {x2 - dx:.1f} {y2 - dy:.1f}"
        f"L{x1 - dx:.1f} {y1 - dy:.1f}{arc} {x1 + dx:.1f} {y1 + dy:.1f}"
    )


def product(state: Scoring, term: str) -> str:
    times, weight = state.times(term), getattr(state.weights, term)
    return f"{times} × {values.number(weight)} = {values.number(times * weight)}"


def labels(state: Scoring) -> dict[Column, Label]:
    chosen = state.results[0].best if state.results else ()
    return dict.fromkeys(chosen, Label("best", best=True))


def summary(state: Scoring) -> str:
    if state.why_unfinished:
        return state.why_unfinished
    now, usual = (english.columns(result.best) for result in state.results)
    choice = f"Looking {DEPTH} discs ahead, {state.game.to_move.title()} chooses {now}"
    if state.weights == DEFAULT_WEIGHTS:
        return f"{choice}."
    if now == usual:
        return f"{choice}, as with the usual weights."
    return f"{choice}. With the usual weights it was {usual}."
