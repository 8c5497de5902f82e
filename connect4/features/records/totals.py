"""Puts the rating, the ladder and the table of levels on the page."""

from collections.abc import Mapping

from connect4.features.records import curve, view
from connect4.players.glicko import Rating
from connect4.players.registry import LADDER, LEVELS
from connect4.storage.history import Record
from connect4.ui import dom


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
    figure = dom.by_id("curve")
    figure.hidden = not rating.games
    if rating.games:
        drawn = curve.draw(rating.curve)
        figure.setAttribute("aria-label", drawn.description)
        dom.find(figure, "polyline").setAttribute("points", drawn.points)
        dom.fill(figure, "small", (str(drawn.top), str(drawn.bottom)))
