"""The time from the move that solves a Sprint's puzzle until the next one has been drawn.

python -m benchmarks.sprint
"""

import re
from statistics import median

from playwright.sync_api import Page, expect

from benchmarks import visit
from benchmarks.report import figure
from benchmarks.stored import local_games, store
from connect4.coach import sprint
from connect4.site import build
from tools import chromium
from tools.host import Host

PUZZLES = 60
STORED_GAMES = 2000
TARGET = 100  # milliseconds
PRESS = """(key) => new Promise((resolve) => {
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
})"""


def times(page: Page) -> list[float]:
    """Play a Sprint without a miss. Each solution is a new best, and so is stored."""
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url(re.compile("sprint=[0-9]"))
    seed, found = int(page.url.partition("sprint=")[2]), []
    for number in range(PUZZLES):
        *_, last = (page.evaluate(PRESS, key) for key in sprint.puzzle(seed, number).line[::2])
        expect(page.get_by_role("status")).to_contain_text(f"Solved! Puzzle {number + 2}.")
        found.append(last)
        page.wait_for_timeout(400)  # Chromium refuses an address that changes much more often
    return found


def main() -> None:
    with Host(build.build()) as host, chromium.launch() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640})
        visit.open_site(page, host.url)
        store(page, host, local_games(STORED_GAMES))
        page.goto(f"{host.url}#sprint")
        found = times(page)
    figure("To the next puzzle: median", f"{median(found):.0f} ms")
    figure(
        "To the next puzzle: worst", f"{max(found):.0f} ms", f"{TARGET} ms", max(found) <= TARGET
    )


if __name__ == "__main__":
    main()
