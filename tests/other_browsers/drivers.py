"""Starts Firefox and WebKit, through Selenium: Playwright cannot drive Debian's builds."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException

# Imitating one would take most of the processor.
WITHOUT_GRAPHICS_CARD = {
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
}


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("--headless")
    driver = shutil.which("geckodriver")
    # On a busy machine it sometimes dies as it starts, before it has opened any page.
    with suppress(WebDriverException):
        return webdriver.Firefox(options, webdriver.FirefoxService(driver))
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


@contextmanager
def webkit():
    """WebKit on a screen of its own, as two windows on one would take each other's focus."""
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            on_screen = (
                os.environ
                | WITHOUT_GRAPHICS_CARD
                | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            )
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=on_screen)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()
