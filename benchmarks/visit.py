"""What the benchmarks of the page do with it."""

import re

from playwright.sync_api import Page, expect

TIMEOUT = 120_000  # milliseconds


def open_site(page: Page, url: str) -> None:
    """Go there, and wait until the first visit has nothing left to download."""
    page.goto(url)
    expect(page.get_by_text("Ready for offline use").first).to_be_visible(timeout=TIMEOUT)


def start_game(page: Page, level: str) -> None:
    if "#game=" in page.url:
        page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name=re.compile(f"^{level}")).click()
