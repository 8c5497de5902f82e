"""A review's story, graph and list of moves. They are built once, and then filled in."""

from connect4 import words
from connect4.features.review import graph
from connect4.features.review.state import Review
from connect4.features.review.view import Action, entry, story_lines
from connect4.language import _
from connect4.rules import Colour
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element, Progress


class Chart:
    def __init__(self, review: Review) -> None:
        self._graph, self._progress = dom.by_id("graph"), dom.by_id("review-progress", Progress)
        self._bars = [_turning_to(index, "div", dom.create("span")) for index in review.indexes]
        self._buttons = [_button(index) for index in review.indexes]
        self._graph.replaceChildren(*self._bars)
        rows = zip(review.indexes, self._buttons, strict=True)
        dom.by_id("moves").replaceChildren(
            *(dom.create("li", button, class_=Colour.of_move(index)) for index, button in rows)
        )

    def show(self, review: Review) -> None:
        self._graph.setAttribute("aria-label", graph.describe(review.moves))
        self._progress.value = len(review.moves) / len(review.indexes)
        self._progress.hidden = review.counted is not None
        self._show_story(review)
        current = review.index
        for index, bar, button in zip(review.indexes, self._bars, self._buttons, strict=True):
            column, verdict, shown, weight = entry(review, index)
            which = _(
                "{name}'s move {number}, column {column}",
                name=words.colour_name(Colour.of_move(index)),
                number=index // 2 + 1,
                column=review.game.moves[index] + 1,
            )
            button.setAttribute("aria-label", f"{which}, {verdict}")
            button.setAttribute("aria-current", "true" if index == current else "false")
            _number, column_text, verdict_text = button.children
            dom.set_text(column_text, column)
            dom.set_text(verdict_text, shown)
            if move := review.move_at(index):
                button.className = f"with-disc {weight}"
                marks = [weight, "current" * (index == current)]
                bar.className = " ".join([graph.leader(move) or "level", *marks])
                bar.style.setProperty("--height", str(graph.height(move)))

    def _show_story(self, review: Review) -> None:
        lines = story_lines(review)
        dom.by_id("story").hidden = not lines
        for place, row in enumerate(dom.find_all(dom.by_id("story"), "li")):
            row.hidden = place >= len(lines)
            if not row.hidden:
                dom.fill(row, "b, span", lines[place])
                is_current = review.story[place] is review.moment
                dom.find(row, "button").setAttribute("aria-current", str(is_current).lower())


def _button(index: int) -> Element:
    number = dom.create("span", f"{index // 2 + 1}.")
    button = _turning_to(index, "button", number, " ", dom.create("span"), " ", dom.create("b"))
    button.className = "with-disc"
    return button


def _turning_to(index: int, tag: str, *children: Element | str) -> Element:
    return dom.create(tag, *children, data_action=Action.TURN_TO, data_value=index)
