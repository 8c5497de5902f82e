"""The built-in opponents as players, and all else that can stand for a player."""

import os
import random
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import SupportsIndex, TypeAlias

from connect4 import rules
from connect4.api.bots import loading
from connect4.api.bots.loading import BotError
from connect4.api.game import Game, Moves
from connect4.engine import shared
from connect4.engine.pausable import run_to_end
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import Column
from connect4.rules.game import unfinished

Player: TypeAlias = Callable[[Game], SupportsIndex]
"""Given an unfinished game, it returns a column from 0 to 6."""

Entrant: TypeAlias = Player | loading.KaggleAgent | str | os.PathLike[str]
"""A player, a Kaggle agent, a built-in opponent's id, or a Python file with a bot."""


class BuiltIn:
    def __init__(self, opponent_id: str, seed: int | str | None) -> None:
        self.id, self.seed = opponent_id, seed
        self._rng = None if seed is None else random.Random(seed)

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f", {self.seed!r}"
        return f"player({self.id!r}{seed})"

    def __call__(self, game: Moves) -> Column:
        rng = self._rng or random.Random(random.getrandbits(64))
        return untimed_move(OPPONENTS[self.id], Game(game), rng)


def untimed_move(opponent: Opponent, game: rules.Game, rng: random.Random) -> Column:
    """Return an opponent's move with no time limit, so that it is the same on any machine."""
    position = unfinished(game)
    with shared.solver() if opponent.needs_solver else nullcontext() as solver:
        return run_to_end(opponent.decide(position, rng, lambda: 0.0, solver)).column


def player(id: str, seed: int | None = None) -> Callable[[Moves], Column]:  # noqa: A002
    """A built-in opponent, such as "hard" or "fox": `connect4 opponents` lists them.

    Two players with one seed make the same choices. Without one, it draws on `random`.
    """
    if not isinstance(id, str):
        raise TypeError(f"an opponent's id is text, such as 'hard', not {type(id).__name__}")
    if id.lower() not in OPPONENTS:
        raise BotError(f"there is no opponent {id!r}: choose from {', '.join(OPPONENTS)}")
    return BuiltIn(id.lower(), None if seed is None else int(seed))


def as_player(entrant: Entrant) -> Player:
    """Return a player, or raise `BotError` for an unknown id or a file that has no bot."""
    if callable(entrant):
        return loading.from_function(entrant)
    if not isinstance(entrant, str | os.PathLike):
        kind = type(entrant).__name__
        raise TypeError(f"a player is a function, an opponent's id or a file, not {kind}")
    path = Path(entrant)
    is_id = isinstance(entrant, str) and entrant.lower() in OPPONENTS
    is_file = path.suffix or path.is_file() or not isinstance(entrant, str)
    if not (is_id or is_file) and (script := Path(f"{path}.py")).is_file():
        raise BotError(f"there is no opponent {entrant!r}: did you mean the file {script}?")
    if is_file and not is_id:
        return loading.from_file(path)
    return player(str(entrant))
