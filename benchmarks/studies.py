"""The work that a study of 10,000 characters takes, against one of 1,000.

python -m benchmarks.studies [library] [page]
"""

import json
import sys
import textwrap
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from statistics import median
from time import process_time
from timeit import timeit

from playwright.sync_api import Page

from benchmarks import visit
from benchmarks.report import compare
from connect4.rules import Game
from connect4.rules.study import Study
from connect4.site import build
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.text import files, reader, writer
from connect4.ui.routes import study_routes
from tools import chromium
from tools.host import Host

SIZES = 10_000, 1000  # characters
MOST = 12
PAGE_ROUNDS = 3
# Variations start late in this game, where positions are quick to solve.
MAIN_LINE = Game("54712566226127126621574377157631")
FORKS = range(20, 32)  # the moves after which a variation may start

# Each returns the milliseconds until the page has drawn the frame that follows its work.
_DRAWN = """await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;"""
OPEN = f"""async (url) => {{
    const start = performance.now();
    document.body.appendChild(Object.assign(document.createElement("a"), {{ id: "go" }}));
    go.setAttribute("href", url);
    go.click();
    const list = document.querySelector("#study-moves");
    if (!list.children.length) throw new Error("The study did not open.");
    while (list.querySelector("[aria-label*='…']")) await new Promise((r) => setTimeout(r, 50));
    {_DRAWN}
}}"""
MOVE = f"""async (column) => {{
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key: column, bubbles: true }}));
    {_DRAWN}
}}"""
NOTE = f"""async () => {{
    const start = performance.now(), field = document.querySelector("#study-note");
    field.value += "a";
    field.dispatchEvent(new Event("input", {{ bubbles: true }}));
    {_DRAWN}
}}"""


def stored_text(study: Study) -> str:
    return json.dumps(STUDIES.write(KeptStudy("", study)))


def study_of(length: int, text: Callable[[Study], str] = writer.study_text) -> Study:
    """Add random variations, each with a note, until its `text` is nearly `length` characters."""
    rng, study = Random(1), Study((MAIN_LINE.moves,))
    while len(text(study)) < 0.97 * length:
        game = MAIN_LINE.upto(rng.choice(FORKS))
        for _ in range(6):
            game = game.play(rng.choice(game.legal_moves)) if game.legal_moves else game
        study = study.add(game.moves).with_note(game.moves, "why not")
    return study


def library() -> None:
    def of_text(study: Study) -> dict[str, Callable[[], object]]:
        text = writer.study_text(study)
        lines = ['[Name "A study"]', *textwrap.wrap(text, 80)]
        return {
            "Reading its text": lambda: reader.read(text),
            "Finding it in a file": lambda: list(files.entries(lines)),
            "Writing its text": lambda: writer.study_text(replace(study)),  # a copy has no cache
        }

    def of_stored(study: Study) -> dict[str, Callable[[], object]]:
        document = STUDIES.write(KeptStudy.new(study, 0))
        return {
            "Reading its stored form": lambda: STUDIES.read(document),
            "Writing its stored form": lambda: stored_text(study),
        }

    def milliseconds(job: Callable[[], object]) -> float:
        return 1000 * timeit(job, timer=process_time, number=10) / 10

    large, small = (of_text(study_of(n)) | of_stored(study_of(n, stored_text)) for n in SIZES)
    for name in large:
        compare(name, partial(milliseconds, large[name]), partial(milliseconds, small[name]), MOST)


def on_the_board(page: Page, url: str, study: Study) -> dict[str, float]:
    """Open the study in a fresh page, add a move and type a note. Return the times taken."""
    visit.open_site(page, url)
    page.wait_for_timeout(3000)  # for the worker to finish starting
    opening = page.evaluate(OPEN, study_routes.to_study(study).url)
    moving = page.evaluate(MOVE, str(study.game.legal_moves[0] + 1))
    page.wait_for_timeout(1500)  # for the disc to come to rest
    typing = median(page.evaluate(NOTE) for _ in range(5))
    return {"Opening it until all is judged": opening, "One more move": moving, "A note": typing}


def page() -> None:
    studies = [study_of(size) for size in SIZES]
    with Host(build.build()) as host, chromium.launch() as browser:
        tab = browser.new_page()
        runs = [[on_the_board(tab, host.url, each) for each in studies] for _ in range(PAGE_ROUNDS)]
    for name in runs[0][0]:
        large, small = (iter([run[size][name] for run in runs]) for size in (0, 1))
        compare(name, large.__next__, small.__next__, MOST, PAGE_ROUNDS)


def main() -> None:
    parts = {part.__name__: part for part in (library, page)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
