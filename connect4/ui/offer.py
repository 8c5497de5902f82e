"""A link to something to do, with a line on how it stands."""

from typing import NamedTuple

from connect4.ui.paint import Paint, text
from connect4.ui.routes.route import Route


class Offer(NamedTuple):
    route: Route
    title: str
    detail: str
    done: float | None = None  # the share that its bar shows, if it has one


def paint(offers: dict[str, Offer | None]) -> Paint:
    """Fill in links of the `offer` macro in pages/_parts.html, by their ids. None hides one."""
    found: Paint = {}
    for name, offer in offers.items():
        found[f"#{name}"] = {"hidden": not offer, "href": offer.route.url if offer else "./"}
        if offer:
            found |= {f"#{name} b": text(offer.title), f"#{name} small": text(offer.detail)}
        if offer and offer.done is not None:
            found[f"#{name} progress"] = {"value": f"{offer.done:.3f}"}
    return found
