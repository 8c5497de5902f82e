"""`map` over several processes, in order, and with only so much read ahead.

`Executor.map` and `Pool.imap` both read all of their input at once.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from errno import ECHILD
from queue import Queue
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

AHEAD = 256  # items for each process: enough to keep the others busy during a slow one


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """Each result comes as soon as it is ready, even while the next item is being waited for."""
    if jobs == 1:
        yield from map(work, items)
        return
    # Fresh processes: one that is forked after wasmtime has started its threads would hang.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_parent)
    waiting: Queue[Future[R] | Exception | None] = Queue(AHEAD * jobs)

    def submit() -> None:
        if hasattr(signal, "pthread_sigmask"):  # a process that is still starting inherits this
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            for item in items:
                waiting.put(pool.submit(work, item))
            waiting.put(None)
        except Exception as error:
            waiting.put(error)

    try:
        Thread(target=submit, daemon=True).start()
        while entry := waiting.get():
            if isinstance(entry, Exception):
                raise entry
            yield entry.result()
    except BrokenExecutor:
        raise OSError(ECHILD, "one of the processes was killed") from None
    finally:
        _stop(pool)


def _stop(pool: ProcessPoolExecutor) -> None:
    """Without waiting for the work in hand, which can take minutes."""
    pool.shutdown(wait=False, cancel_futures=True)
    for process in multiprocessing.active_children():
        process.terminate()


def _follow_parent() -> None:
    """Leave Ctrl+C to the parent, and end if the parent is killed."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=wait, daemon=True).start()
