"""Progress bars, which show only on a terminal or in a notebook, and only for long work."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

DELAY = 1  # seconds


def counted(items: Iterable[T], total: int, unit: str = "games") -> Iterable[T]:
    return bar(items, total, unit) if is_watched() else items


def is_watched() -> bool:
    return "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())


def bar(
    items: Iterable[T], total: int | None, unit: str = "games", *, is_shown: bool = True
) -> "tqdm[T]":
    from tqdm import tqdm  # only now, as the browser has neither a terminal nor tqdm

    return tqdm(items, total=total, unit=f" {unit}", delay=DELAY, leave=False, disable=not is_shown)
