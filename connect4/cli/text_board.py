"""A board for the terminal."""

from connect4 import words
from connect4.rules import COLUMNS, HEIGHT, Cell, Colour, Game

SYMBOLS = {Colour.RED: "R", Colour.YELLOW: "Y", None: "."}


def draw(game: Game) -> str:
    rows = [
        " ".join(SYMBOLS[game.position.colour_at(Cell(column, row))] for column in COLUMNS)
        for row in reversed(range(HEIGHT))
    ]
    return "\n".join([*rows, " ".join(str(c + 1) for c in COLUMNS), words.standing(game)])
