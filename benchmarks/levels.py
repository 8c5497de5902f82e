"""How strong each level is. The games are seeded and never short of time, so they repeat.

    python -m benchmarks.levels

The exit status is 1 if a target is missed.
"""

import sys
from collections.abc import Sequence
from itertools import pairwise, product

from connect4.engine.scores import Result
from connect4.players.registry import LEVELS, PERFECT
from connect4.rules import Colour, Game
from tools import contests
from tools.contests import OPENINGS, Contest

TARGET = 0.6  # of the points against the level below, a draw being half a point
PERFECT_GAMES = 50  # against each other level


def report(held: Sequence[Contest]) -> float:
    """Print a row for each contest, and return the lowest share of the points."""
    print("level   against   won drawn lost   score")
    shares = []
    for contest, results in zip(held, contests.hold(held), strict=True):
        won, drawn, lost = results[Result.WIN], results[Result.DRAW], results[Result.LOSS]
        shares.append(contests.share(results))
        print(f"{contest.player:<8}{contest.rival:<8}{won:>5}{drawn:>6}{lost:>5}{shares[-1]:>8.1%}")
    return min(shares)


def main() -> int:
    print(f"All {len(OPENINGS)} two-disc openings, both colours (target {TARGET:.0%})")
    starts = list(product(Colour, OPENINGS))
    steps = report([Contest(level.id, below.id, starts) for below, level in pairwise(LEVELS)])
    print("\nPerfect moving first on the empty board (target 100%)")
    starts = [(Colour.RED, Game())] * PERFECT_GAMES
    perfect = report([Contest(PERFECT.id, rival.id, starts) for rival in LEVELS[:-1]])
    return 0 if steps >= TARGET and perfect == 1 else 1


if __name__ == "__main__":
    sys.exit(main())
