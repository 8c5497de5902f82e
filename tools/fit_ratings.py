"""Fit every opponent's rating from games between them: `python -m tools.fit_ratings`.

It writes `connect4/data/ratings.tsv`, the same on every run. Games begin on the empty board, as a
person's do. The model is Bradley and Terry's, with a draw as half a win and a term for who starts.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import log

import numpy as np
from scipy.optimize import minimize
from tqdm import tqdm

from connect4.engine.scores import Result
from connect4.players import ratings
from connect4.players.registry import EASY, LADDER, LEVELS
from connect4.rules import Colour, Game
from tools import contests
from tools.contests import Contest
from tools.environment import ROOT

SEED = 1
ANCHOR = 500  # Easy's rating
NEIGHBOURS = 3  # each rung plays so many above it
RUNG_GAMES = 60  # for each pair, and each way round
LEVEL_GAMES = 20  # likewise; a level plays every rung


def schedule() -> Iterator[Contest]:
    """Yield the contests to hold. In each, the player starts every game."""
    near = (
        pair for n in range(1, NEIGHBOURS + 1) for pair in zip(LADDER, LADDER[n:], strict=False)
    )
    others = [*product(LEVELS, LADDER), *combinations(LEVELS, 2)]
    for pairs, games in (near, RUNG_GAMES), (others, LEVEL_GAMES):
        for one, other in pairs:
            for red, yellow in (one, other), (other, one):
                yield Contest(red.id, yellow.id, [(Colour.RED, Game())] * games, SEED)


def fit(held: Sequence[Contest], results: Sequence[Counter[Result]]) -> dict[str, int]:
    """The ratings, and the worth of the first move, that make the results most likely."""
    ids = sorted({name for contest in held for name in (contest.player, contest.rival)} - {EASY.id})
    terms = np.array([[*((i == c.player) - (i == c.rival) for i in ids), 1] for c in held])
    games = np.array([result.total() for result in results])
    points = games * np.array([contests.share(result) for result in results])

    def surprise(strengths: np.ndarray) -> float:
        lead = terms @ strengths
        return float(np.sum(games * np.logaddexp(0, lead) - points * lead))

    *strengths, first_move = (
        minimize(surprise, np.zeros(len(ids) + 1)).x * ratings.TENFOLD / log(10)
    )
    fitted = {EASY.id: ANCHOR} | {i: ANCHOR + round(s) for i, s in zip(ids, strengths, strict=True)}
    return dict(sorted(fitted.items(), key=lambda item: item[1])) | {
        ratings.FIRST_MOVE: round(first_move)
    }


def main() -> None:
    held = list(schedule())
    results = list(tqdm(contests.hold(held), total=len(held), unit=" pairings", disable=None))
    rows = [f"{name}\t{rating}\n" for name, rating in fit(held, results).items()]
    (ROOT / "connect4" / ratings.FILE).write_text("".join(["id\trating\n", *rows]), newline="\n")
    print(*rows, f"From {sum(result.total() for result in results):,} games.", sep="")


if __name__ == "__main__":
    main()
