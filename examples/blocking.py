"""Blocking: wins if it can, and lets nobody win next move."""

import random

from connect4 import Game


def winning_moves(game: Game) -> list[int]:
    # play() returns a new game, and leaves this one as it is.
    ends = {c: game.play(c).outcome for c in game.legal_moves}
    return [c for c, end in ends.items() if end and end.winner]


def move(game: Game) -> int:
    if wins := winning_moves(game):
        return wins[0]
    safe = [
        column
        for column in game.legal_moves
        if not winning_moves(game.play(column))
    ]
    return random.choice(safe or game.legal_moves)
