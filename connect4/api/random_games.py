"""Random games, played by a kernel."""

import operator
import random
import sys
from collections.abc import Callable
from typing import NamedTuple

from connect4.api.game import Game, Moves
from connect4.engine.kernel import rollouts as kernel
from connect4.rules import Colour

AT_A_TIME = 100_000  # games: so few that Ctrl+C, or a bot's time limit, is soon heeded


class Rollouts(NamedTuple):
    """How many of the games each side won, and how many were drawn."""

    red: int
    draws: int
    yellow: int


def _in_wasmtime(mover: int, occupied: int, games: int, seed: int) -> int:
    from connect4.engine.native import lent_kernel

    with lent_kernel("rollouts") as translated:
        return int(translated.play_out(mover, occupied, games, seed))


play_out: Callable[[int, int, int, int], int] = (
    kernel.play_out if sys.platform == "emscripten" else _in_wasmtime
)
"""Pyodide has no wasmtime, so the workshop puts the browser's instance of the kernel here."""


def rollouts(game: Moves, n: int, seed: int | None = None) -> Rollouts:
    """Play `n` random games on from `game`. If that is over, all of them have its result.

    A seed gives the same counts on any machine. Without one, it draws on `random`.
    """
    game, n = Game(game), operator.index(n)
    if n < 0:
        raise ValueError(f"the number of games cannot be negative: {n}")
    wins = losses = 0  # of the side to move
    if game.outcome:
        losses = n if game.outcome.winner else 0
    else:
        draw = (random if seed is None else random.Random(operator.index(seed))).getrandbits
        for done in range(0, n, AT_A_TIME):
            counts = play_out(*game.position, min(n - done, AT_A_TIME), draw(kernel.STATE_BITS))
            won, lost = divmod(counts, 1 << kernel.COUNT_BITS)
            wins, losses = wins + won, losses + lost
    red, yellow = (wins, losses) if game.to_move is Colour.RED else (losses, wins)
    return Rollouts(red, n - red - yellow, yellow)
