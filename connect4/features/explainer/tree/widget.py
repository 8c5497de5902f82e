"""The tree of chapter 1. Its buttons are all in the page from the start, so none loses focus."""

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from itertools import zip_longest

from connect4.features.explainer.tree import narration, view
from connect4.features.explainer.tree.state import Path, SearchCursor
from connect4.ui.board.thumbnail import Thumbnail
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Canvas, Element


class Action(StrEnum):
    STEP = auto()
    BACK = auto()
    FINISH_BRANCH = auto()
    FINISH = auto()


STEPS = {
    Action.STEP: SearchCursor.forward,
    Action.BACK: SearchCursor.back,
    Action.FINISH_BRANCH: SearchCursor.finish_branch,
    Action.FINISH: SearchCursor.finish,
}


class Tree:
    def __init__(self, root: Element, on_move: Callable[[SearchCursor], None]) -> None:
        self._root = root
        self._on_move = on_move
        self._cursor: SearchCursor | None = None
        self._board = Thumbnail(dom.find(root, "canvas", Canvas))
        self._buttons = dom.action_buttons(root, Action)
        dom.on_action(root, Action, lambda action: self._go(STEPS[action]))
        dom.on_press(root, ".node", self._open)

    def show(self, cursor: SearchCursor | None) -> None:
        """Show the tree. With no cursor, dim the last one, so that the page does not jump."""
        self._root.inert = cursor is None
        before, self._cursor = self._cursor, cursor
        if cursor is None or cursor is before:
            return
        find = partial(dom.find, self._root)
        for action, button in self._buttons:
            dom.enable(button, STEPS[action](cursor) != cursor)
        for name, strokes in view.overview(cursor).items():
            find(f".map .{name}").setAttribute("d", strokes)
        dom.set_text(find(".map figcaption"), view.overview_caption(cursor))

        _show_node(find(".top .node"), view.top(cursor), cursor.path)
        for element, row in zip_longest(dom.find_all(self._root, ".level"), view.rows(cursor)):
            element.hidden = row is None
            if row:
                _show_row(element, row, cursor.path)

        self._board.show(cursor.game_at(cursor.path))
        find(".thumbnail").setAttribute("aria-label", narration.board(cursor))
        dom.fill(find(".story"), "b, span", (narration.heading(cursor), narration.story(cursor)))

    def _go(self, step: Callable[[SearchCursor], SearchCursor]) -> None:
        if self._cursor:
            self._on_move(step(self._cursor))

    def _open(self, button: Element) -> None:
        self._go(lambda cursor: cursor.open(tuple(map(int, dom.data(button, "path")))))


def _show_row(element: Element, row: view.TreeRow, opened: Path) -> None:
    element.setAttribute("data-colour", row.colour.value)
    dom.set_text(dom.find(element, "p"), row.caption)
    buttons, lines = dom.find_all(element, ".node"), dom.find_all(element, "path")
    for button, line, node in zip_longest(buttons, lines, row.nodes):
        button.hidden = node is None
        line.setAttribute("d", node.line if node else "")
        if node:
            line.setAttribute("class", f"{node.stage} {'rises' * node.rises}")
            dom.set_text(dom.find(button, "i"), str(node.path[-1] + 1))
            _show_node(button, node, opened)


def _show_node(button: Element, node: view.NodeButton, opened: Path) -> None:
    is_on_open_path = node.path == opened[: len(node.path)]
    button.className = f"node {node.stage} {'rises' * node.rises} {'open-path' * is_on_open_path}"
    button.setAttribute("data-path", "".join(map(str, node.path)))
    button.setAttribute("aria-current", "true" if node.path == opened else "false")
    _, value, name = button.children
    dom.set_text(value, node.text)
    dom.set_text(name, node.name)
