"""A small, still picture of a game."""

from connect4.rules import Game
from connect4.ui.board.painter import Painter
from connect4.ui.board.scene import Scene


class Thumbnail(Painter):
    def show(self, game: Game) -> None:
        self.paint(Scene(game))
