"""Draws a scene on a canvas, from back to front: discs, the face, and marks."""

from collections.abc import Callable, Mapping

import js
from pyodide.ffi import create_proxy

from connect4.rules import Cell, Colour, Column, Game
from connect4.rules.bitboard import cells
from connect4.ui.board import artwork, geometry
from connect4.ui.board.geometry import CELL, HEIGHT, HOLE_RADIUS, WIDTH
from connect4.ui.board.scene import Mark, Scene, Sign
from connect4.ui.elements import Canvas

MOST_PIXELS = 3000  # across; phones refuse a much larger canvas
GHOST = 0.6  # opacities
NOT_PLAYED = 0.35
OUTSIDE_WINNING_LINE = 0.62
BADGES = {  # a colour, and strokes as an SVG path
    Sign.GOOD: ("#12753a", "M-6 0l4 5 8-10"),
    Sign.BAD: ("#14161f", "M-5-5l10 10M5-5l-10 10"),
    Sign.THREAT: ("#14161f", "M0-7v8M0 7v.1"),
}


class Painter:
    """The canvas takes its size from CSS. `repaint` is called when it needs other pixels."""

    def __init__(self, canvas: Canvas, repaint: Callable[[], None]) -> None:
        self._canvas = canvas
        self._context = canvas.getContext("2d")
        self._repaint = repaint
        self._face: Canvas | None = None
        self._discs: dict[Colour, Canvas] = {}
        self._layer = artwork.blank_canvas(1, 1, scale=1)  # until the canvas has a size
        self._on_layer: tuple[Game, frozenset[Cell]] | None = None
        self._fit_proxy = create_proxy(lambda *_: self._fit())
        self._ratio_query = None
        js.ResizeObserver.new(self._fit_proxy).observe(canvas)
        js.visualViewport.addEventListener("resize", self._fit_proxy)  # a pinch

    def paint(
        self, scene: Scene, heights: Mapping[Cell, float], pointer: Column | None = None
    ) -> None:
        """`heights` lifts the discs that are falling, and `pointer` puts a ghost over a column."""
        if self._face is None:
            return
        context, game = self._context, scene.game
        context.clearRect(0, 0, WIDTH, HEIGHT)
        context.drawImage(self._resting_discs(game, frozenset(heights)), 0, 0, WIDTH, HEIGHT)
        for cell, height in heights.items():
            x, y = geometry.centre(cell)
            self._disc(context, game.position.colour_at(cell), x, y - height)
        context.globalAlpha = NOT_PLAYED
        marks = [mark for mark in scene.marks if mark.cell not in heights]
        for mark in marks:
            if game.position.colour_at(mark.cell) is None:
                self._disc(context, mark.colour, *geometry.centre(mark.cell))
        if pointer is not None and scene.takes_moves and game.position.is_open(pointer):
            context.globalAlpha = GHOST
            x, y = geometry.centre(game.position.landing(pointer))
            self._disc(
                context, game.to_move, x, y if pointer in scene.labels else geometry.WAITING_Y
            )
        context.globalAlpha = 1
        context.drawImage(self._face, 0, 0, WIDTH, HEIGHT)

        context.strokeStyle, context.lineCap, context.lineJoin = "white", "round", "round"
        if (last := game.last_cell) and last not in heights:
            self._ring(last)
        for line in () if heights else game.winning_lines:
            self._light(line)
        for mark in marks:
            self._badge(mark)

    def _resting_discs(self, game: Game, falling: frozenset[Cell]) -> Canvas:
        """A layer that stays the same from frame to frame. A winning line dims the other discs."""
        canvas, context = self._layer
        if self._on_layer != (game, falling):
            self._on_layer = game, falling
            lit = set() if falling else {cell for line in game.winning_lines for cell in line}
            context.clearRect(0, 0, WIDTH, HEIGHT)
            for cell in set(cells(game.position.occupied)) - falling:
                context.globalAlpha = OUTSIDE_WINNING_LINE if lit and cell not in lit else 1
                self._disc(context, game.position.colour_at(cell), *geometry.centre(cell))
        return canvas

    def _disc(self, context: artwork.Context2D, colour: Colour | None, x: float, y: float) -> None:
        if colour:
            context.drawImage(self._discs[colour], x - CELL / 2, y - CELL / 2, CELL, CELL)

    def _ring(self, cell: Cell) -> None:
        self._context.lineWidth = 3.5
        artwork.circle(self._context, *geometry.centre(cell), HOLE_RADIUS + 1)
        self._context.stroke()

    def _light(self, line: tuple[Cell, ...]) -> None:
        context = self._context
        for cell in line:
            self._ring(cell)
        context.lineWidth = 7
        context.beginPath()
        context.moveTo(*geometry.centre(line[0]))
        context.lineTo(*geometry.centre(line[-1]))
        context.stroke()

    def _badge(self, mark: Mark) -> None:
        context = self._context
        context.save()
        context.translate(*geometry.centre(mark.cell))
        context.fillStyle, strokes = BADGES[mark.sign]
        artwork.circle(context, 0, 0, 14.5)
        context.fill()
        context.lineWidth = 3.5
        context.stroke(js.Path2D.new(strokes))
        context.restore()

    def _fit(self) -> None:
        """Give the canvas one pixel for each of the screen's."""
        ratio = js.devicePixelRatio
        if self._ratio_query:
            self._ratio_query.removeEventListener("change", self._fit_proxy)
        self._ratio_query = query = js.matchMedia(f"(resolution: {ratio}dppx)")
        query.addEventListener("change", self._fit_proxy)  # another monitor, or zoom

        across = self._canvas.getBoundingClientRect().width * ratio * js.visualViewport.scale
        pixels = min(round(across), MOST_PIXELS)
        if pixels == 0 or (self._face and pixels == self._canvas.width):
            return
        scale = pixels / WIDTH
        self._face = artwork.face(scale)
        self._discs = {colour: artwork.disc(colour, scale) for colour in Colour}
        self._layer, self._on_layer = artwork.blank_canvas(WIDTH, HEIGHT, scale), None
        self._canvas.width, self._canvas.height = self._face.width, self._face.height
        self._context.scale(scale, self._face.height / HEIGHT)
        self._repaint()
