"""Puts rows of games and studies on the page."""

from collections.abc import Sequence

from connect4.ui.board import small
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element
from connect4.ui.rows import Row, Way


class RowList:
    """`root` is the markup of the `row_list` macro in pages/_parts.html."""

    def __init__(self, root: Element, *, can_delete: bool = False) -> None:
        self._root, self._can_delete = root, can_delete
        self._list, self._board = dom.find(root, "ol"), dom.find(root, "[hidden] > .small-board")
        self._rows: Sequence[Row] = ()
        self._list.replaceChildren()

    def show(self, rows: Sequence[Row]) -> None:
        """Show the rows. Those that are there already stay, and so does the focus on one."""
        if list(rows[: len(self._rows)]) != list(self._rows):
            self._rows = ()
            self._list.replaceChildren()
        self._list.append(*map(self._item, rows[len(self._rows) :]))
        self._rows, self._root.hidden = rows, not rows

    def _item(self, row: Row) -> Element:
        words = dom.create("b", row.heading), " ", dom.create("small", row.facts)
        main = _control(row.way, self._board.cloneNode(True), *words)
        main.id, main.className = row.id, "choice pictured"
        item = dom.create("li", main)
        dom.paint(small.paint(".choice", row.game), item)
        if self._can_delete:
            item.append(_delete_button(row))
        if row.others:
            links = (_control(way, label) for label, way in row.others)
            item.append(dom.create("div", *links, class_="extras"))
        return item


def _control(way: Way, *children: Element | str) -> Element:
    if way.route:
        return dom.create("a", *children, href=way.route.url)
    if way.reopens:
        return dom.create("button", *children, data_action="reopen", data_value=way.reopens)
    return dom.create("div", *children, tabindex=-1)


def _delete_button(row: Row) -> Element:
    label = row.delete_label()
    return dom.create(
        "button",
        class_="icon quiet delete",
        title=label,
        aria_label=label,
        aria_describedby=row.id,
        data_action="delete",
        data_value=row.id,
    )
