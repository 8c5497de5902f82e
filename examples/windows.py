"""Window scoring: plays the move that looks best."""

from functools import cache
from operator import itemgetter

from connect4 import Game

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
POINTS = (0, 1, 5, 25, 10_000)  # for 0 to 4 discs of one side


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


def danger(game: Game) -> tuple[bool, int]:
    """How well the opponent stands: first, can it win now?"""
    ends = [game.play(c).outcome for c in game.legal_moves]
    return any(end and end.winner for end in ends), score(game)


def move(game: Game) -> int:
    return min(game.legal_moves, key=lambda c: danger(game.play(c)))
