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
from connect4.ui.guard import RatedGames
from connect4.ui.loop import Evaluated
from connect4.worker.scheduler import QueuedClient


class MinimaxChapter(Chapter[Minimax]):
    def __init__(
        self, root: Element, engine: QueuedClient, guard: RatedGames, link: SearchLink
    ) -> None:
        super().__init__(root, engine, guard, link.game)
        self._link = link
        self._tree = Tree(self.find(".tree"), self._move_cursor)
        if link.depth:
            self.choose(".depth", link.depth)

    def new_state(self) -> Minimax:
        prune = dom.find(self.root, ".prune input", Field).checked
        state = Minimax.start(self.game, int(self.choice(".depth")), prune, self._link)
        guarded = (c for c in self.game.legal_moves if not self.is_free(self.game.play(c)))
        return replace(state, guarded=frozenset(guarded))

    def render(self, state: Minimax) -> None:
        self.show(view.labels(state), view.summary(state), view.marks(state))
        for name, text in view.figures(state)._asdict().items():
            dom.set_text(self.find(f".{name}"), text)
        self.show_progress(state.runs)
        self.find(".tree").hidden = bool(self.game.outcome)
        self._tree.show(state.cursor)

    def _move_cursor(self, cursor: SearchCursor) -> None:
        opened = Evaluated((self.game.moves + cursor.path,), start=len(self.game.moves))
        if self.guard.allows(opened, lambda: self._move_cursor(cursor)):
            self.loop.apply(lambda state: replace(state, cursor=cursor))
