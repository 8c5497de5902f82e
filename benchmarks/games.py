"""Seeded games between the levels, and positions from them."""

from collections.abc import Iterator, Sequence
from random import Random

from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.players.opponent import Opponent
from connect4.players.registry import EASY, EXPERT, HARD, MEDIUM
from connect4.rules import CELLS, Game, Position


def between(levels: Sequence[Opponent], seed: int, most_discs: int = CELLS) -> Iterator[Game]:
    """Endless games, each between two of `levels` drawn at random."""
    rng, solver = Random(seed), native_solver()
    while True:
        players, game = rng.choices(levels, k=2), Game()
        while not game.outcome and len(game.moves) < most_discs:
            level = players[len(game.moves) % 2]
            game = game.play(run_to_end(level.decide(game.position, rng, lambda: 0, solver)).column)
        yield game


def positions(count: int, discs: range, seed: int) -> list[str]:
    """Distinct unfinished positions, one from a game."""
    rng = Random(seed)
    found: dict[Position, str] = {}
    source = between([EASY, MEDIUM, HARD, EXPERT], seed, discs[-1])
    while len(found) < count:
        game = next(source).upto(rng.choice(discs))
        if not game.outcome and len(game.moves) in discs:
            found[game.position] = str(game)
    return list(found.values())
