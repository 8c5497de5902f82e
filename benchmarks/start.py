"""The time to start and to move: against Pyodide as shipped, and with 20,000 games stored.

python -m benchmarks.start
"""

from functools import partial
from unittest.mock import patch

from playwright.sync_api import Browser, Page

from benchmarks import visit
from benchmarks.report import compare
from benchmarks.stored import local_games, store
from connect4.site import build, runtime
from tools import chromium
from tools.host import Host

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
STORED_GAMES = 20_000
DRAWN_GAME = "572211377324167123331361722547645456544566"


def returning_visitor(browser: Browser, host: Host) -> Page:
    """A profile that has been here before, and has a game to continue."""
    page = browser.new_context(reduced_motion="reduce").new_page()
    visit.open_site(page, host.url)
    visit.start_game(page, "Two players")
    page.keyboard.press("4")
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


def main() -> None:
    with patch.object(runtime, "trimmed_stdlib", runtime.shipped_stdlib().read_bytes):
        untrimmed = build.build()
    with Host(build.build()) as host, Host(untrimmed) as shipped, chromium.launch() as browser:
        new, slow, well_used = (returning_visitor(browser, each) for each in (host, shipped, host))
        compare(
            "Warm start, against the shipped library",
            lambda: start_time(new, host),
            lambda: start_time(slow, shipped),
            most=0.5,
        )
        store(well_used, host, local_games(STORED_GAMES))
        assert well_used.evaluate("localStorage.length") > STORED_GAMES
        well_used.goto(host.url)  # a first start reads every game, and keeps their summaries
        well_used.wait_for_function("() => localStorage['connect4:index']", timeout=visit.TIMEOUT)
        for name, measure, most in ("Start", start_time, 1.3), ("Move", move_time, 1.2):
            compare(
                f"{name} with 20,000 games",
                partial(measure, well_used, host),
                partial(measure, new, host),
                most=most,
            )


if __name__ == "__main__":
    main()
