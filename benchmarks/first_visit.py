"""From the address to Hard's reply, on a first visit and a later one, beside the latest release.

python -m benchmarks.first_visit [first | later]
"""

import json
import re
import sys
from functools import partial
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, expect

from benchmarks import visit
from benchmarks.report import ROUNDS, compare, figure, ratio
from connect4.site import build
from tools import chromium, released
from tools.host import Host

LATENCY = 0.04  # seconds
ROUNDS_ON_LINE = {10e6: 5, 1.6e6: 3}  # by bits a second

# A scripted player, who presses each thing as soon as it is there. The board counts as there once a
# frame has been drawn in which it takes a disc.
PLAY = """window.played = (async (presses) => {
    const until = async (find) => {
        while (!find()) await new Promise((go) => setTimeout(go, 10));
        return find();
    };
    const shown = (text) => [...document.querySelectorAll("button")]
        .find((each) => each.getClientRects().length && each.textContent.trim().startsWith(text));
    const says = (text) => document.querySelector("#status")?.textContent.includes(text);
    await until(() => document.documentElement?.dataset.python);
    for (const name of presses) (await until(() => shown(name))).click();
    await until(() => says("Your turn"));
    await new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
    const board = performance.now();
    document.querySelector("[aria-label^='Column 4']").click();
    await until(() => !says("Your turn"));
    await until(() => says("Your turn"));
    return [board, performance.now(), performance.timeOrigin];
})(%s)"""


class Visit(NamedTuple):
    to_board: float  # milliseconds
    to_reply: float
    bytes_to_board: int
    bytes_to_reply: int


def play(context: BrowserContext, host: Host, *presses: str) -> Visit:
    page = context.new_page()
    page.add_init_script(PLAY % json.dumps(presses))
    host.timeline.clear()
    page.goto(host.url, wait_until="commit")
    board, reply, origin = page.evaluate("played")
    page.close()
    return Visit(
        board, reply, *(host.bytes_by((origin + moment) / 1000) for moment in (board, reply))
    )


def first_time(browser: Browser, host: Host, visits: list[Visit]) -> float:
    with browser.new_context() as context:
        visits.append(play(context, host, "New game", "Hard"))
    return visits[-1].to_reply


def first_visits(browser: Browser, ours: Host, old: Host) -> None:
    for speed, rounds in ROUNDS_ON_LINE.items():
        new_visits: list[Visit] = []
        old_visits: list[Visit] = []
        ours.bits_a_second = old.bits_a_second = speed
        compare(
            f"First visit at {speed / 1e6:g} Mbit/s",
            partial(first_time, browser, ours, new_visits),
            partial(first_time, browser, old, old_visits),
            most=1,
            rounds=rounds,
        )
        for name, field in ("a first disc", "bytes_to_board"), ("the reply", "bytes_to_reply"):
            new, was = (
                median(getattr(v, field) for v in each) for each in (new_visits, old_visits)
            )
            most = 100e3 if field == "bytes_to_board" else was
            figure(
                f"  Download before {name} ({was / 1e3:,.1f} KB)",
                f"{new / 1e3:,.1f} KB",
                f"{most / 1e3:,.1f} KB",
                new <= most,
            )


def regular(browser: Browser, host: Host) -> BrowserContext:
    """A profile that has the whole site."""
    context = browser.new_context()
    page = context.new_page()
    visit.open_site(page, host.url)
    page.close()
    return context


def later_visit(context: BrowserContext, host: Host) -> Visit:
    """Leave a game against Hard unfinished, and then come back to continue it."""
    page = context.new_page()
    visit.open_site(page, host.url)
    visit.start_game(page, "Hard")
    page.keyboard.press("1")
    expect(page.get_by_role("status")).to_contain_text(re.compile("played.*Your turn"))
    page.goto("about:blank")
    page.close()
    return play(context, host, "Continue")


def later_visits(browser: Browser, ours: Host, old: Host) -> None:
    profiles = [(regular(browser, host), host) for host in (ours, old)]
    rounds = [[later_visit(*profile) for profile in profiles] for _ in range(ROUNDS)]
    ratio(
        "Later visit: to a board that takes a disc",
        [(a.to_board, b.to_board) for a, b in rounds],
        most=0.15,
    )
    ratio("Later visit: to the reply", [(a.to_reply, b.to_reply) for a, b in rounds], most=0.85)


def main() -> None:
    ours, old = (Host(site, compress=True) for site in (build.build(), released.site()))
    with ours, old, chromium.launch() as browser:
        for host in ours, old:  # this leaves every file gzipped, so that none is on the clock
            regular(browser, host).close()
            first_time(browser, host, [])
        ours.latency = old.latency = LATENCY
        if "first" not in sys.argv:
            later_visits(browser, ours, old)
        if "later" not in sys.argv:
            first_visits(browser, ours, old)


if __name__ == "__main__":
    main()
