"""Windows, their points, and the move that a set of weights leads to."""

from connect4 import words
from connect4.engine.evaluation import DEFAULT_WEIGHTS
from connect4.features.explainer import values
from connect4.features.explainer.minimax import view as minimax
from connect4.features.explainer.scoring.state import DEPTH, Scoring, Term, Window
from connect4.rules import Column
from connect4.ui.board import geometry
from connect4.ui.board.scene import Label, Tone

DIRECTIONS = {(1, 0): "across", (0, 1): "up", (1, 1): "rising", (1, -1): "falling"}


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


def product(term: Term) -> str:
    total = values.number(term.times * term.weight)
    return f"{term.times} × {values.number(term.weight)} = {total}"


def labels(state: Scoring) -> dict[Column, Label]:
    chosen = state.runs.results[0].best if state.runs.results else ()
    return dict.fromkeys(chosen, Label("best", best=True))


def summary(state: Scoring) -> str:
    if state.game.outcome:
        return minimax.over(state.game)
    if state.task:
        return "Searching…"
    now, usual = (words.columns(result.best) for result in state.runs.results)
    choice = f"Looking {DEPTH} discs ahead, {state.game.to_move.title()} chooses {now}"
    if state.weights == DEFAULT_WEIGHTS:
        return f"{choice}."
    if now == usual:
        return f"{choice}, as with the usual weights."
    return f"{choice}. With the usual weights it was {usual}."
