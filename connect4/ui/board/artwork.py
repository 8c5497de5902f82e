"""The board's face and the discs, each drawn once for a size and then only copied."""

from math import tau
from typing import Any, TypeAlias

import js

from connect4.rules import COLUMNS, Colour
from connect4.rules.bitboard import BOARD, cells
from connect4.ui.board import geometry
from connect4.ui.board.geometry import CELL, DISC_RADIUS, FACE_TOP, HEIGHT, HOLE_RADIUS, WIDTH
from connect4.ui.elements import Canvas

Context2D: TypeAlias = Any  # a CanvasRenderingContext2D

FACE = ("#2f6bed", "#1b47b8")  # top and foot
SHADES = {  # light, main, dark
    Colour.RED: ("#ff7a6e", "#e5372f", "#9c1712"),
    Colour.YELLOW: ("#ffe680", "#ffc81f", "#a86f00"),
}
FONT = "system-ui, sans-serif"


def circle(context: Context2D, x: float, y: float, radius: float) -> None:
    context.beginPath()
    context.arc(x, y, radius, 0, tau)


def face(scale: float) -> Canvas:
    canvas, context = blank_canvas(WIDTH, HEIGHT, scale)
    context.fillStyle = _gradient(context.createLinearGradient(0, FACE_TOP, 0, HEIGHT), FACE)
    context.beginPath()
    context.roundRect(0, FACE_TOP, WIDTH, HEIGHT - FACE_TOP, geometry.CORNER)
    context.fill()
    context.strokeStyle, context.lineWidth = "rgb(6 22 77 / 0.4)", 2
    for cell in cells(BOARD):
        circle(context, *geometry.centre(cell), HOLE_RADIUS)
        context.globalCompositeOperation = "destination-out"
        context.fill()
        context.globalCompositeOperation = "source-over"
        context.stroke()
    context.fillStyle, context.font = "#dbe6ff", f"600 15px {FONT}"
    context.textAlign, context.textBaseline = "center", "middle"
    for column in COLUMNS:
        context.fillText(str(column + 1), geometry.column_x(column), geometry.NUMBERS_Y)
    return canvas


def disc(colour: Colour, scale: float) -> Canvas:
    """The size of a cell. Red has a ring and yellow a diamond, so colour is never the only cue."""
    canvas, context = blank_canvas(CELL, CELL, scale)
    light, main, dark = SHADES[colour]
    context.translate(CELL / 2, CELL / 2)
    context.fillStyle = _gradient(
        context.createRadialGradient(-9, -11, 1, -4, -5, 26), (light, main)
    )
    circle(context, 0, 0, DISC_RADIUS)
    context.fill()
    context.strokeStyle, context.lineWidth, context.lineJoin = dark, 3.5, "round"
    if colour is Colour.RED:
        circle(context, 0, 0, 12)
    else:
        context.rotate(tau / 8)
        context.beginPath()
        context.rect(-9.5, -9.5, 19, 19)
    context.stroke()
    return canvas


def blank_canvas(width: float, height: float, scale: float) -> tuple[Canvas, Context2D]:
    canvas: Canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = round(width * scale), round(height * scale)
    context = canvas.getContext("2d")
    context.scale(canvas.width / width, canvas.height / height)
    return canvas, context


def _gradient(gradient: Any, colours: tuple[str, str]) -> Any:
    for stop, colour in enumerate(colours):
        gradient.addColorStop(stop, colour)
    return gradient
