"""What an exact score means.

It is from the view of the side to move: 0 for a draw, else 22 minus the number of discs that the
winner has played when the game ends, negative for a loss.
"""

from enum import IntEnum

from connect4.rules import CELLS, Colour, Outcome, Position

_LIMIT = CELLS // 2 + 1


class Result(IntEnum):
    LOSS = -1
    DRAW = 0
    WIN = 1

    @classmethod
    def of(cls, score: int) -> "Result":
        return cls((score > 0) - (score < 0))

    @classmethod
    def of_outcome(cls, outcome: Outcome, colour: Colour) -> "Result":
        return {colour: cls.WIN, colour.other: cls.LOSS, None: cls.DRAW}[outcome.winner]

    @property
    def share(self) -> float:
        """The share of the game's one point: 1, 0.5 or 0."""
        return (self + 1) / 2


def moves_left(score: int, discs: int) -> int:
    """How many more discs the winner plays, from a position with `discs` on the board."""
    played = discs // 2 if score > 0 else (discs + 1) // 2
    return _LIMIT - abs(score) - played


def win_in(moves: int, position: Position) -> int:
    """The lowest score at which the side to move wins within `moves` of their own."""
    return max(1, _LIMIT - position.discs // 2 - moves)
