"""The time to start and to move: against Pyodide as shipped, and with 10,000 games stored.

python -m benchmarks.start
"""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice
from statistics import median
from unittest.mock import patch

from playwright.sync_api import Browser, Page

from benchmarks import games, visit
from benchmarks.report import figure
from connect4.players.levels import Level
from connect4.players.match import Match
from connect4.site import build, runtime
from connect4.storage import formats
from connect4.storage.saves import game_key
from connect4.storage.store import PREFIX
from tools import chromium
from tools.host import Host

ROUNDS = 15
STORED_GAMES = 10_000
# Presses Continue as soon as Python is there, and notes when the board has been drawn.
RESUME = """window.playable = new Promise((resolve) => addEventListener("connect4:ready", () => {
    document.querySelector("[data-action=continue]").click();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}))"""
# The mean time of the moves of a whole game, the last of which files it away.
PLAY = """(moves) => {
    const start = performance.now();
    for (const key of moves)
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    return (performance.now() - start) / moves.length;
}"""
DRAWN_GAME = "572211377324167123331361722547645456544566"


def regular(browser: Browser, host: Host) -> Page:
    """A profile that has been here before, and has a game to continue."""
    page = browser.new_context(reduced_motion="reduce").new_page()
    visit.open_site(page, host.url)
    visit.start_game(page, "Easy")
    page.add_init_script(RESUME)
    page.goto("about:blank")
    return page


def start_time(page: Page, host: Host) -> float:
    page.goto(host.url)
    milliseconds: float = page.evaluate("playable")
    page.goto("about:blank")  # or its worker would slow the next measurement
    return milliseconds


def move_time(page: Page, host: Host) -> float:
    page.goto(host.url)
    page.evaluate("playable")
    page.wait_for_timeout(3000)  # for the worker to finish starting
    visit.start_game(page, "Two players")
    milliseconds: float = page.evaluate(PLAY, DRAWN_GAME)
    assert "draw" in page.get_by_role("status").inner_text()
    page.goto("about:blank")
    return milliseconds


def compare(name: str, ours: Callable[[], float], base: Callable[[], float], most: float) -> None:
    pairs = [(ours(), base()) for _ in range(ROUNDS)]
    first, second = (median(times) for times in zip(*pairs, strict=True))
    name = f"{name} ({first:,.1f} ms against {second:,.1f})"
    figure(name, f"{first / second:.2f}", str(most), first / second <= most)


def store_games(page: Page, host: Host) -> None:
    played = list(islice(games.between([Level.MEDIUM, Level.HARD], seed=1), 50))
    matches = (
        Match(f"{number:012x}", 1_700_000_000 + number, Level.HARD, game=game)
        for number, game in zip(range(STORED_GAMES), cycle(played))
    )
    entries = {PREFIX + game_key(m): formats.dumps(formats.write_match(m)) for m in matches}
    page.goto(host.url + "pages/rules.html")
    page.evaluate("entries => void Object.assign(localStorage, entries)", entries)
    assert page.evaluate("localStorage.length") > STORED_GAMES


def main() -> None:
    with patch.object(runtime, "trimmed_stdlib", runtime.shipped_stdlib().read_bytes):
        untrimmed = build.build()
    with Host(build.build()) as host, Host(untrimmed) as shipped, chromium.launch() as browser:
        new, slow, veteran = (regular(browser, each) for each in (host, shipped, host))
        compare(
            "Warm start, against the shipped library",
            lambda: start_time(new, host),
            lambda: start_time(slow, shipped),
            most=0.5,
        )
        store_games(veteran, host)
        for name, measure in ("Start", start_time), ("Move", move_time):
            compare(
                f"{name} with 10,000 games",
                partial(measure, veteran, host),
                partial(measure, new, host),
                most=1.2,
            )


if __name__ == "__main__":
    main()
