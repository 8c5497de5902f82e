"""Chromium under Playwright, for the tests, the benchmarks and the README's pictures.

`python -m tools.chromium` installs Playwright's own, unless there is one on PATH.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, sync_playwright

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def on_path() -> str | None:
    """The browser that CHROMIUM names, or else one on PATH. None means Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


@contextmanager
def launch(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=on_path(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


@contextmanager
def launch_profile(folder: Path) -> Iterator[BrowserContext]:
    """Run a browser on the profile in a folder, whose settings apply as a person's would."""
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=on_path() or playwright.chromium.executable_path
        ) as context,
    ):
        yield context


if __name__ == "__main__" and not on_path():
    sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
