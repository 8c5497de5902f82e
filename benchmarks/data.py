"""`label` and `rollouts`, each beside its peer in one run.

    python -m benchmarks.data [label] [cores] [rollouts]

It needs the `tools` extra.
"""

import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median
from time import perf_counter

import bitbully
import pyspiel
from bitbully import bitbully_core

import connect4
from benchmarks.library import python
from benchmarks.report import figure
from connect4.rules import COLUMNS

# Discs, how many positions, and the most that `label` may take of BitBully's time.
BANDS = [
    (range(6), 2_000, 0.8),
    (range(6, 10), 10_000, 0.8),
    (range(10, 12), 10_000, 0.8),
    (range(12, 15), 400, 0.8),
    (range(15, 19), 1_000, 0.8),
    (range(19, 31), 10_000, 0.8),
    (range(31), 3_100, 0.25),
]
TURNS = 10


def timed(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def random_games(count: int, discs: range, rng: Random) -> list[connect4.Game]:
    """Unfinished games of random moves, with equally many of each length."""
    games: list[connect4.Game] = []
    while len(games) < count:
        game = connect4.Game()
        while game.legal_moves and len(game.moves) < discs[len(games) % len(discs)]:
            game = game.play(rng.choice(game.legal_moves))
        games += [game] * bool(game.legal_moves)
    return games


def label() -> None:
    """Both have their books loaded, and keep their tables. Every score is compared."""
    peer, rng = bitbully.BitBully()._core, Random(1)
    connect4.label(["4455", "4444441122771122"])

    def by_peer(games: Sequence[connect4.Game]) -> tuple[list[list[int | None]], float]:
        boards = [bitbully_core.BoardCore() for _ in games]
        for board, game in zip(boards, games, strict=True):
            board.setBoard(list(game.moves))
        start = perf_counter()
        rows = [peer.scoreMoves(board) for board in boards]
        seconds = perf_counter() - start
        return [
            [row[c] if c in game.legal_moves else None for c in COLUMNS]
            for row, game in zip(rows, games, strict=True)
        ], seconds

    for discs, count, most in BANDS:
        ours = theirs = 0.0
        for _ in range(TURNS):
            games = random_games(count // TURNS, discs, rng)
            texts, start = [str(game) for game in games], perf_counter()
            labels = connect4.label(texts, progress=False)
            ours += perf_counter() - start
            expected, seconds = by_peer(games)
            theirs += seconds
            assert labels.tolist() == expected, "BitBully has other scores"
        times = f"{1000 * ours / count:.3g} ms against {1000 * theirs / count:.3g}"
        name = f"label, {discs[0]} to {discs[-1]} discs ({times})"
        figure(name, f"{ours / theirs:.2g}", str(most), ours / theirs <= most)


def cores() -> None:
    """Each run is a new process, so that no table knows the positions."""
    games = " ".join(map(str, random_games(1500, range(12, 25), Random(2))))
    code = (
        "import connect4, time; games = input().split(); start = time.perf_counter(); "
        "connect4.label(games, jobs={}); print(time.perf_counter() - start)"
    )
    runs = [[float(python("-c", code.format(n), data=games)) for n in (1, 2)] for _ in range(3)]
    one, two = map(median, zip(*runs, strict=True))
    figure(f"label, two jobs against one ({two:.1f} s against {one:.1f})", f"{one / two:.2f}")


def rollouts() -> None:
    """OpenSpiel's rollouts run only within its search, which plays `games` for each simulation."""
    spiel, games, simulations = pyspiel.load_game("connect_four"), 25_000, 2
    evaluator = pyspiel.RandomRolloutEvaluator(games, 1)
    bot = pyspiel.MCTSBot(spiel, evaluator, 2, simulations, 1000, False, 1, False)
    connect4.rollouts("", 1)
    speeds = [
        (
            1_000_000 / timed(partial(connect4.rollouts, "", 1_000_000, seed)),
            games * simulations / timed(partial(bot.mcts_search, spiel.new_initial_state())),
        )
        for seed in range(TURNS)
    ]
    ours, theirs = map(median, zip(*speeds, strict=True))
    name = f"rollouts ({ours:,.0f} games a second against {theirs:,.0f})"
    figure(name, f"{ours / theirs:.1f}", "20", ours / theirs >= 20)


def main() -> None:
    parts = {part.__name__: part for part in (label, cores, rollouts)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
