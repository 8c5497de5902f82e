"""Chapter 5: how the game is solved."""

from connect4.features.analysis.state import Analysis
from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.solving import view
from connect4.worker.protocol import Answer, Task


class SolvingChapter(Chapter):
    _analysis: Analysis

    def restart(self) -> None:
        self._analysis = Analysis(self.game, len(self.game.moves))

    def receive(self, answer: Answer) -> None:
        self._analysis = self._analysis.receive(answer)

    def task(self) -> Task | None:
        return self._analysis.task if self._analysis.best is None else None

    def render(self) -> None:
        self.show(view.labels(self._analysis), view.summary(self._analysis))
