"""Long work as a generator that yields between slices.

The caller decides what a pause is for: reading a clock, reporting progress, or letting a
request to cancel arrive. To cancel is simply not to resume.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Pausable: TypeAlias = Generator[None, None, T]
Clock: TypeAlias = Callable[[], float]  # in seconds


def run_to_end(work: Pausable[T]) -> T:
    """Run to the end without pausing, and return the result."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result
