"""Chapter 5: how the game is solved."""

from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.solving import view
from connect4.ui.board import column_scores
from connect4.ui.board.column_scores import ColumnScores


class SolvingChapter(Chapter[ColumnScores]):
    def new_state(self) -> ColumnScores:
        return ColumnScores(self.game)

    def render(self, state: ColumnScores) -> None:
        self.show(column_scores.labels(state), view.summary(state))
