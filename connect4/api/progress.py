"""Progress bars, which show only on a terminal and only for long work."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from tqdm import tqdm

DELAY = 1  # seconds


@contextmanager
def bar(total: int | None) -> Iterator[Callable[[], object]]:
    """Gives the function to call after each game."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda: None
        return
    with new_bar(total) as shown:
        yield shown.update


def new_bar(total: int | None, *, is_shown: bool = True) -> tqdm[NoReturn]:
    from tqdm import tqdm  # only now, as the browser has neither a terminal nor tqdm

    return tqdm(total=total, unit=" games", delay=DELAY, leave=False, disable=not is_shown)
