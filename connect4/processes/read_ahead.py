"""Goes through slow input in a thread, so that waiting for it can end."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from time import monotonic
from typing import Generic, TypeVar

from connect4.processes.child import POLL

T = TypeVar("T")

LONG_PAUSE, SHORT_PAUSE = 0.25, 0.002  # seconds
HELD = 64  # items


class ReadAhead(Generic[T]):
    """Holds only so many of the items."""

    def __init__(self, items: Iterable[T], most: int) -> None:
        self._queue: Queue[list[T] | Exception] = Queue(most)  # an empty list is the end
        self.has_ended = False
        Thread(target=self._read, args=[items], daemon=True).start()

    def take(self, most: int, seconds: float = float("inf")) -> list[T]:
        """Wait for one item, and return it with others that are ready. At the end, return none."""
        taken: list[T] = []
        deadline = monotonic() + seconds
        while not (self.has_ended or len(taken) == most or (taken and self._queue.empty())):
            with suppress(Empty):
                entry = self._queue.get(timeout=min(POLL, seconds))
                if isinstance(entry, Exception):
                    raise entry
                taken, self.has_ended = taken + entry, not entry
            if monotonic() > deadline:
                break
        return taken

    def _read(self, items: Iterable[T]) -> None:
        try:
            for item in items:
                self._queue.put([item])
            self._queue.put([])
        except Exception as error:
            self._queue.put(error)


def with_pauses(items: Iterable[T]) -> Iterator[T | None]:
    """Yield the items, and None whenever the next is slow to come.

    Once it has paused, the writer is likely one that waits for each answer, so the wait is short.
    """
    source, seconds = ReadAhead(items, HELD), LONG_PAUSE
    while not source.has_ended:
        if taken := source.take(1, seconds):
            seconds = LONG_PAUSE
        elif not source.has_ended:
            yield None
            taken, seconds = source.take(1), SHORT_PAUSE
        yield from taken
