"""How fast a move reaches a friend, and how soon play goes on after the relays were gone.

python -m benchmarks.online
"""

import json
import time
from contextlib import ExitStack
from statistics import median

import nostr_sdk
from playwright.sync_api import Page, expect
from websockets.sync.client import connect

from benchmarks import visit
from benchmarks.report import figure
from connect4.online.relay import PASSING_KIND
from connect4.site import build
from tools import chromium
from tools.check_relays import random_event
from tools.faulty_relay import FaultyRelay
from tools.host import Host

LATENCY = 0.04  # seconds, each way between a device and a relay
DRAW = "572211377324167123331361722547645456544566"
TIMED_MOVES = 30
OUTAGES = {5: 7, 60: 5}  # seconds without a relay, and how often that is tried
# Notes when a column is pressed, and the first frame after a column has gained a disc.
NOTE_TIMES = """() => {
  addEventListener("pointerup", () => (window.tapped = Date.now()), { capture: true });
  const watcher = new MutationObserver((changes) => {
    if (changes.some((change) => change.oldValue !== change.target.ariaLabel))
      requestAnimationFrame(() => (window.fell = Date.now()));
  });
  const what = { subtree: true, attributeFilter: ["aria-label"], attributeOldValue: true };
  watcher.observe(document.getElementById("board"), what);
}"""


def network_time(url: str) -> float:
    """Return the median milliseconds from one bare connection to another, through a relay."""
    keys, times = nostr_sdk.Keys.generate(), []
    with connect(url) as writer, connect(url) as reader:
        reader.send(json.dumps(["REQ", "all", {"authors": [keys.public_key().to_hex()]}]))
        reader.recv()
        for _ in range(TIMED_MOVES):
            text = json.dumps(
                ["EVENT", random_event(keys, PASSING_KIND, int(time.time()), [], 540)]
            )
            start = time.perf_counter()
            writer.send(text)
            reader.recv()
            times.append(1000 * (time.perf_counter() - start))
    return median(times)


def seat(host: Host, red: Page, yellow: Page) -> None:
    red.goto(host.url + "#invite")
    red.get_by_role("button", name="Play online").click(timeout=visit.TIMEOUT)
    yellow.goto(red.get_by_label("Link to this game").input_value())
    yellow.get_by_role("button", name="Join").click(timeout=visit.TIMEOUT)
    for page in red, yellow:
        expect(page.get_by_text("Here", exact=True)).to_be_visible(timeout=visit.TIMEOUT)
        page.evaluate(NOTE_TIMES)
    time.sleep(10)  # for the rest of the site to be fetched


def tap(mover: Page, friend: Page, digit: str) -> float:
    """Make a move, and return when that was."""
    friend.evaluate("window.fell = 0")
    mover.get_by_role("button", name=f"Column {digit}").click()
    return float(mover.evaluate("tapped"))


def fall(friend: Page) -> float:
    return float(friend.wait_for_function("fell", polling=500, timeout=visit.TIMEOUT).json_value())


def main() -> None:
    with ExitStack() as stack:
        relays = [stack.enter_context(FaultyRelay()) for _ in range(3)]
        for relay in relays:
            relay.latency = LATENCY
        network = network_time(relays[0].url)
        host = stack.enter_context(Host(build.build(relays=[relay.url for relay in relays])))
        browser = stack.enter_context(chromium.launch())
        pages = [browser.new_page(viewport={"width": 360, "height": 640}) for _ in range(2)]
        seat(host, *pages)
        turns = iter([(pages[n % 2], pages[1 - n % 2], digit) for n, digit in enumerate(DRAW)])

        extra = []
        for _, (mover, friend, digit) in zip(range(TIMED_MOVES), turns, strict=False):
            tapped = tap(mover, friend, digit)
            extra.append(fall(friend) - tapped - network)
            time.sleep(1)
        name = f"From a tap to the friend's disc, above the network's {network:.0f} ms"
        figure(name, f"{median(extra):.0f} ms", "150 ms", median(extra) <= 150)
        figure(f"The slowest of those {TIMED_MOVES} moves", f"{max(extra):.0f} ms")

        for outage, tries in OUTAGES.items():
            waits = []
            for number, (mover, friend, digit) in zip(range(tries), turns, strict=False):
                for relay in relays:
                    relay.die()
                tap(mover, friend, digit)
                time.sleep(outage + number / tries * 2)  # at another moment between two tries
                relays[0].revive()
                returned = time.time()
                waits.append(fall(friend) / 1000 - returned)
            name = f"Back in play after {outage} s with no relay, the worst of {tries}"
            figure(name, f"{max(waits):.1f} s", "3 s", max(waits) <= 3)
            figure("The median of those", f"{median(waits):.1f} s")


if __name__ == "__main__":
    main()
