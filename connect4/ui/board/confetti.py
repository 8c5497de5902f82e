"""A short burst of confetti. The styles move it, so Python draws no frame for it."""

from math import cos, sin, tau
from random import uniform

from connect4.ui.browser import dom
from connect4.ui.browser.elements import Element

PIECES = 36
BURSTS, BURST_GAP = 9, 0.45  # in a shower, and the seconds from one to the next
SECONDS = 2.4  # a little longer than the animation in styles.css


def throw(area: Element) -> None:
    """Throw confetti from the middle of an element, replacing whatever it holds."""
    burst = dom.create("div", *(_piece(number) for number in range(PIECES)))
    area.replaceChildren(burst)
    dom.later(SECONDS, lambda: burst.remove())


def shower(area: Element) -> None:
    """Throw burst after burst, from all over an element."""
    area.replaceChildren()
    for burst in range(BURSTS):
        left, top = uniform(15, 85), uniform(10, 60)
        for piece in map(_piece, range(PIECES)):
            piece.style.setProperty("inset", f"{top:.0f}% auto auto {left:.0f}%")
            piece.style.setProperty("animation-delay", f"{burst * BURST_GAP}s")
            area.append(piece)


def _piece(number: int) -> Element:
    piece, angle, reach = dom.create("i"), tau * number / PIECES, uniform(18, 48)
    piece.style.setProperty("--x", f"{reach * cos(angle):.0f}cqw")
    piece.style.setProperty("--y", f"{reach * sin(angle):.0f}cqw")
    piece.style.setProperty("--spin", f"{uniform(-2, 2):.1f}turn")
    return piece
