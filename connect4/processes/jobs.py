"""`map` over several processes, in order, and with only so much read ahead.

`Executor.map` and `Pool.imap` both read all of their input at once.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from time import perf_counter
from typing import TypeVar

from connect4.processes.pool import Pool, first_done
from connect4.processes.read_ahead import ReadAhead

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
        source = ReadAhead(items, LARGEST_BATCH)
        while batch := source.take(size):
            yield pool.submit(_timed, work, batch)

    with Pool(jobs) as pool:
        futures = ReadAhead(submit(pool), AHEAD * pool.size)
        while taken := futures.take(1):
            results, seconds = first_done(taken).result()
            size = 1 + min(int(len(results) * BATCH_SECONDS / (seconds + 1e-6)), LARGEST_BATCH - 1)
            yield from results


def _timed(work: Callable[[T], R], batch: list[T]) -> tuple[list[R], float]:
    start = perf_counter()
    return [*map(work, batch)], perf_counter() - start
