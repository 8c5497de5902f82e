"""Minimax with alpha-beta: looks several discs ahead."""

from functools import cache
from operator import itemgetter

from connect4 import Game

DEPTH = 4  # in discs. Try 2, and try 5
CENTRE_FIRST = (3, 2, 4, 1, 5, 0, 6)
WIN = 100_000

# A window is four cells in a line. Numbered row by row, its
# cells are a step apart: 1 across, 7 down, 8 or 6 diagonally.
WINDOWS = [
    itemgetter(*(7 * row + column + n * step for n in range(4)))
    for step, rows, columns in [
        (1, range(6), range(4)),
        (7, range(3), range(7)),
        (8, range(3), range(4)),
        (6, range(3), range(3, 7)),
    ]
    for row in rows
    for column in columns
]
POINTS = (0, 1, 5, 25)  # for 0 to 3 discs of one side


@cache
def worth(window: tuple[int, ...]) -> int:
    """For red. A cell is 0 if free, 1 if red, 2 if yellow."""
    red, yellow = window.count(1), window.count(2)
    return 0 if red and yellow else POINTS[red] - POINTS[yellow]


def score(game: Game) -> int:
    """How good the board looks for the side to move."""
    cells = sum(game.grid, ())
    total = sum([worth(window(cells)) for window in WINDOWS])
    return total if game.to_move == "red" else -total


def search(game: Game, depth: int, alpha: int, beta: int) -> int:
    """The value for the side to move, if both play their best.

    It is already sure of alpha, and the opponent can keep it
    down to beta. What is good for one is bad for the other, so
    each level negates the values of the next.
    """
    if game.outcome:  # a sooner loss is worse
        return -WIN - depth if game.outcome.winner else 0
    if depth == 0:
        return score(game)
    for column in CENTRE_FIRST:
        if column in game.legal_moves:
            after = game.play(column)
            value = -search(after, depth - 1, -beta, -alpha)
            alpha = max(alpha, value)
            if alpha >= beta:
                break  # the opponent would not let it come to this
    return alpha


def move(game: Game) -> int:
    best, alpha = game.legal_moves[0], -2 * WIN
    for column in CENTRE_FIRST:
        if column in game.legal_moves:
            after = game.play(column)
            value = -search(after, DEPTH - 1, -2 * WIN, -alpha)
            if value > alpha:
                best, alpha = column, value
    return best
