"""A time limit on CPython: the function runs in a thread, which is abandoned if it is late.

Unlike a signal, this works on Windows and from any thread, and cannot be caught for ever.
"""

import contextvars
import ctypes
import sys
import threading
from collections.abc import Callable
from traceback import extract_stack
from typing import TypeVar

from connect4.api.bots.failures import Overtime

T = TypeVar("T")


def call(function: Callable[[], T], seconds: float) -> T:
    results: list[T] = []
    errors: list[BaseException] = []

    def run() -> None:
        try:
            results.append(function())
        except BaseException as error:
            errors.append(error)

    thread = threading.Thread(target=contextvars.copy_context().run, args=[run], daemon=True)
    thread.start()
    try:
        thread.join(min(seconds, threading.TIMEOUT_MAX))
        if frame := sys._current_frames().get(thread.ident or 0) if thread.is_alive() else None:
            overtime = Overtime()
            overtime.stack = extract_stack(frame)
            raise overtime
    finally:
        if not (results or errors):
            _interrupt(thread)
    if errors:
        raise errors[0]
    return results[0]


def _interrupt(thread: threading.Thread) -> None:
    """Raise `SystemExit` in a thread. One that sleeps, or catches it, is left to end by itself."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
    )
