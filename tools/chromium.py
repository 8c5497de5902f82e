"""Chromium under Playwright, for the tests, the benchmarks and the README's pictures.

`python -m tools.chromium` installs Playwright's own, unless there is one on PATH.
"""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

# The same engine without the browser's own windows, which takes about a fifth less time.
HEADLESS_SHELL = "chromium-headless-shell"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Parts of the browser's own window that are web pages. Each new context would load them in a
# process of their own, though a headless browser never shows them.
UNSEEN_FEATURES = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"
# Every context compiles Pyodide afresh, and a short visit ends before optimising it has paid off.
NO_WASM_OPTIMISER = "--js-flags=--liftoff-only"

_feature_flags: list[str] = []  # found at the first launch


def on_path(*preferred: str) -> str | None:
    """Return the browser that CHROMIUM names, else one on PATH, else None for Playwright's own."""
    found = filter(None, map(shutil.which, (*preferred, *NAMES)))
    return os.environ.get("CHROMIUM") or next(found, None)


@contextmanager
def launch(*flags: str) -> Iterator[Browser]:
    """Run a headless browser, with any further flags for its command line."""
    with sync_playwright() as playwright:
        arguments = [*_without_unseen_features(playwright), *flags]
        browser = playwright.chromium.launch(
            executable_path=on_path(HEADLESS_SHELL), args=arguments
        )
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


def _without_unseen_features(playwright: Playwright) -> list[str]:
    """Return the flag that turns off `UNSEEN_FEATURES`, and those that Playwright turns off.

    Chromium reads only the last --disable-features, so ours must repeat Playwright's list. Only a
    running browser can tell what that is.
    """
    if not _feature_flags:
        with playwright.chromium.launch(executable_path=on_path(HEADLESS_SHELL)) as browser:
            command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
        theirs = re.findall(r"--disable-features=(\S+)", command)
        _feature_flags.append(f"--disable-features={','.join([*theirs, UNSEEN_FEATURES])}")
    return _feature_flags


if __name__ == "__main__" and not on_path():
    sys.exit(subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]))
