"""The time to open the list of games with many, and how You bears an import in another tab.

python -m benchmarks.records
"""

import json

from playwright.sync_api import Browser, FilePayload, Page, expect

from benchmarks import visit
from benchmarks.report import ROUNDS, compare, figure
from benchmarks.stored import STORED_GAMES, local_games, store
from connect4.engine.scores import Result
from connect4.friends.kept import FriendGame
from connect4.friends.shared import SharedGame
from connect4.players.local_game import LocalGame
from connect4.players.registry import HARD
from connect4.rules import Colour
from connect4.site import build
from connect4.storage import backup
from connect4.storage.friend_games import FRIEND_GAMES
from connect4.storage.local_games import GAMES
from connect4.storage.store import PREFIX
from tools import chromium
from tools.host import Host

# Opens the list as soon as Python is there, and notes how long until the games have been drawn.
RECORDS = """window.listed = new Promise((resolve) => addEventListener("connect4:ready", () => {
    const start = performance.now();
    location.hash = "games";
    const look = () => document.querySelector(".row-list:not([hidden]) li")
        ? setTimeout(() => resolve(performance.now() - start))
        : requestAnimationFrame(look);
    requestAnimationFrame(look);
}))"""
# Notes the longest time for which the page could not run a timer.
WATCH_FREEZES = """() => {
    let last = performance.now();
    window.longestFreeze = 0;
    setInterval(() => {
        longestFreeze = Math.max(longestFreeze, performance.now() - last);
        last = performance.now();
    }, 10);
}"""


def with_games(browser: Browser, host: Host, count: int) -> Page:
    page = browser.new_page()
    visit.open_site(page, host.url)
    store(page, host, local_games(count))
    page.add_init_script(RECORDS)
    return page


def records_time(page: Page, host: Host, played_since: LocalGame) -> float:
    """On a fresh load, with a game that the list has not seen before."""
    store(page, host, [played_since])
    page.goto(host.url)
    milliseconds: float = page.evaluate("listed")
    page.wait_for_timeout(1500)  # as a person would stay, while the summaries are stored
    page.goto("about:blank")
    return milliseconds


def records(browser: Browser, host: Host) -> None:
    many, few = (with_games(browser, host, count) for count in (STORED_GAMES, 100))
    later = iter(local_games(2 * ROUNDS + 2, first=STORED_GAMES))
    first, _ = (records_time(page, host, next(later)) for page in (many, few))
    figure("The list, the first time that it meets 10,000 games", f"{first:,.0f} ms")
    compare(
        "The list with 10,000 games, against 100",
        lambda: records_time(many, host, next(later)),
        lambda: records_time(few, host, next(later)),
        most=2,
    )


def with_friends(browser: Browser, host: Host, count: int) -> Page:
    """Against twenty friends, with every other game still going on."""
    page, entries = with_games(browser, host, 0), {}
    for number, local in enumerate(local_games(count)):
        game = local.game if number % 2 else local.game.upto(6)
        shared = SharedGame(f"{number:08x}", names=("Me", f"Friend {number % 20}"), game=game)
        held = FriendGame(shared, Colour.RED, local.began)
        document = {"version": FRIEND_GAMES.version, **FRIEND_GAMES.write(held)}
        entries[PREFIX + FRIEND_GAMES.key_of(held)] = json.dumps(document)
    page.evaluate("entries => void Object.assign(localStorage, entries)", entries)
    return page


def records_with_friends(browser: Browser, host: Host) -> None:
    many, few = (with_friends(browser, host, count) for count in (3000, 300))
    later = iter(local_games(2 * ROUNDS))
    compare(
        "The list with 3,000 friends' games, against 300",
        lambda: records_time(many, host, next(later)),
        lambda: records_time(few, host, next(later)),
        most=12,
    )


def import_beside_records(browser: Browser, host: Host, count: int) -> None:
    watcher = browser.new_context().new_page()
    visit.open_site(watcher, host.url)
    watcher.get_by_role("link", name="You", exact=True).click()
    importer = watcher.context.new_page()
    visit.open_site(importer, host.url)
    importer.wait_for_timeout(3000)  # for the workers to finish starting
    imported = local_games(count)
    document = {"format": backup.FORMAT, "version": 2, "puzzles": [], "solved": [], "set_aside": {}}
    text = json.dumps(document | {"games": [GAMES.write(local) for local in imported]})

    importer.get_by_role("button", name="Settings").click()
    watcher.evaluate(WATCH_FREEZES)
    file: FilePayload = {"name": "a.json", "mimeType": "text/plain", "buffer": text.encode()}
    importer.locator("#backup-file").set_input_files(file)
    lost = sum(m.seats.opponent is HARD and m.result is Result.LOSS for m in imported)
    last_cell = watcher.get_by_role("row", name="Hard").get_by_role("cell").last
    expect(last_cell).to_have_text(f"{lost:,}", timeout=visit.TIMEOUT)
    name = f"Longest freeze of You, as another tab imports {count:,}"
    figure(name, f"{watcher.evaluate('longestFreeze'):,.0f} ms")
    watcher.context.close()


def main() -> None:
    with Host(build.build()) as host, chromium.launch() as browser:
        records(browser, host)
        records_with_friends(browser, host)
        for count in 1000, STORED_GAMES:
            import_beside_records(browser, host, count)


if __name__ == "__main__":
    main()
