"""The board's face and the discs, each drawn once for a size and then only copied."""

from math import tau
from typing import Any, TypeAlias

from connect4.rules import COLUMNS, Colour
from connect4.rules.bitboard import BOARD, cells
from connect4.ui import dom
from connect4.ui.board import geometry
from connect4.ui.board.geometry import CELL, DISC_RADIUS, FACE_TOP, HEIGHT, HOLE_RADIUS, WIDTH

Pen: TypeAlias = Any  # a CanvasRenderingContext2D

FACE = ("#2f6bed", "#1b47b8")  # top and foot
SHADES = {  # light, main, dark
    Colour.RED: ("#ff7a6e", "#e5372f", "#9c1712"),
    Colour.YELLOW: ("#ffe680", "#ffc81f", "#a86f00"),
}
FONT = "system-ui, sans-serif"


def circle(pen: Pen, x: float, y: float, radius: float) -> None:
    pen.beginPath()
    pen.arc(x, y, radius, 0, tau)


def face(scale: float) -> dom.Element:
    canvas, pen = sheet(WIDTH, HEIGHT, scale)
    pen.fillStyle = _gradient(pen.createLinearGradient(0, FACE_TOP, 0, HEIGHT), FACE)
    pen.beginPath()
    pen.roundRect(0, FACE_TOP, WIDTH, HEIGHT - FACE_TOP, geometry.CORNER)
    pen.fill()
    pen.strokeStyle, pen.lineWidth = "rgb(6 22 77 / 0.4)", 2
    for cell in cells(BOARD):
        circle(pen, *geometry.centre(cell), HOLE_RADIUS)
        pen.globalCompositeOperation = "destination-out"
        pen.fill()
        pen.globalCompositeOperation = "source-over"
        pen.stroke()
    pen.fillStyle, pen.font = "#dbe6ff", f"600 15px {FONT}"
    pen.textAlign, pen.textBaseline = "center", "middle"
    for column in COLUMNS:
        pen.fillText(str(column + 1), geometry.column_x(column), geometry.NUMBERS_Y)
    return canvas


def disc(colour: Colour, scale: float) -> dom.Element:
    """The size of a cell. Red has a ring and yellow a diamond, so colour is never the only cue."""
    canvas, pen = sheet(CELL, CELL, scale)
    light, main, dark = SHADES[colour]
    pen.translate(CELL / 2, CELL / 2)
    pen.fillStyle = _gradient(pen.createRadialGradient(-9, -11, 1, -4, -5, 26), (light, main))
    circle(pen, 0, 0, DISC_RADIUS)
    pen.fill()
    pen.strokeStyle, pen.lineWidth, pen.lineJoin = dark, 3.5, "round"
    if colour is Colour.RED:
        circle(pen, 0, 0, 12)
    else:
        pen.rotate(tau / 8)
        pen.beginPath()
        pen.rect(-9.5, -9.5, 19, 19)
    pen.stroke()
    return canvas


def sheet(width: float, height: float, scale: float) -> tuple[dom.Element, Pen]:
    canvas = dom.create("canvas", width=round(width * scale), height=round(height * scale))
    pen = canvas.getContext("2d")
    pen.scale(canvas.width / width, canvas.height / height)
    return canvas, pen


def _gradient(gradient: Any, colours: tuple[str, str]) -> Any:
    for stop, colour in enumerate(colours):
        gradient.addColorStop(stop, colour)
    return gradient
