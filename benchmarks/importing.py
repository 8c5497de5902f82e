"""Importing a file of games.

python -m benchmarks.importing
"""

from random import Random
from statistics import median

from playwright.sync_api import Browser, FilePayload, expect

from benchmarks import visit
from benchmarks.records import WATCH_FREEZES
from benchmarks.report import figure
from connect4.rules import Game
from connect4.rules.study import Study
from connect4.site import build
from connect4.text import writer
from tools import chromium
from tools.host import Host

ROUNDS = 3


def file_of(count: int) -> bytes:
    """Different random games, every other one with a tag and numbered cells."""
    rng, games = Random(1), dict[Game, None]()
    while len(games) < count:
        game = Game()
        while not game.outcome:
            game = game.play(rng.choice(game.position.open_columns))
        games[game] = None
    texts = (
        writer.study_text(Study((game.moves,)).named(f"Game {n}")) + "\n" if n % 2 else str(game)
        for n, game in enumerate(games)
    )
    return "\n".join(texts).encode()


def import_file(browser: Browser, host: Host, data: bytes, count: int) -> tuple[float, float]:
    """The seconds from choosing the file until all is kept, and the longest freeze in ms."""
    with browser.new_context() as context:
        page = context.new_page()
        visit.open_site(page, host.url)
        page.goto(host.url + "#games")
        page.get_by_role("button", name="Import", exact=True).click()
        page.wait_for_timeout(3000)  # for the worker to finish starting
        page.evaluate(WATCH_FREEZES)
        file: FilePayload = {"name": "a.txt", "mimeType": "text/plain", "buffer": data}
        page.evaluate(TIME_IMPORT)
        page.locator("#importer-file").set_input_files(file)
        expect(page.get_by_text(f"Kept {count:,} games")).to_be_visible(timeout=visit.TIMEOUT)
        return page.evaluate("took") / 1000, page.evaluate("longestFreeze")


# Presses Keep the moment that it is offered.
TIME_IMPORT = """() => {
    const part = (name) => document.getElementById(`importer-${name}`);
    const [file, keep, see] = ["file", "keep", "see"].map(part);
    let start;
    file.addEventListener("change", () => (start = performance.now()));
    new MutationObserver(() => keep.hidden || setTimeout(() => keep.hidden || keep.click()))
        .observe(keep, { attributes: true });
    new MutationObserver(() => see.hidden || (window.took = performance.now() - start))
        .observe(see, { attributes: true });
}"""


def main() -> None:
    files = {count: file_of(count) for count in (1000, 10_000)}
    runs: dict[int, list[tuple[float, float]]] = {count: [] for count in files}
    with Host(build.build()) as host, chromium.launch() as browser:
        for _ in range(ROUNDS):
            for count, data in files.items():
                runs[count].append(import_file(browser, host, data, count))
    seconds = {count: median(taken for taken, _ in own) for count, own in runs.items()}
    for count, own in runs.items():
        figure(f"Importing {count:,} games", f"{seconds[count]:.2f} s")
        figure("  its longest freeze", f"{max(freeze for _, freeze in own):.0f} ms")
    ratio = seconds[10_000] / seconds[1000]
    figure("10,000 games against 1,000", f"{ratio:.1f}", "12", ratio <= 12)


if __name__ == "__main__":
    main()
