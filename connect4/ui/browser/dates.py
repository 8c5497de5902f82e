"""Dates in the device's own time zone, which only the browser knows."""

from collections.abc import Callable
from datetime import date

import js
from pyodide.ffi import create_proxy

from connect4.ui.browser import dom

CHECK_EVERY = 20  # seconds


def today() -> date:
    return day_of(now() // 1000)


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


def day_of(time: int) -> date:
    """Return the local date of a time in seconds since 1970."""
    moment = js.Date.new(time * 1000)
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
