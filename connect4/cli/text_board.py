"""A board for the terminal."""

from connect4 import words
from connect4.rules import COLUMNS, Game

SYMBOLS = ".RY"  # for the cells of a game's `grid`


def draw(game: Game) -> str:
    rows = [" ".join(SYMBOLS[cell] for cell in row) for row in game.grid]
    return "\n".join([*rows, " ".join(str(c + 1) for c in COLUMNS), words.standing(game)])
