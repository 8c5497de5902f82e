"""The public `Game`: the rules' game, which also reads any text or grid and draws itself.

`text` is imported only when it is needed, as its patterns take a while to compile.
"""

from collections.abc import Iterable
from typing import Any, Self, SupportsIndex, TypeAlias

from connect4 import rules

Moves: TypeAlias = rules.Game | str | Iterable[SupportsIndex]
"""Text counts the columns from 1 to 7, and integers from 0 to 6."""


class Game(rules.Game):
    """A legal sequence of moves, red first. It never changes: `play` returns a new game.

    Text counts the columns from 1 to 7, and integers from 0 to 6:

    >>> Game("4455") == Game([3, 3, 4, 4]) == Game("445").play(4)
    True

    Moves that are not legal raise `GameError`, and what is not moves raises `TypeError`.
    """

    __slots__ = ()

    def __init__(self, moves: Moves = "") -> None:
        if isinstance(moves, rules.Game):
            self._set(moves.moves, moves.position)
        elif not self._set_if_legal(moves):
            from connect4.text import values

            game = values.read(moves).game
            self._set(game.moves, game.position)

    @classmethod
    def from_grid(cls, grid: Iterable[object]) -> Self:
        """Return a game that leads to a board, given as rows or as its 42 cells in a row.

        The order of the moves is made up. A board that no game leads to raises `GameError`.
        """
        from connect4.text import values

        return cls(values.read(grid, is_board=True).game)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Return `grid` for NumPy, which calls this."""
        import numpy as np

        if copy is False:
            raise ValueError("a game's grid can only be given as a copy")
        return np.array(self.grid, dtype or np.int8)

    def _repr_svg_(self) -> str:
        """Return the picture that a notebook shows."""
        from connect4.text import svg

        return svg.picture(self)
