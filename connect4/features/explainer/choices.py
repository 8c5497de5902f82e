"""What a person has set in each chapter, kept with the history's entry for Back and reload."""

from contextlib import suppress
from functools import cache
from urllib.parse import parse_qsl, urlencode

import js
from pyodide.ffi import JsException

from connect4.rules import Game, GameError, notation
from connect4.ui.browser import dom
from connect4.ui.routes.navigation import RETRY_AFTER


def find(name: str) -> str | None:
    return _choices().get(name)


def find_game(name: str) -> Game | None:
    with suppress(KeyError, GameError):
        return notation.from_digits(_choices()[name])
    return None


def keep(name: str, value: object) -> None:
    _choices()[name] = str(value)
    _write()


@cache
def _choices() -> dict[str, str]:
    dom.on(js.window, "hashchange", lambda _: _write())  # a link to a chapter makes a new entry
    note = js.history.state
    return dict(parse_qsl(note, keep_blank_values=True)) if isinstance(note, str) else {}


def _write() -> None:
    try:
        js.history.replaceState(urlencode(_choices()), "")
    except JsException:  # Safari refuses when it comes too often
        dom.later(RETRY_AFTER, _write)
