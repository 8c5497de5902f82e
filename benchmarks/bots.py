"""Bots in their own processes, and a class's tournament.

python -m benchmarks.bots [processes] [tournament] [jobs]
"""

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import connect4
from benchmarks.report import compare, figure
from connect4.api.entrants import Entrant
from examples import minimax
from tools.environment import ROOT

EXAMPLES = ROOT / "examples"
QUICK = "random_bot.py", "blocking.py", "windows.py"
CLASS = 30
LOOPS = {
    "One more that loops": "def move(game):\n    while True: pass",
    "One more that loops, as a Kaggle agent": "def agent(obs, config):\n    while True: pass",
}


def processes() -> None:
    def milliseconds(bot: Entrant) -> float:
        start = perf_counter()
        games.add(connect4.match(bot, bot, 40, seed=1).games)
        return 1000 * (perf_counter() - start)

    games: set[object] = set()
    in_files = partial(milliseconds, EXAMPLES / "minimax.py")
    compare(
        "40 games of depth-4 bots, as files", in_files, partial(milliseconds, minimax.move), 1.1
    )
    assert len(games) == 1, "the games differ, so the times cannot be compared"


@contextmanager
def submissions(count: int) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        for number in range(count):
            code = (EXAMPLES / QUICK[number % len(QUICK)]).read_bytes()
            Path(folder, f"student{number:02}.py").write_bytes(code)
        yield Path(folder)


def seconds(folder: Path, *options: str, retired: int = 0) -> float:
    """Return how long the command takes, with all of its files written."""
    command = [sys.executable, "-m", "connect4", "tournament", str(folder), "--seed", "1", "--json"]
    with TemporaryDirectory() as out:
        start = perf_counter()
        done = subprocess.run([*command, "--out", out, *options], capture_output=True, check=True)
        taken = perf_counter() - start
    assert sum(bool(row["forfeits"]) for row in json.loads(done.stdout)["standings"]) == retired
    return taken


def tournament() -> None:
    with submissions(CLASS) as folder:
        plain = seconds(folder)
        figure(f"{CLASS} quick bots, 10 games a pair", f"{plain:.0f} s", "180 s", plain <= 180)
        for name, code in LOOPS.items():
            (folder / "student99.py").write_text(code, "utf-8")
            added = seconds(folder, retired=1) - plain
            figure(name, f"{added:+.0f} s", "60 s", added < 60)


def jobs() -> None:
    with submissions(12) as folder:
        runs = [[seconds(folder, "--jobs", count) for count in "12"] for _ in range(3)]
    one, two = map(median, zip(*runs, strict=True))
    name = f"12 bots, two jobs against one ({two:.1f} s against {one:.1f})"
    figure(name, f"{one / two:.2f}", "1.7", one / two >= 1.7)


def main() -> None:
    parts = {part.__name__: part for part in (processes, tournament, jobs)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
