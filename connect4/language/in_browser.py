"""Takes up the language that the page has chosen. static/python.js calls this."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

import js
from pyodide.ffi import to_js

from connect4.language import formats, messages

if TYPE_CHECKING:
    from datetime import date


class BrowserFormats(formats.Formats):
    """The browser knows every locale, down to the region: de-CH writes 1’000, and de 1.000."""

    def __init__(self, locale: str) -> None:
        self._locale = locale

    def decimal(self, value: float, places: int) -> str:
        digits = {"minimumFractionDigits": places, "maximumFractionDigits": places}
        return str(_formatter("NumberFormat", self._locale, **digits).format(value))

    def percent(self, share: float) -> str:
        return str(_formatter("NumberFormat", self._locale, style="percent").format(share))

    def day(self, when: date) -> str:
        style = {"day": "numeric", "month": "short", "year": "numeric", "timeZone": "UTC"}
        midnight = js.Date.UTC(when.year, when.month - 1, when.day)
        return str(_formatter("DateTimeFormat", self._locale, **style).format(midnight))


def use(locale: str, is_translated: bool) -> None:
    """Use a locale's formats, and the catalogue that came in the language's zip, if one did."""
    formats.use(BrowserFormats(locale))
    if is_translated:
        import gettext
        import io
        import pkgutil

        data = pkgutil.get_data("localized", "messages.mo") or b""
        messages.use(gettext.GNUTranslations(io.BytesIO(data)))


@cache
def _formatter(kind: str, locale: str, **options: object) -> Any:
    return getattr(js.Intl, kind).new(locale, to_js(options))
