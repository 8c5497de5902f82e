"""Dates in the device's own time zone, which only the browser knows."""

from datetime import date
from typing import Any

import js


def today() -> date:
    return _date_of(js.Date.new())


def day_of(time: int) -> date:
    """`time` is in seconds since 1970."""
    return _date_of(js.Date.new(time * 1000))


def _date_of(moment: Any) -> date:
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())
