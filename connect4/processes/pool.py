"""Several processes that share the work."""

import os
import sys
from collections.abc import Callable, Collection
from concurrent import futures
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Self, TypeVar

from connect4.processes.child import POLL, Child

T = TypeVar("T")


def cores() -> int:
    """Return how many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Pool:
    """So many processes, but no more than there are cores. Leaving it ends them, even at work."""

    def __init__(self, jobs: int) -> None:
        self.size = min(jobs, cores())
        self._children = [Child() for _ in range(self.size)]
        self._idle = SimpleQueue[Child]()
        for child in self._children:
            self._idle.put(child)
        self._threads = ThreadPoolExecutor(self.size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for child in self._children:
            child.end()
        self._threads.shutdown()

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        def call() -> T:
            child = self._idle.get()
            try:
                return child.call(function, *arguments)
            finally:
                self._idle.put(child)

        return self._threads.submit(call)


def first_done(pending: Collection[Future[T]]) -> Future[T]:
    """Wait until one of them is done, in steps that Ctrl+C can interrupt, and return it."""
    while not (done := futures.wait(pending, POLL, futures.FIRST_COMPLETED).done):
        pass
    return done.pop()
