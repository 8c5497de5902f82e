"""The solver in Chromium's worker, beside BitBully (native C++) on the same positions.

    python -m benchmarks.solver [--limit N]

It needs the `tools` extra and Pascal Pons's test sets. Neither solver has a book, each position
starts with an empty table, and clearing is not timed. They take turns, so that noise falls on both.
"""

import argparse
import re
from statistics import fmean
from time import perf_counter

from bitbully import bitbully_core

from benchmarks.report import figure
from benchmarks.worker import ProbeWorker
from connect4.engine.native import KERNELS
from connect4.site import build
from connect4.wasm.module import translate
from tools import chromium
from tools.check_solver import Case, read_set
from tools.host import Host

SETS = {"middle-medium": 1000, "begin-medium": 1000, "begin-hard": 50}
TURNS = 50
WASM_PAGE = 65_536


def bitbully_seconds(cases: list[Case], method: str) -> float:
    peer, seconds = bitbully_core.BitBullyCore(), 0.0
    for game, expected in cases:
        board = bitbully_core.BoardCore()
        board.setBoard(list(game.moves))
        peer.resetTranspositionTable()
        start = perf_counter()
        score = peer.mtdf(board, 0) if method == "mtdf" else peer.nullWindow(board)
        seconds += perf_counter() - start
        assert score == expected, f"BitBully scored {game} as {score}"
    return seconds


def compare(probes: ProbeWorker, name: str, cases: list[Case]) -> None:
    ours, theirs, nodes = 0.0, {"mtdf": 0.0, "nullWindow": 0.0}, []
    size = -(-len(cases) // TURNS)
    for first in range(0, len(cases), size):
        turn = cases[first : first + size]
        results = probes.call("solve", [str(case.game) for case in turn])
        for case, (score, count, seconds) in zip(turn, results, strict=True):
            assert score == case.score, f"{case.game} scored {score}"
            ours += seconds
            nodes.append(count)
        for method in theirs:
            theirs[method] += bitbully_seconds(turn, method)

    share = ours / min(theirs.values())
    for solver, seconds in {"ours": ours, **theirs}.items():
        figure(f"{name}: mean time, {solver}", f"{seconds / len(cases) * 1000:,.1f} ms")
    figure(f"{name}: share of BitBully's faster method", f"{share:.2f}", "0.6", share <= 0.6)
    if name == "begin-medium":
        mean = fmean(nodes[:100])
        figure(f"{name}: mean nodes, first 100", f"{mean:,.0f}", "450,000", mean <= 450_000)


def memory_megabytes() -> float:
    [pages] = re.findall(r"\(memory (\d+)", translate(KERNELS / "search.py"))
    return int(pages) * WASM_PAGE / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the solver beside BitBully.")
    parser.add_argument("--limit", type=int, default=1000, help="positions from each set, at most")
    limit = parser.parse_args().limit
    memory = memory_megabytes()
    figure("The kernel's memory", f"{memory:.1f} MB", "48 MB", memory <= 48)
    with Host(build.build()) as host, chromium.launch() as browser:
        probes = ProbeWorker(browser, host)
        for name, count in SETS.items():
            compare(probes, name, read_set(name)[: min(count, limit)])


if __name__ == "__main__":
    main()
