"""Draws a scene on a canvas, from back to front: discs, the face, and marks."""

from itertools import takewhile

import js
from pyodide.ffi import create_proxy

from connect4.rules import Cell, Column, Game
from connect4.ui.board import artwork, geometry, marking
from connect4.ui.board.geometry import CELL, HEIGHT, WIDTH
from connect4.ui.board.motion import STILL, Frame
from connect4.ui.board.scene import Scene
from connect4.ui.browser import dom
from connect4.ui.browser.elements import Canvas

MOST_PIXELS = 3000  # across; phones refuse a much larger canvas


class Painter:
    """Draws on a canvas that CSS sizes, and draws again when its size or palette changes."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._context = canvas.getContext("2d")
        # Each look-up on a JavaScript object is slow, so those that every frame needs are kept.
        self._clear, self._copy = self._context.clearRect, self._context.drawImage
        self._art: artwork.Artwork | None = None  # until the canvas has a size
        self._painted: tuple[Scene, Frame, Column | None] = Scene(Game()), STILL, None
        self._still: object = None  # what the artwork's still layer was drawn from
        self._falling: list[tuple[Canvas, float, float]] = []  # each disc, and its cell's centre
        self._fit_proxy = create_proxy(lambda *_: self._fit())
        self._ratio_query = None
        js.ResizeObserver.new(self._fit_proxy).observe(canvas)
        js.visualViewport.addEventListener("resize", self._fit_proxy)  # a pinch
        dom.on(js.window, "connect4:palette", lambda _: self._palette_changed())

    def paint(self, scene: Scene, frame: Frame = STILL, pointer: Column | None = None) -> None:
        """Draw one frame of a scene, with a ghost disc over the column `pointer`."""
        self._painted = scene, frame, pointer
        if (art := self._art) is None:
            return
        still = scene, tuple(frame.heights), frame.unlit, pointer
        if still != self._still:
            self._still = still
            self._draw_still(art, scene, frame, pointer)
            self._falling = [
                (art.discs[scene.position.colour_at(cell)], *geometry.centre(cell))
                for cell in frame.heights
            ]
        self._clear(0, 0, WIDTH, HEIGHT)
        for (disc, x, y), height in zip(self._falling, frame.heights.values(), strict=True):
            self._copy(disc, x - CELL / 2, y - height - CELL / 2, CELL, CELL)
        self._copy(art.still, 0, 0, WIDTH, HEIGHT)

    def _draw_still(
        self, art: artwork.Artwork, scene: Scene, frame: Frame, pointer: Column | None
    ) -> None:
        """Draw all but the falling discs, on a layer that every frame of their fall only copies."""
        context, game, heights = art.still_context, scene.game, frame.heights
        context.clearRect(0, 0, WIDTH, HEIGHT)
        context.drawImage(art.resting_discs(scene.position, heights), 0, 0, WIDTH, HEIGHT)
        marks = [mark for mark in scene.marks if mark.cell not in heights]
        for cell, colour in scene.shades.items():
            marking.shade(context, art.discs[colour], cell)
        for mark in marks:
            if mark.sign in marking.ON_A_GHOST and game.position.colour_at(mark.cell) is None:
                artwork.stamp(context, art.ghosts[mark.colour], *geometry.centre(mark.cell))
        ghost = scene.next_disc if scene.takes_moves else None
        if pointer is not None and ghost and scene.position.is_open(pointer):
            x, y = geometry.centre(scene.position.landing(pointer))
            y = y if pointer in scene.labels else geometry.WAITING_Y
            artwork.stamp(context, art.ghosts[ghost], x, y)
        context.drawImage(art.face, 0, 0, WIDTH, HEIGHT)

        if game.position.is_won:
            _light(context, game, frame.unlit, art.halo)
        elif (last := game.last_cell) and last not in heights:
            artwork.stamp(context, art.last_move, *geometry.centre(last))
        for line in scene.lines:
            marking.line(context, line)
        marking.marks(context, marks)

    def _fit(self) -> None:
        """Give the canvas one pixel for each of the screen's."""
        ratio = js.devicePixelRatio
        if self._ratio_query:
            self._ratio_query.removeEventListener("change", self._fit_proxy)
        self._ratio_query = query = js.matchMedia(f"(resolution: {ratio}dppx)")
        query.addEventListener("change", self._fit_proxy)  # another monitor, or zoom

        across = self._canvas.getBoundingClientRect().width * ratio * js.visualViewport.scale
        pixels = min(round(across), MOST_PIXELS)
        if pixels and not (self._art and pixels == self._canvas.width):
            self._prepare(pixels)

    def _palette_changed(self) -> None:
        if self._art:
            self._prepare(self._canvas.width)

    def _prepare(self, pixels: int) -> None:
        scale = pixels / WIDTH
        self._art = art = artwork.Artwork(scale)
        self._canvas.width, self._canvas.height = art.face.width, art.face.height
        self._context.scale(scale, art.face.height / HEIGHT)
        self._still = None
        self.paint(*self._painted)


def _light(context: artwork.Context2D, game: Game, unlit: tuple[Cell, ...], halo: Canvas) -> None:
    context.strokeStyle, context.lineWidth = "white", 7
    for cell in game.winning_cells:
        if cell not in unlit:
            artwork.stamp(context, halo, *geometry.centre(cell), artwork.HALO)
    for line in game.winning_lines:
        context.beginPath()
        for cell in takewhile(lambda cell: cell not in unlit, line):
            context.lineTo(*geometry.centre(cell))
        context.stroke()
