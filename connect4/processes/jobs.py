"""`map` over several processes, in order, and with only so much read ahead.

`Executor.map` and `Pool.imap` both read all of their input at once.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from time import perf_counter
from typing import Generic, TypeVar

from connect4.processes.child import POLL
from connect4.processes.pool import Pool, first_done

T = TypeVar("T")
R = TypeVar("R")

AHEAD = 256  # batches for each process: enough to keep the others busy during a slow one
BATCH_SECONDS = 0.01  # sending a batch costs about as much as solving an easy position
LARGEST_BATCH = 32


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Yield the results in order, each as soon as it is ready, even while input is awaited."""
    if jobs == 1:
        yield from map(work, items)
        return
    size = 1  # of a batch, adjusted so that one takes about `BATCH_SECONDS`

    def submit(pool: Pool) -> Iterator[Future[tuple[list[R], float]]]:
        source = _ReadAhead(items, LARGEST_BATCH)
        while batch := source.take(size):
            yield pool.submit(_timed, work, batch)

    with Pool(jobs) as pool:
        futures = _ReadAhead(submit(pool), AHEAD * pool.size)
        while taken := futures.take(1):
            results, seconds = first_done(taken).result()
            size = 1 + min(int(len(results) * BATCH_SECONDS / (seconds + 1e-6)), LARGEST_BATCH - 1)
            yield from results


class _ReadAhead(Generic[T]):
    """Goes through the items in a thread, and holds only so many."""

    def __init__(self, items: Iterable[T], most: int) -> None:
        self._queue: Queue[list[T] | Exception] = Queue(most)  # an empty list is the end
        self._has_ended = False
        Thread(target=self._read, args=[items], daemon=True).start()

    def take(self, most: int) -> list[T]:
        """Wait for one item, and return it with others that are ready. At the end, return none."""
        taken: list[T] = []
        while not (self._has_ended or len(taken) == most or (taken and self._queue.empty())):
            with suppress(Empty):
                entry = self._queue.get(timeout=POLL)
                if isinstance(entry, Exception):
                    raise entry
                taken, self._has_ended = taken + entry, not entry
        return taken

    def _read(self, items: Iterable[T]) -> None:
        try:
            for item in items:
                self._queue.put([item])
            self._queue.put([])
        except Exception as error:
            self._queue.put(error)


def _timed(work: Callable[[T], R], batch: list[T]) -> tuple[list[R], float]:
    start = perf_counter()
    return [*map(work, batch)], perf_counter() - start
