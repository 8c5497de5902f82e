"""Shows a seat's picture from badges.html."""

from connect4.players.seats import Seat, seat_id
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element


def show(holder: Element, seat: Seat) -> None:
    """Show the picture in `holder`, which has the `badge` macro of pages/_parts.html."""
    picture, address = dom.find(holder, ".badge use"), f"#badge-{seat_id(seat)}"
    if picture.getAttribute("href") != address:
        picture.setAttribute("href", address)
