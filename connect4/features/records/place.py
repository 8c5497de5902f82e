"""The person's place in Records, which Back returns them to.

It is a row, and its distance from the top of the window. How far the page was scrolled would not
do, as cards above the lists grow while the engine answers.
"""

from collections.abc import Iterator
from contextlib import contextmanager

import js

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element
from connect4.ui.routes.route import Route


def details(element: Element) -> dict[str, object]:
    """Return an element's place, as details for the address."""
    top = max(round(element.getBoundingClientRect().top), 0)
    return {"place": element.id, "top": top} if element.id else {}


class Place:
    def __init__(self, route: Route) -> None:
        self._id, self._top = route.details.get("place", ""), route.number("top", range(5000)) or 0
        self._element: Element | None = None

    def go_there(self) -> None:
        """Scroll to the place and focus it, the first time that the lists have been drawn."""
        if not self._element and (element := js.document.getElementById(self._id)):
            self._element = element
            js.scrollBy(0, element.getBoundingClientRect().top - self._top)
            element.focus(dom.options(preventScroll=True))
        self._id = ""

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Keep the place from moving when something above it grows, which Safari does not do."""
        element = self._element
        before = element.getBoundingClientRect().top if element else 0
        yield
        if element and dom.is_visible(element) and abs(before) < js.innerHeight:
            js.scrollBy(0, element.getBoundingClientRect().top - before)
