"""Progress bars, which show only on a terminal and only for long work."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

DELAY = 1  # seconds


@contextmanager
def bar(total: int | None) -> Iterator[Callable[[], object]]:
    """Gives the function to call after each game."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    from tqdm import tqdm  # the browser has neither a terminal nor tqdm

    with tqdm(total=total, unit=" games", delay=DELAY, leave=False) as shown:
        yield shown.update
