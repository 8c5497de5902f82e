"""What the page shows, as data. static/parts/paint.js applies it, even before Python is there.

A paint gives, for each CSS selector, the attributes of the elements that match. True and False add
and remove an attribute, and "text" is the element's text.
"""

from typing import TypeAlias

from connect4.players.seats import Seat, seat_id

Values: TypeAlias = dict[str, str | bool]
Paint: TypeAlias = dict[str, Values]


def text(words: str) -> Values:
    return {"text": words}


def text_if_any(words: str) -> Values:
    """Return the values of an element that is hidden while it has no text."""
    return {"text": words, "hidden": not words}


def aria(is_so: object) -> str:
    """Return the value of an `aria-` attribute that is either true or false."""
    return "true" if is_so else "false"


def badge(holder: str, seat: Seat) -> Paint:
    """Show a seat's picture, from badges.html, in an element that has the `badge` macro."""
    return {f"{holder} .badge use": {"href": f"#badge-{seat_id(seat)}"}}


def difference(base: Paint, wanted: Paint) -> Paint:
    """Return what must be painted over `base` to give `wanted`."""
    return {selector: values for selector, values in wanted.items() if base.get(selector) != values}
