"""Chapter 1: minimax and alpha-beta."""

from dataclasses import replace

from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.minimax import view
from connect4.features.explainer.minimax.state import Minimax
from connect4.features.explainer.tree.state import SearchCursor
from connect4.features.explainer.tree.widget import Tree
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Field
from connect4.worker.scheduler import QueuedClient


class MinimaxChapter(Chapter[Minimax]):
    def __init__(self, root: Element, engine: QueuedClient, link: SearchLink) -> None:
        super().__init__(root, engine, link.game)
        self._link = link
        self._tree = Tree(self.find(".tree"), self._move_cursor)
        if link.depth:
            self.choose(".depth", link.depth)

    def new_state(self) -> Minimax:
        prune = dom.find(self.root, ".prune input", Field).checked
        return Minimax.start(self.game, int(self.choice(".depth")), prune, self._link)

    def render(self, state: Minimax) -> None:
        self.show(view.labels(state), view.summary(state), view.marks(state))
        for name, text in view.figures(state)._asdict().items():
            dom.set_text(self.find(f".{name}"), text)
        self.show_progress(state.runs)
        self.find(".tree").hidden = bool(self.game.outcome)
        self._tree.show(state.cursor)

    def _move_cursor(self, cursor: SearchCursor) -> None:
        self.loop.apply(lambda state: replace(state, cursor=cursor))
