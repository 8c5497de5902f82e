"""Check the solver against Pascal Pons's test sets (blog.gamesolver.org).

    python -m tools.check_solver [FOLDER]

Each set is a file of lines such as `32164625 11`: the moves, and the exact score.
"""

import argparse
import sys
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.rules import Game
from connect4.rules.notation import from_digits

SETS_FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data" / "solver"
SETS = ("end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard")
HARD_CASES_WITHOUT_BOOK = 50


class Case(NamedTuple):
    game: Game
    score: int


def read_set(name: str, folder: Path = SETS_FOLDER) -> list[Case]:
    lines = (folder / f"{name}.txt").read_text(encoding="ascii").splitlines()
    return [Case(from_digits(moves), int(score)) for moves, score in map(str.split, lines)]


def count_wrong(solver: Solver, cases: list[Case], title: str) -> int:
    wrong = 0
    for game, expected in tqdm(cases, title, leave=False, disable=None):
        score = run_to_end(solver.score(game.position))
        if score != expected:
            wrong += 1
            tqdm.write(f"{game}: scored {score}, should be {expected}")
    print(f"{title}: {wrong} wrong in {len(cases):,}")
    return wrong


def main() -> int:
    parser = argparse.ArgumentParser(description="Check the solver against the public test sets.")
    parser.add_argument("folder", nargs="?", type=Path, default=SETS_FOLDER, help="where they are")
    folder = parser.parse_args().folder
    try:
        sets = {name: read_set(name, folder) for name in SETS}
    except OSError as error:
        parser.error(f"cannot read {error.filename}: {error.strerror}")

    wrong = 0
    solver = native_solver()
    for name, cases in sets.items():
        wrong += count_wrong(solver, cases, f"{name}, with the book")
    solver = native_solver(book=False)
    for name, cases in sets.items():
        limit = HARD_CASES_WITHOUT_BOOK if name == "begin-hard" else None
        wrong += count_wrong(solver, cases[:limit], f"{name}, without the book")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
