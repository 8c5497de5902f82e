"""How the person's own games went from each early position."""

from collections import Counter, defaultdict
from typing import TypeAlias

from connect4.engine.pausable import Pausable
from connect4.engine.scores import Result
from connect4.rules import Column, Position
from connect4.rules.study import Line
from connect4.storage.games import Games
from connect4.storage.history import History

OPENING_MOVES = 10

Results: TypeAlias = Counter[Result]  # the person's, whichever colour they had


class Openings:
    """The results of the rated games. Moves in another order lead to the same entry."""

    def __init__(self, games: Games, history: History) -> None:
        self._games, self._history = games, history
        self._counted: dict[tuple[str, ...], tuple[Line, Result]] = {}  # by the game's keys
        self._results: defaultdict[tuple[Position, Column], Results] = defaultdict(Counter)

    @property
    def is_empty(self) -> bool:
        return not self._counted

    def update(self) -> Pausable[None]:
        """Catch up with the history. What is done is kept if this is dropped at a pause."""
        rated = self._history.rated_keys()
        for keys in self._counted.keys() - rated:
            self._count(*self._counted.pop(keys), -1)
            yield
        for keys in rated - self._counted.keys():
            local = self._games.read(keys).result
            if local and local.result is not None:
                self._counted[keys] = local.game.moves[:OPENING_MOVES], local.result
                self._count(*self._counted[keys], 1)
            yield

    def after(self, position: Position) -> dict[Column, Results]:
        """Return the results for each column that was ever played there."""
        found = {c: +self._results.get((position, c), Counter()) for c in position.open_columns}
        return {column: results for column, results in found.items() if results}

    def _count(self, moves: Line, result: Result, games: int) -> None:
        position = Position()
        for column in moves:
            self._results[position, column][result] += games
            position = position.play(column)
