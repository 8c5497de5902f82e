"""The solver's verdict on a position."""

from connect4 import english, words
from connect4.ui.board.column_scores import ColumnScores


def summary(state: ColumnScores) -> str:
    game, best = state.game, state.best
    if game.outcome:
        return words.state(game)
    if best is None:
        return "Solving…"
    columns = english.columns([scored.column for scored in state.scores if scored.score == best])
    return f"{words.forecast(game, best)} The best move for {game.to_move.title()} is {columns}."
