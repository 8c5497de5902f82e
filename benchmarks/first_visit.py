"""From the address to Hard's reply, on a first visit and a later one, in English and translated.

python -m benchmarks.first_visit [first | later]
"""

import json
import random
import sys
from collections.abc import Callable, Sequence
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, expect

from benchmarks.report import figure, ratio
from benchmarks.visit import TIMEOUT
from connect4.site import build, catalogues
from tools import chromium
from tools.host import Host

LATENCY = 0.04  # seconds
ROUNDS_ON_LINE = {10e6: 5, 1.6e6: 1}  # by bits a second
# Two profiles of one language can differ by a quarter for as long as they last, so we use many.
PROFILES, ROUNDS_IN_PROFILE = 7, 3
TIMED = "de"  # the language whose start is compared with that in English
NEW_GAME = "[data-action=new_game]", "button[data-seat=hard]"
CONTINUE = ("#continue",)

# A scripted player, who presses each thing as soon as it is there. The board counts as there once a
# frame has been drawn in which it takes a disc.
PLAY = """window.played = (async (presses) => {
    const until = async (find) => {
        while (!find()) await new Promise((go) => setTimeout(go, 10));
        return find();
    };
    const shown = (selector) => [...document.querySelectorAll(selector)]
        .find((each) => each.checkVisibility({ visibilityProperty: true }));
    const column = () => shown("#board button.live:nth-child(4)");
    let python;
    addEventListener("connect4:ready", () => (python = performance.now()));
    await until(() => document.documentElement?.dataset.python);
    for (const selector of presses) (await until(() => shown(selector))).click();
    await until(column);
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const board = performance.now();
    column().click();
    await until(() => !column());
    await until(column);
    return [board, python, performance.now(), performance.timeOrigin];
})(%s)"""


class Visit(NamedTuple):
    to_board: float  # milliseconds
    to_python: float
    to_reply: float
    bytes_to_board: int
    bytes_to_reply: int


def play(context: BrowserContext, host: Host, presses: Sequence[str]) -> Visit:
    page = context.new_page()
    page.add_init_script(PLAY % json.dumps(presses))
    host.timeline.clear()
    page.goto(host.url, wait_until="commit")
    board, python, reply, origin = page.evaluate("played")
    page.close()
    sizes = (host.bytes_by((origin + moment) / 1000) for moment in (board, reply))
    return Visit(board, python, reply, *sizes)


def first_visit(browser: Browser, host: Host, language: str) -> Visit:
    with browser.new_context(locale=language) as context:
        return play(context, host, NEW_GAME)


def later_visit(context: BrowserContext, host: Host) -> Visit:
    """Get the whole site, leave a game against Hard unfinished, and come back to continue it."""
    page = context.new_page()
    page.add_init_script(PLAY % json.dumps(NEW_GAME))
    page.goto(host.url)
    page.evaluate("played")
    ready = page.locator(".offline-ready").first
    expect(ready).not_to_have_attribute("hidden", "", timeout=TIMEOUT)
    page.goto("about:blank")
    page.close()
    return play(context, host, CONTINUE)


def compare(name: str, rounds: list[list[Visit]], time: Callable[[Visit], float]) -> None:
    ratio(f"{name}, {TIMED} against en", [(time(a), time(b)) for a, b in rounds], most=1.05)


def downloads(browser: Browser, host: Host) -> None:
    english = first_visit(browser, host, "en")
    figure("Download before a first disc", f"{english.bytes_to_board / 1e3:,.0f} KB")
    figure("Download before the reply", f"{english.bytes_to_reply / 1e3:,.0f} KB")
    for code in catalogues.TRANSLATED:
        more = first_visit(browser, host, code).bytes_to_reply - english.bytes_to_reply
        figure(f"  More in {code}", f"{more / 1e3:.1f} KB", "60 KB", more <= 60e3)


def first_visits(browser: Browser, host: Host) -> None:
    for speed, count in ROUNDS_ON_LINE.items():
        host.bits_a_second = speed
        rounds = [[first_visit(browser, host, c) for c in (TIMED, "en")] for _ in range(count)]
        compare(f"First reply at {speed / 1e6:g} Mbit/s", rounds, lambda visit: visit.to_reply)


def later_rounds(browser: Browser, host: Host) -> list[list[Visit]]:
    """Return rounds of one later visit in each language, in new profiles.

    The order is shuffled, and the first round is left out, as it compiles Pyodide.
    """
    with browser.new_context(locale=TIMED) as own, browser.new_context(locale="en") as english:
        rounds = []
        for _ in range(1 + ROUNDS_IN_PROFILE):
            visits = {each: later_visit(each, host) for each in random.sample([own, english], 2)}
            rounds.append([visits[own], visits[english]])
    return rounds[1:]


def later_visits(browser: Browser, host: Host) -> None:
    rounds = [visits for _ in range(PROFILES) for visits in later_rounds(browser, host)]
    english, own = (median(visits[index].to_board for visits in rounds) for index in (1, 0))
    figure(
        f"Later visit, to a board that takes a disc: en, {TIMED}", f"{english:.0f}, {own:.0f} ms"
    )
    compare("Later visit, to Python", rounds, lambda visit: visit.to_python)
    compare("Later visit, to the reply", rounds, lambda visit: visit.to_reply)


def main() -> None:
    with Host(build.build(), compress=True) as host, chromium.launch() as browser:
        for code in TIMED, "en":  # this leaves the files gzipped, so that none is on the clock
            first_visit(browser, host, code)
        host.latency = LATENCY
        if "first" not in sys.argv:
            later_visits(browser, host)
        if "later" not in sys.argv:
            host.bits_a_second = 10e6
            downloads(browser, host)
            first_visits(browser, host)


if __name__ == "__main__":
    main()
