"""The Python end of limits.js, in the bot's worker: each limit becomes an exception in the bot."""

import signal
import sys
import time
from collections.abc import Callable
from typing import NoReturn

from connect4.api.bots import time_limit
from connect4.api.bots.failures import Overtime
from connect4.features.workshop import (
    string_bug,
    tasks,  # noqa: F401  (loaded now, before Run is pressed)
)
from connect4.features.workshop.memory import MemoryWatch

# Calls within one another. Freeing a far longer traceback overflows the browser's stack.
MOST_CALLS = 1000

_set_recursion_limit = sys.setrecursionlimit


def install(set_alarm: Callable[[float | None], None]) -> None:
    time_limit.set_alarm = set_alarm
    time.sleep = _sleep  # type: ignore[assignment]
    sys.setrecursionlimit = lambda calls: _set_recursion_limit(min(calls, MOST_CALLS))
    signal.signal(signal.SIGALRM, _out_of_time)
    MemoryWatch().start()
    string_bug.avoid()


def _sleep(seconds: float) -> None:
    """Wait in a loop that signals can interrupt, unlike the one in Pyodide's `time.sleep`."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def _out_of_time(*_: object) -> NoReturn:
    raise Overtime
