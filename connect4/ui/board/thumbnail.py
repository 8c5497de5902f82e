"""A small, still picture of a game."""

from connect4.rules import Game
from connect4.ui.board.painter import Painter
from connect4.ui.board.scene import Scene
from connect4.ui.browser.elements import Canvas


class Thumbnail:
    def __init__(self, canvas: Canvas) -> None:
        self._scene = Scene(Game())
        self._painter = Painter(canvas, self._paint)

    def show(self, game: Game) -> None:
        self._scene = Scene(game)
        self._paint()

    def _paint(self) -> None:
        self._painter.paint(self._scene)
