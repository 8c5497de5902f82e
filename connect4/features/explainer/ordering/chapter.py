"""Chapter 3: move ordering."""

from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.ordering import view
from connect4.features.explainer.ordering.state import compare_orders
from connect4.features.explainer.runs import Runs
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element
from connect4.ui.guard import RatedGames
from connect4.worker.scheduler import QueuedClient


class OrderingChapter(Chapter[Runs]):
    def __init__(
        self, root: Element, engine: QueuedClient, guard: RatedGames, link: SearchLink
    ) -> None:
        super().__init__(root, engine, guard, link.game)
        if link.depth:
            self.choose(".depth", link.depth)

    def new_state(self) -> Runs:
        return compare_orders(self.game, int(self.choice(".depth")))

    def render(self, state: Runs) -> None:
        self.show({}, view.summary(self.game, state))
        for row, bar in zip(dom.find_all(self.root, ".bars li"), view.bars(state), strict=True):
            row.classList.toggle("shortest", bar.is_shortest)
            row.style.setProperty("--share", str(bar.share))
            dom.set_text(dom.find(row, ".count"), bar.figure)
            dom.set_text(dom.find(row, ".note"), bar.note)
