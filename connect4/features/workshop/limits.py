"""The Python end of limits.js, in the bot's worker: its signals become exceptions in the bot."""

import signal
from collections.abc import Callable
from typing import NoReturn

from connect4.api import time_limit
from connect4.features.workshop import tasks  # noqa: F401  (loaded now, before Run is pressed)


def install(set_alarm: Callable[[float | None], None]) -> None:
    time_limit.set_alarm = set_alarm
    signal.signal(signal.SIGALRM, _out_of_time)
    signal.signal(signal.SIGUSR1, _out_of_memory)


def _out_of_time(*_: object) -> NoReturn:
    raise time_limit.Overtime


def _out_of_memory(*_: object) -> NoReturn:
    raise MemoryError
