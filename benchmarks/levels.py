"""How strong each level is. The games are seeded and never short of time, so they repeat.

    python -m benchmarks.levels

The exit status is 1 if a target is missed.
"""

import sys
from collections import Counter
from collections.abc import Iterable
from itertools import pairwise, product
from random import Random

from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.scores import Result
from connect4.engine.solver import Solver
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS, PERFECT
from connect4.rules import COLUMNS, Colour, Game

OPENINGS = [Game(moves) for moves in product(COLUMNS, repeat=2)]
TARGET = 0.6  # of the points against the level below, a draw being half a point
PERFECT_GAMES = 50  # against each other level


def play(
    solver: Solver, level: Opponent, rival: Opponent, colour: Colour, game: Game, seed: int
) -> Result:
    """The result for `level`, which plays `colour`."""
    rng = Random(seed)
    while not (outcome := game.outcome):
        mover = level if game.to_move is colour else rival
        game = game.play(run_to_end(mover.decide(game.position, rng, lambda: 0.0, solver)).column)
    return {colour: Result.WIN, colour.other: Result.LOSS, None: Result.DRAW}[outcome.winner]


def report(
    solver: Solver, level: Opponent, rival: Opponent, starts: Iterable[tuple[Colour, Game]]
) -> float:
    """Play a game from each start, print a row, and return the share of the points."""
    results = Counter(
        play(solver, level, rival, colour, game, seed) for seed, (colour, game) in enumerate(starts)
    )
    won, drawn, lost = results[Result.WIN], results[Result.DRAW], results[Result.LOSS]
    share = (won + drawn / 2) / results.total()
    print(f"{level.id:<8}{rival.id:<8}{won:>5}{drawn:>6}{lost:>5}{share:>8.1%}", flush=True)
    return share


def main() -> int:
    solver = native_solver()
    header = "level   against   won drawn lost   score"
    print(f"All {len(OPENINGS)} two-disc openings, both colours (target {TARGET:.0%})\n{header}")
    steps = [
        report(solver, level, below, product(Colour, OPENINGS))
        for below, level in pairwise(OPPONENTS.values())
    ]
    print(f"\nPerfect moving first on the empty board (target 100%)\n{header}")
    perfect = [
        report(solver, PERFECT, rival, [(Colour.RED, Game())] * PERFECT_GAMES)
        for rival in OPPONENTS.values()
        if rival is not PERFECT
    ]
    return 0 if min(steps) >= TARGET and min(perfect) == 1 else 1


if __name__ == "__main__":
    sys.exit(main())
