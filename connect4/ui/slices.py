"""Runs long work on the page's own thread, a slice at a time, so that the page still responds."""

import time
from collections.abc import Callable
from typing import TypeVar

from connect4.engine.pausable import Clock, Pausable
from connect4.worker.client import Later

FIRST_SLICE = 0.1  # seconds; most work ends within it, and so never shows as under way
SLICE = 0.02

T = TypeVar("T")


def run_in_slices(
    work: Pausable[T],
    later: Later,
    on_done: Callable[[T], None],
    on_pause: Callable[[], None] = lambda: None,
    clock: Clock = time.monotonic,
    first_slice: float = FIRST_SLICE,
) -> Callable[[], None]:
    """Run the first slice at once, and return a function that cancels the rest."""
    cancelled = False

    def cancel() -> None:
        nonlocal cancelled
        cancelled = True

    def run(seconds: float) -> None:
        if cancelled:
            return
        deadline = clock() + seconds
        try:
            while clock() < deadline:
                next(work)
        except StopIteration as stop:
            result = stop.value
        else:
            later(0, lambda: run(SLICE))
            on_pause()
            return
        on_done(result)

    run(first_slice)
    return cancel
