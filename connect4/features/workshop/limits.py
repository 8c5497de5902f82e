"""The Python end of limits.js, in the bot's worker: its signals become exceptions in the bot."""

import signal
import time
from collections.abc import Callable
from typing import NoReturn

from connect4.api.bots import time_limit
from connect4.api.bots.failures import Overtime
from connect4.features.workshop import tasks  # noqa: F401  (loaded now, before Run is pressed)


def install(set_alarm: Callable[[float | None], None]) -> None:
    time_limit.set_alarm = set_alarm
    time.sleep = _sleep  # type: ignore[assignment]
    signal.signal(signal.SIGALRM, _out_of_time)
    signal.signal(signal.SIGUSR1, _out_of_memory)


def _sleep(seconds: float) -> None:
    """Wait in a loop that signals can interrupt, unlike the one in Pyodide's `time.sleep`."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def _out_of_time(*_: object) -> NoReturn:
    raise Overtime


def _out_of_memory(*_: object) -> NoReturn:
    raise MemoryError
