"""`map` over several processes, in order, and with only so much read ahead.

`Executor.map` and `Pool.imap` both read all of their input at once.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from errno import ECHILD
from queue import Queue
from threading import Thread
from time import perf_counter
from typing import Generic, TypeVar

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
    # Fresh processes: one that is forked after wasmtime has started its threads would hang.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    size = 1  # of a batch, adjusted so that one takes about `BATCH_SECONDS`

    def submit() -> Iterator[Future[tuple[list[R], float]]]:
        if hasattr(signal, "pthread_sigmask"):  # a process that is still starting inherits this
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        source = _ReadAhead(items, LARGEST_BATCH)
        while batch := source.take(size):
            yield pool.submit(_timed, work, batch)

    try:
        futures = _ReadAhead(submit(), AHEAD * jobs)
        while taken := futures.take(1):
            results, seconds = taken[0].result()
            size = 1 + min(int(len(results) * BATCH_SECONDS / (seconds + 1e-6)), LARGEST_BATCH - 1)
            yield from results
    except BrokenExecutor:
        raise OSError(ECHILD, "one of the processes was killed") from None
    finally:
        _stop(pool)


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
            entry = self._queue.get()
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


def _stop(pool: ProcessPoolExecutor) -> None:
    """End the processes without waiting for their work, which can take minutes."""
    for process in multiprocessing.active_children():
        process.terminate()
    # This waits for the pool's own thread. If Python exits first, it may print a traceback.
    pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end if the parent is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
