"""Progress bars, which show only on a terminal and only for long work."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

DELAY = 1  # seconds


def counted(games: Iterable[T], total: int) -> Iterable[T]:
    return bar(games, total) if sys.stderr and sys.stderr.isatty() else games


def bar(games: Iterable[T], total: int | None, *, is_shown: bool = True) -> "tqdm[T]":
    from tqdm import tqdm  # only now, as the browser has neither a terminal nor tqdm

    return tqdm(games, total=total, unit=" games", delay=DELAY, leave=False, disable=not is_shown)
