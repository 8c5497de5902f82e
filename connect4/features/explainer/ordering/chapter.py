"""Chapter 3: move ordering."""

from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.link import Link
from connect4.features.explainer.ordering import view
from connect4.features.explainer.ordering.state import compare_orders
from connect4.features.explainer.runs import Runs
from connect4.ui import dom
from connect4.worker.protocol import Answer, Task
from connect4.worker.scheduler import Lane


class OrderingChapter(Chapter):
    _runs: Runs

    def __init__(self, root: dom.Element, lane: Lane, link: Link) -> None:
        super().__init__(root, lane, link.game)
        if link.depth:
            self.choose(".depth", link.depth)

    def restart(self) -> None:
        self._runs = compare_orders(self.game, int(self.choice(".depth")))

    def receive(self, answer: Answer) -> None:
        self._runs = self._runs.receive(answer)

    def task(self) -> Task | None:
        return self._runs.task

    def render(self) -> None:
        self.show({}, view.summary(self.game, self._runs))
        for row, bar in zip(dom.find(self.root, ".bars li"), view.bars(self._runs), strict=True):
            row.classList.toggle("shortest", bar.is_shortest)
            row.style.setProperty("--share", str(bar.share))
            dom.set_text(row.querySelector(".count"), bar.figure)
            dom.set_text(row.querySelector(".note"), bar.note)
