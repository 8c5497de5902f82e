"""Calls someone else's function, and gets control back if it runs for too long."""

import sys
from collections.abc import Callable
from enum import Enum, auto
from time import monotonic
from typing import TypeAlias, TypeVar

from connect4.api.bots.failures import Overtime

T = TypeVar("T")

MOVE_TIME = 5.0  # seconds for a bot's move, unless the caller says otherwise


class Usual(Enum):
    """The limit that nobody has set: `MOVE_TIME`, or for a Kaggle agent Kaggle's own clock."""

    LIMIT = auto()


Limit: TypeAlias = float | Usual | None
Timer: TypeAlias = Callable[[Callable[[], object], float | None], object]  # such as `call`

set_alarm: Callable[[float | None], None] = lambda _: None  # noqa: E731
"""Pyodide has no threads. A host can put here a timer that raises `Overtime`. None turns it off."""


def check(seconds: Limit) -> None:
    if seconds is None or isinstance(seconds, Usual):
        return
    if not isinstance(seconds, int | float):
        raise TypeError(f"a time limit is a number of seconds, not {type(seconds).__name__}")
    if not seconds > 0:
        raise ValueError(f"a time limit must be more than 0 seconds, not {seconds}")


def call(function: Callable[[], T], seconds: float | None) -> T:
    """Returns or raises what the function does, or raises `Overtime`."""
    if seconds is None:
        return function()
    if sys.platform == "emscripten":
        limited = _with_alarm
    else:
        from connect4.api.bots.threads import call as limited
    began = monotonic()
    result = limited(function, seconds)
    if monotonic() - began > seconds:  # one long call into C cannot be interrupted
        raise Overtime
    return result


def _with_alarm(function: Callable[[], T], seconds: float) -> T:
    set_alarm(seconds)
    try:
        return function()
    finally:
        set_alarm(None)
