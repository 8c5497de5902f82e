"""The solver's verdict on a position."""

from collections.abc import Mapping

from connect4 import words
from connect4.features.analysis.state import Analysis
from connect4.features.analysis.view import display
from connect4.rules import Column
from connect4.ui.board.scene import Label


def labels(analysis: Analysis) -> Mapping[Column, Label]:
    return display(analysis).scene.labels


def summary(analysis: Analysis) -> str:
    game, best = analysis.game, analysis.best
    if game.outcome:
        return words.state(game)
    if best is None:
        return "Solving…"
    columns = words.columns([scored.column for scored in analysis.scores if scored.score == best])
    return f"{words.forecast(game, best)} The best move for {game.to_move.title()} is {columns}."
