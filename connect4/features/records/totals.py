"""Puts the rating, the accuracy, the ladder and the table of levels on the page."""

from collections.abc import Mapping, Sequence

from connect4.features.records import accuracy, curve, view
from connect4.features.records.tasks import GameReport
from connect4.players.glicko import Rating
from connect4.players.registry import LADDER, LEVELS
from connect4.storage.summary import Record
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Link, Progress
from connect4.ui.routes import coach_routes


def show(rating: Rating, records: Mapping[str, Record]) -> None:
    _show_rating(rating)
    dom.set_text(dom.by_id("beaten"), view.beaten(records))
    for rung in LADDER:
        tile, record = dom.by_id(f"rung-{rung.id}"), records[rung.id]
        tile.classList.toggle("beaten", record.won > 0)
        dom.fill(tile, ":scope > .spoken, :scope > :last-child", view.standing(record))
    for level in LEVELS:
        dom.fill(dom.by_id(f"record-{level.id}"), "td", view.figures(records[level.id]))


def _show_rating(rating: Rating) -> None:
    value, margin = view.rating_words(rating)
    dom.show_text(dom.by_id("rating"), value)
    dom.set_text(dom.by_id("rating-margin"), margin)
    _show_curve("curve", rating.curve if rating.games else [], "Your rating", round_to=50)


def show_accuracy(reports: Sequence[GameReport], expected: int) -> None:
    """Show the accuracy. Until every report has come it shows progress, so no figure flickers."""
    card, progress = dom.by_id("accuracy"), dom.by_id("accuracy-progress", Progress)
    card.hidden = not expected
    progress.hidden = is_ready = len(reports) == expected
    dom.by_id("accuracy-figures").hidden = not is_ready
    if not (is_ready and reports):
        progress.value = len(reports) / max(expected, 1)
        return
    found = accuracy.of(reports)
    dom.fill(card, "#accuracy-share, #accuracy-basis", (found.share, found.basis))
    _show_curve("accuracy-curve", found.curve, "In per cent, your accuracy", round_to=10)
    dom.show_text(dom.by_id("commonest"), found.commonest)
    link = dom.find(card, "a", Link)
    dom.show_text(link, coach_routes.lesson_label(found.theme))
    link.href = coach_routes.links(None, found.theme).get("lesson", "./")


def _show_curve(figure_id: str, values: Sequence[float], name: str, round_to: int) -> None:
    figure = dom.by_id(figure_id)
    figure.hidden = not values
    if values:
        drawn = curve.draw(values, name, round_to)
        figure.setAttribute("aria-label", drawn.description)
        dom.find(figure, "polyline").setAttribute("points", drawn.points)
        dom.fill(figure, "small", (str(drawn.top), str(drawn.bottom)))
