"""Numbers and dates as the player's locale writes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from datetime import date


class Formats:
    """Plain English formats. The site puts the browser's in their place: see `in_browser.py`."""

    def decimal(self, value: float, places: int) -> str:
        return f"{value:,.{places}f}"

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def day(self, when: date) -> str:
        return f"{when.day} {when:%b %Y}"


_formats = Formats()


def use(formats: Formats) -> None:
    global _formats
    _formats = formats


def number(value: int) -> str:
    """Return a count, with its thousands set apart. A rating or a year is not a count."""
    return str(value) if abs(value) < 1000 else _formats.decimal(value, 0)


def decimal(value: float, places: int = 1) -> str:
    return _formats.decimal(value, places)


def percent(share: float) -> str:
    """Return a share from 0 to 1 as a whole percentage."""
    return _formats.percent(share)


def day(when: date) -> str:
    """Return a date in short, on one line."""
    return _formats.day(when).replace(" ", "\N{NO-BREAK SPACE}")
