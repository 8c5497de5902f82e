"""The device's clock, and the change of its date."""

from collections.abc import Callable
from datetime import date

import js
from pyodide.ffi import create_proxy

from connect4.ui.browser import dom

CHECK_EVERY = 20  # seconds


def today() -> date:
    return date.fromtimestamp(now() // 1000)


def now() -> int:
    """Return the time in milliseconds since 1970."""
    return int(js.Date.now())


def on_new_day(handler: Callable[[], None]) -> None:
    """Call `handler` when the date changes. Timers sleep with the device, so each return checks."""
    seen = today()

    def check(*_: object) -> None:
        nonlocal seen
        if seen != today():
            seen = today()
            handler()

    js.setInterval(create_proxy(check), CHECK_EVERY * 1000)
    dom.on(js.document, "visibilitychange", check)
