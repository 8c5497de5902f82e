"""Puts an offer on a link that has a `<small>` for its progress."""

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Link
from connect4.ui.routes.offers import Offer


def show(link_id: str, offer: Offer | None) -> None:
    link = dom.by_id(link_id, Link)
    link.hidden = offer is None
    if offer:
        link.href = offer.route.url
        dom.set_text(dom.find(link, "small"), offer.progress)
