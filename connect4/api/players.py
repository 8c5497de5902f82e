"""The built-in opponents as players."""

import random
from collections.abc import Callable
from contextlib import nullcontext
from typing import SupportsIndex, TypeAlias

from connect4 import rules
from connect4.api.bots.contestant import BotError
from connect4.api.game import Game, Moves
from connect4.engine import shared
from connect4.engine.pausable import run_to_end
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import Column
from connect4.rules.game import unfinished

Player: TypeAlias = Callable[[Game], SupportsIndex]
"""Given an unfinished game, it returns a column from 0 to 6."""

has_moved = False
"""Whether one of them has moved in this process. In a bot's process, that marks the bot."""


class BuiltIn:
    def __init__(self, opponent_id: str, seed: int | str | None) -> None:
        self.id, self.seed = opponent_id, seed
        self._rng = None if seed is None else random.Random(seed)

    def __repr__(self) -> str:
        seed = "" if self.seed is None else f", {self.seed!r}"
        return f"player({self.id!r}{seed})"

    def __call__(self, game: Moves) -> Column:
        global has_moved
        has_moved = True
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
