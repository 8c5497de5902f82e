"""The board's face and the discs, each drawn once for a size and then only copied."""

from collections.abc import Iterable
from math import tau
from typing import Any, TypeAlias

import js

from connect4.rules import COLUMNS, Cell, Colour, Position
from connect4.rules.bitboard import cells
from connect4.ui.board import geometry, look
from connect4.ui.board.geometry import CELL, DISC_RADIUS, FACE_TOP, HEIGHT, HOLE_RADIUS, WIDTH
from connect4.ui.browser.elements import Canvas

Context2D: TypeAlias = Any  # a CanvasRenderingContext2D

HALO = 80  # its diameter
GHOST_RADIUS = 20


class Artwork:
    """All the pictures, at `scale` pixels to a unit."""

    def __init__(self, scale: float) -> None:
        self.face, self.halo, self.last_move = _face(scale), _halo(scale), _last_move(scale)
        self.discs: dict[Colour | None, Canvas] = {c: _disc(c, scale) for c in Colour}
        self.ghosts = {colour: _ghost(colour, scale) for colour in Colour}
        self.still, self.still_context = blank_canvas(WIDTH, HEIGHT, scale)  # for the painter
        self.still_context.lineCap = self.still_context.lineJoin = "round"
        self._layer = blank_canvas(WIDTH, HEIGHT, scale)
        self._on_layer = dict.fromkeys(Colour, 0)  # the cells of each side's discs, as bits

    def resting_discs(self, position: Position, falling: Iterable[Cell] = ()) -> Canvas:
        """Return a canvas with the discs at rest. Only those that it lacks are drawn."""
        canvas, context = self._layer
        in_the_air = sum(cell.bit for cell in falling)
        wanted = {colour: position.discs_of(colour) & ~in_the_air for colour in Colour}
        if any(self._on_layer[colour] & ~wanted[colour] for colour in Colour):
            context.clearRect(0, 0, WIDTH, HEIGHT)
            self._on_layer = dict.fromkeys(Colour, 0)
        for colour in Colour:
            for cell in cells(wanted[colour] & ~self._on_layer[colour]):
                stamp(context, self.discs[colour], *geometry.centre(cell))
        self._on_layer = wanted
        return canvas


def circle(context: Context2D, x: float, y: float, radius: float) -> None:
    context.beginPath()
    context.arc(x, y, radius, 0, tau)


def stamp(context: Context2D, picture: Canvas, x: float, y: float, size: float = CELL) -> None:
    context.drawImage(picture, x - size / 2, y - size / 2, size, size)


def _face(scale: float) -> Canvas:
    canvas, context = blank_canvas(WIDTH, HEIGHT, scale)
    context.fillStyle = _gradient(context.createLinearGradient(0, FACE_TOP, 0, HEIGHT), look.FACE)
    context.beginPath()
    context.roundRect(0, FACE_TOP, WIDTH, HEIGHT - FACE_TOP, geometry.CORNER)
    context.fill()
    context.strokeStyle, context.lineWidth = look.HOLE_EDGE, look.HOLE_EDGE_WIDTH
    for x, y in geometry.all_centres():
        circle(context, x, y, HOLE_RADIUS)
        context.globalCompositeOperation = "destination-out"
        context.fill()
        context.globalCompositeOperation = "source-over"
        context.stroke()
    context.fillStyle, context.font = look.NUMBERS, look.NUMBERS_FONT
    context.textAlign = "center"
    for column in COLUMNS:
        context.fillText(str(column + 1), geometry.column_x(column), geometry.NUMBERS_Y)
    return canvas


def _disc(colour: Colour, scale: float) -> Canvas:
    """Draw a disc on a canvas the size of a cell."""
    canvas, context = blank_canvas(CELL, CELL, scale)
    light, main, mark, fill = palette(colour, "-light", "", "-mark", "-fill")
    context.translate(CELL / 2, CELL / 2)
    context.fillStyle = _gradient(context.createRadialGradient(*look.SHINE), (light, main))
    circle(context, 0, 0, DISC_RADIUS)
    context.fill()
    _shape(context, colour)
    context.fillStyle = fill
    context.fill()
    _stroke(context, mark, look.LINE)
    return canvas


def _ghost(colour: Colour, scale: float) -> Canvas:
    """A disc that has not been played: hollow, and with a broken edge."""
    canvas, context = blank_canvas(CELL, CELL, scale)
    light, dark = palette(colour, "-light", "-dark")
    context.translate(CELL / 2, CELL / 2)
    context.lineCap = "round"
    context.beginPath()
    for _ in range(8):
        context.rotate(tau / 8)
        context.moveTo(GHOST_RADIUS, 0)
        context.arc(0, 0, GHOST_RADIUS, 0, tau / 16)
    _stroke(context, dark, 6)  # an edge, so that it shows on a light ground and on a dark one
    _stroke(context, light, 4)
    return canvas


def _last_move(scale: float) -> Canvas:
    """The ring round the disc that was played last."""
    canvas, context = blank_canvas(CELL, CELL, scale)
    circle(context, CELL / 2, CELL / 2, look.LAST_MOVE_RADIUS)
    _stroke(context, "white", look.LINE)
    return canvas


def _halo(scale: float) -> Canvas:
    """The light on a winning disc."""
    canvas, context = blank_canvas(HALO, HALO, scale)
    context.translate(HALO / 2, HALO / 2)
    glow = context.createRadialGradient(0, 0, 0, 0, 0, HALO / 2)
    for radius, opacity in (14, 0), (HOLE_RADIUS - 2, 0.3), (HOLE_RADIUS + 2, 0.8), (HALO / 2, 0):
        glow.addColorStop(radius / (HALO / 2), f"rgb(255 255 255 / {opacity})")
    context.fillStyle = glow
    context.fillRect(-HALO / 2, -HALO / 2, HALO, HALO)
    circle(context, 0, 0, HOLE_RADIUS + 1)
    _stroke(context, "white", 5)
    return canvas


def blank_canvas(width: float, height: float, scale: float) -> tuple[Canvas, Context2D]:
    canvas: Canvas = js.document.createElement("canvas")
    canvas.width, canvas.height = round(width * scale), round(height * scale)
    context = canvas.getContext("2d")
    context.scale(canvas.width / width, canvas.height / height)
    return canvas, context


def palette(colour: Colour, *parts: str) -> list[str]:
    """Return shades of a side's colour, from the variables in static/base.css."""
    style = js.getComputedStyle(js.document.documentElement)
    return [style.getPropertyValue(f"--{colour}{part}") for part in parts]


def _shape(context: Context2D, colour: Colour) -> None:
    """Trace red's ring or yellow's diamond, so that colour is never the only cue."""
    if colour is Colour.RED:
        circle(context, 0, 0, look.RING_RADIUS)
    else:
        context.rotate(tau / 8)
        context.beginPath()
        context.rect(-9.5, -9.5, 19, 19)


def _stroke(context: Context2D, colour: str, width: float) -> None:
    context.strokeStyle, context.lineWidth, context.lineJoin = colour, width, "round"
    context.stroke()


def _gradient(gradient: Any, colours: tuple[str, str]) -> Any:
    for stop, colour in enumerate(colours):
        gradient.addColorStop(stop, colour)
    return gradient
