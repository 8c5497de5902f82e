"""Chapter 1: minimax and alpha-beta."""

from dataclasses import replace

from connect4.features.explainer.chapter import Chapter
from connect4.features.explainer.link import Link
from connect4.features.explainer.minimax import view
from connect4.features.explainer.minimax.state import Minimax
from connect4.features.explainer.tree.state import SearchCursor
from connect4.features.explainer.tree.widget import Tree
from connect4.ui import dom
from connect4.worker.protocol import Answer, Task
from connect4.worker.scheduler import Lane


class MinimaxChapter(Chapter):
    _state: Minimax

    def __init__(self, root: dom.Element, lane: Lane, link: Link) -> None:
        super().__init__(root, lane, link.game)
        self._link = link
        self._tree = Tree(self.find(".tree"), self._cursor_moved)
        if link.depth:
            self.choose(".depth", link.depth)

    def restart(self) -> None:
        depth, prune = int(self.choice(".depth")), bool(self.find(".prune input").checked)
        self._state = Minimax.start(self.game, depth, prune, self._link)

    def receive(self, answer: Answer) -> None:
        self._state = self._state.receive(answer)

    def task(self) -> Task | None:
        return self._state.task

    def render(self) -> None:
        state = self._state
        self.show(view.labels(state), view.summary(state), view.marks(state))
        for name, text in view.figures(state)._asdict().items():
            dom.set_text(self.find(f".{name}"), text)
        self.show_progress(state.runs)
        self.find(".tree").hidden = bool(self.game.outcome)
        self._tree.show(state.cursor)

    def _cursor_moved(self, cursor: SearchCursor) -> None:
        self._state = replace(self._state, cursor=cursor)
        self.refresh()
