"""A board for the terminal."""

from connect4 import words
from connect4.rules import COLUMNS, Colour, Game
from connect4.text import writer

SYMBOLS = {Colour.RED: "R", Colour.YELLOW: "Y", None: "."}


def draw(game: Game) -> str:
    rows = [" ".join(SYMBOLS[colour] for colour in row) for row in writer.rows(game)]
    return "\n".join([*rows, " ".join(str(c + 1) for c in COLUMNS), words.standing(game)])
