"""The person's place in the list, which Back returns them to.

It is a row, and its distance from the top of the window. How far the page was scrolled would not
do, as the rows come only after the screen has opened, and may have changed.
"""

import js

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element
from connect4.ui.routes.route import Route


def details(element: Element) -> dict[str, object]:
    """Return an element's place, as details for the address."""
    top = max(round(element.getBoundingClientRect().top), 0)
    return {"place": element.id, "top": top} if element.id else {}


def go_to(route: Route) -> None:
    """Scroll to the place that an address names, if it names one, and focus it."""
    if element := js.document.getElementById(route.details.get("place", "")):
        js.scrollBy(
            0, element.getBoundingClientRect().top - (route.number("top", range(5000)) or 0)
        )
        element.focus(dom.options(preventScroll=True))
