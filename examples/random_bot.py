"""Random: plays any column that has room."""

import random

from connect4 import Game


def move(game: Game) -> int:
    # In Python the columns are 0 to 6.
    return random.choice(game.legal_moves)
