"""The library, the command and the workshop.

python -m benchmarks.library [moves] [jobs] [grade] [margins] [accuracy]
"""

import re
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import expect

import connect4
from benchmarks import visit
from benchmarks.report import figure
from connect4.players import ratings
from connect4.players.registry import OPPONENTS
from connect4.site import build
from tools import check_solver, chromium
from tools.environment import ROOT
from tools.host import Host

ROUNDS = 5
PEERS = {"pettingzoo": "PettingZoo", "openspiel": "OpenSpiel", "bitbully": "BitBully"}


def python(*arguments: object, data: str = "") -> str:
    command = [sys.executable, *map(str, arguments)]
    return subprocess.check_output(command, cwd=ROOT, input=data, text=True)


def moves() -> None:
    script = Path(__file__).with_name("random_games.py")
    runs = [
        {name: float(python(script, name).split()[-1]) for name in ("ours", *PEERS)}
        for _ in range(ROUNDS)
    ]
    speed = {name: median(run[name] for run in runs) for name in runs[0]}
    figure("Random games through Game, moves a second", f"{speed['ours']:,.0f}")
    for name, title in PEERS.items():
        ratio, least = speed["ours"] / speed[name], int(name == "pettingzoo")
        line = f"  against {title} ({speed[name]:,.0f})"
        figure(line, f"{ratio:.2f}", str(least or ""), ratio >= least)


def jobs() -> None:
    lines = [f"{game} {score}" for game, score in check_solver.read_set("begin-medium")]

    def seconds(count: int) -> float:
        start, arguments = perf_counter(), ("solve", "--no-book", "--jobs", count)
        assert python("-m", "connect4", *arguments, data="\n".join(lines)).splitlines() == lines
        return perf_counter() - start

    one, two = map(median, zip(*((seconds(1), seconds(2)) for _ in range(3)), strict=True))
    name = f"solve --jobs 2 against one job ({two:.1f} s against {one:.1f})"
    figure(name, f"{one / two:.2f}", "1.6", one / two >= 1.6)


def grade() -> None:
    here, in_browser = [], []
    for seed in range(ROUNDS):
        start = perf_counter()
        python("-m", "connect4", "grade", "examples/minimax.py", "--seed", seed)
        here.append(perf_counter() - start)
    with Host(build.build()) as host, chromium.launch() as browser:
        page = browser.new_page()
        visit.open_site(page, host.url)
        page.goto(f"{host.url}#workshop=minimax&mode=climb")
        for _ in range(ROUNDS):
            start = perf_counter()
            page.get_by_role("button", name="Run").click()
            rating = re.compile("Rating .* ± (9.|100)$")
            expect(page.get_by_role("status")).to_have_text(rating, timeout=visit.TIMEOUT)
            in_browser.append(perf_counter() - start)
    for where, times in ("by the command", here), ("in Chromium", in_browser):
        name = f"Grading a depth-4 bot {where}, at worst (median {median(times):.1f} s)"
        figure(name, f"{max(times):.1f} s", "60 s", max(times) < 60)


def margins() -> None:
    """The opponents' ratings were fitted from far more games, so they stand in for the truth."""
    cases = [(name, seed) for name in OPPONENTS for seed in range(ROUNDS)]
    with ProcessPoolExecutor() as processes:
        grades = list(processes.map(connect4.grade, *zip(*cases, strict=True)))
    held = sum(
        abs(found.rating - ratings.of(OPPONENTS[name])) <= found.margin
        for (name, _), found in zip(cases, grades, strict=True)
    )
    figure("Grades of our opponents whose margin holds their rating", f"{held} of {len(cases)}")


def accuracy() -> None:
    names = sorted(OPPONENTS, key=lambda name: ratings.of(OPPONENTS[name]))
    with ProcessPoolExecutor() as processes:
        for name, found in zip(names, processes.map(connect4.accuracy, names), strict=True):
            shares = (each.share for each in (found, found.opening, found.middle, found.end))
            figure(f"Accuracy of {name}, and by phase", " ".join(f"{s:.1%}" for s in shares))


def main() -> None:
    parts = {part.__name__: part for part in (moves, jobs, grade, margins, accuracy)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
