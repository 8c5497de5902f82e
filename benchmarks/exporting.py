"""The longest freeze of the page as it exports, imports and deletes 20,000 studies.

python -m benchmarks.exporting
"""

import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import FilePayload, Page, expect

from benchmarks import visit
from benchmarks.importing import file_of
from benchmarks.records import WATCH_FREEZES
from benchmarks.report import figure
from connect4.site import build
from tools import chromium
from tools.host import Host

STUDIES = 20_000
LONGEST_FREEZE = 300  # milliseconds
SIZE = "Object.entries(localStorage).flat().join('').length"


def press(page: Page, name: str) -> None:
    page.get_by_role("button", name=name, exact=True).last.click()


def wait_for(page: Page, text: str) -> None:
    expect(page.get_by_text(text).first).to_be_visible(timeout=2 * visit.TIMEOUT)


def timed(page: Page, name: str, work: Callable[[], None], has_target: bool = False) -> None:
    page.wait_for_timeout(1000)  # for whatever the last step left to do
    page.evaluate("void (longestFreeze = 0)")
    start = time.monotonic()
    work()
    freeze, seconds = page.evaluate("longestFreeze"), time.monotonic() - start
    target = f"{LONGEST_FREEZE} ms" if has_target else ""
    name = f"{name} ({seconds:.1f} s): its longest freeze"
    figure(name, f"{freeze:.0f} ms", target, freeze <= LONGEST_FREEZE)


def measure(page: Page) -> None:
    backup: FilePayload = {"name": "a.json", "mimeType": "text/plain", "buffer": b""}

    def export() -> None:
        with page.expect_download(timeout=visit.TIMEOUT) as download:
            press(page, "Export")
        backup["buffer"] = Path(download.value.path()).read_bytes()

    def remove() -> None:
        press(page, "Remove")
        press(page, "Remove it")
        wait_for(page, "KB is used")

    def restore() -> None:
        page.locator("#backup-file").set_input_files(backup)
        wait_for(page, f"deleted since: {STUDIES:,} studies")
        press(page, "Restore")
        wait_for(page, f"Imported: {STUDIES:,} studies")

    press(page, "Settings")
    for _ in range(3):
        timed(page, "Export", export, has_target=True)
    full = page.evaluate(SIZE)
    press(page, "Storage")
    wait_for(page, "MB is used")
    timed(page, "Removing the import", remove)
    figure(f"Characters left of {full:,}", f"{page.evaluate(SIZE):,}")
    page.get_by_role("dialog", name="Storage").get_by_role("button", name="Done").click()
    timed(page, "Import and Restore", restore)


def main() -> None:
    games: FilePayload = {"name": "a.txt", "mimeType": "text/plain", "buffer": file_of(STUDIES)}
    with Host(build.build()) as host, chromium.launch() as browser:
        page = browser.new_page()
        page.set_default_timeout(visit.TIMEOUT)
        visit.open_site(page, host.url)
        page.goto(host.url + "#games")
        press(page, "Import")
        page.locator("#importer-file").set_input_files(games)
        press(page, f"Keep {STUDIES:,} games")
        wait_for(page, f"Kept {STUDIES:,} games")
        press(page, "Close")
        page.evaluate(WATCH_FREEZES)
        measure(page)


if __name__ == "__main__":
    main()
