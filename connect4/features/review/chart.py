"""A review's graph and its list of moves. Both are built once, and filled in as verdicts arrive."""

from connect4.features.review import graph
from connect4.features.review.state import Review
from connect4.features.review.view import entry
from connect4.rules import Colour
from connect4.ui import dom


def prepare(review: Review) -> None:
    bars, rows = [], []
    for index in review.indexes:
        bars.append(dom.create("div", dom.create("span"), data_value=index))
        colour = Colour.of_move(index)
        label = dom.create("span", f"{index // 2 + 1}.")
        button = dom.create("button", label, " ", dom.create("span"), " ", dom.create("b"))
        button.dataset.value = index
        rows.append(dom.create("li", button, class_=colour))
    dom.by_id("graph").replaceChildren(*bars)
    dom.by_id("moves").replaceChildren(*rows)


def show(review: Review) -> None:
    chart, progress = dom.by_id("graph"), dom.by_id("review-progress")
    chart.setAttribute("aria-label", graph.describe(review.moves))
    progress.value = len(review.moves) / len(review.indexes)
    progress.hidden = review.is_complete
    current = review.index
    buttons = dom.find(dom.by_id("moves"), "button")
    for index, bar, button in zip(review.indexes, chart.children, buttons, strict=True):
        column, verdict = entry(review, index)
        name = f"{Colour.of_move(index).title()}'s move {index // 2 + 1}, {column}, {verdict}"
        button.setAttribute("aria-label", name)
        button.setAttribute("aria-current", "true" if index == current else "false")
        dom.set_text(button.children[1], column)
        dom.set_text(button.children[2], verdict)
        if move := review.move_at(index):
            button.className = verdict
            marks = ["error" * move.is_error, "current" * (index == current)]
            bar.className = " ".join([graph.leader(move) or "level", *marks])
            bar.style.setProperty("--height", graph.height(move))
