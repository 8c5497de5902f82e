"""The positions that a person has set, kept with the history's entry for Back and reload."""

from contextlib import suppress
from functools import cache
from urllib.parse import parse_qsl, urlencode

import js
from pyodide.ffi import JsException

from connect4.rules import Game, GameError, notation
from connect4.ui.browser import dom
from connect4.ui.routes.navigation import RETRY_AFTER


def find(chapter: str) -> Game | None:
    with suppress(KeyError, GameError):
        return notation.from_digits(_positions()[chapter])
    return None


def keep(chapter: str, game: Game) -> None:
    _positions()[chapter] = str(game)
    _write()


@cache
def _positions() -> dict[str, str]:
    dom.on(js.window, "hashchange", lambda _: _write())  # a link to a chapter makes a new entry
    note = js.history.state
    return dict(parse_qsl(note, keep_blank_values=True)) if isinstance(note, str) else {}


def _write() -> None:
    try:
        js.history.replaceState(urlencode(_positions()), "")
    except JsException:  # Safari refuses when it comes too often
        dom.later(RETRY_AFTER, _write)
