"""What the coach draws on the board: shaded cells, lines, numbered moves and badges."""

from collections.abc import Sequence

import js

from connect4.rules import Cell, Colour
from connect4.ui.board import artwork, geometry
from connect4.ui.board.artwork import Context2D
from connect4.ui.board.look import FONT
from connect4.ui.board.scene import Mark, Sign
from connect4.ui.browser.elements import Canvas

INK = "#14161f"
SHADE = 0.3  # opacity
RING, RING_COLOUR = "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0", "#4dffb0"
ON_A_GHOST = (Sign.GOOD, Sign.BAD, Sign.DOUBTFUL, Sign.THREAT, Sign.NEEDED)
BADGES = {  # a colour, and strokes as an SVG path
    Sign.GOOD: ("#12753a", "M-6 0l4 5 8-10"),
    Sign.BAD: (INK, "M-5-5l10 10M5-5l-10 10"),
    Sign.DOUBTFUL: ("#8a4b00", "M-4-4a4 4 0 1 1 5.5 3.7q-1.5 .7-1.5 2M0 7.5v.1"),
}


def shade(context: Context2D, disc: Canvas, cell: Cell) -> None:
    """A faint disc, whose shape tells the colours apart as a real one's does."""
    context.globalAlpha = SHADE
    artwork.stamp(context, disc, *geometry.centre(cell))
    context.globalAlpha = 1


def line(context: Context2D, cells: Sequence[Cell]) -> None:
    path = js.Path2D.new()
    for cell in cells:
        path.lineTo(*geometry.centre(cell))
    _outlined(context, path, 6)


def marks(context: Context2D, shown: Sequence[Mark]) -> None:
    for mark in shown:
        context.save()
        context.translate(*geometry.centre(mark.cell))
        context.textAlign, context.textBaseline = "center", "middle"
        if mark.sign in BADGES:
            _badge(context, mark.sign)
        elif mark.sign is Sign.THREAT:
            if mark._replace(colour=mark.colour.other) in shown:  # both sides would win there
                context.translate(-12 if mark.colour is Colour.RED else 12, 0)
            _label(context, "!", 29, 29, *_colours(mark.colour))
        elif mark.sign is Sign.MOVE:
            _label(context, mark.text, 36, 36, *_colours(mark.colour))
        elif mark.sign is Sign.LOOK:
            _outlined(context, js.Path2D.new(RING), 7, RING_COLOUR)
        elif mark.sign is Sign.TWIN:
            _label(context, mark.text, 30, 30, INK, "white")
        elif mark.sign in (Sign.ROW, Sign.USELESS):
            if sum(other.cell == mark.cell for other in shown) > 1:
                context.translate(0, -13 if mark.colour is Colour.RED else 13)
            _threat(context, mark)
        context.restore()


def _badge(context: Context2D, sign: Sign) -> None:
    context.fillStyle, strokes = BADGES[sign]
    artwork.circle(context, 0, 0, 13.5)
    context.fill()
    context.strokeStyle, context.lineWidth = "white", 3.5
    context.stroke(js.Path2D.new(strokes))


def _threat(context: Context2D, mark: Mark) -> None:
    """Draw a threat's tag, faded and crossed out if the threat is useless."""
    context.globalAlpha = 0.55 if mark.sign is Sign.USELESS else 1
    _label(context, mark.text, 52, 25, *_colours(mark.colour))
    if mark.sign is Sign.USELESS:
        context.globalAlpha = 1
        _outlined(context, js.Path2D.new("M-13-13L13 13M-13 13L13-13"), 2)


def _label(context: Context2D, text: str, width: int, height: int, fill: str, ink: str) -> None:
    context.beginPath()
    context.roundRect(-width / 2, -height / 2, width, height, height / 2)
    context.fillStyle, context.strokeStyle, context.lineWidth = fill, ink, 1.5
    context.fill()
    context.stroke()
    context.fillStyle, context.font = ink, f"700 {0.4 * height + 7}px {FONT}"
    context.fillText(text, 0, 1, width - 7)


def _colours(colour: Colour) -> tuple[str, str]:
    """Return a label's fill and ink. The sides differ in lightness, so hue is not the only cue."""
    main, dark = artwork.palette(colour, "", "-dark")
    return (dark, "white") if colour is Colour.RED else (main, INK)


def _outlined(context: Context2D, path: object, width: float, light: str = "white") -> None:
    """Stroke a light path with a dark edge, so that it shows over discs and empty holes."""
    for colour, edge in (INK, 3), (light, 0):
        context.strokeStyle, context.lineWidth = colour, width + edge
        context.stroke(path)
