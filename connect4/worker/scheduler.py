"""Lets several parts of a page share one worker, which serves one task at a time."""

from __future__ import annotations

from collections.abc import Callable

from connect4.worker.client import Client, OnAnswer
from connect4.worker.protocol import Failed, Loading, Task


class QueuedClient:
    """One part's entry in the queue. It stays there until the part wants no task."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.status: Loading | Failed | None = None  # why the wanted task is not under way
        self.task: Task[object] | None = None
        self.on_answer: OnAnswer = lambda _: None
        self.delay = 0.0
        self._scheduler = scheduler

    def want(self, task: Task[object] | None, on_answer: OnAnswer, delay: float = 0) -> None:
        """As `Client.want`, but it cancels only this part's own last task."""
        self.on_answer, self.delay = on_answer, delay
        if task != self.task:
            self.task = task
            self.retry()

    def retry(self) -> None:
        self.status = None
        self._scheduler.put_first(self)


class Scheduler:
    """Runs the parts' tasks in turn, the newest first, as that is where the person is looking.

    A task that is interrupted starts again later, so its part may get an answer twice. One that
    fails leaves the queue until it is retried.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._queue: list[QueuedClient] = []  # the first is being served
        client.on_change = self._pass_on_status

    def put_first(self, entry: QueuedClient) -> None:
        others = [other for other in self._queue if other is not entry]
        self._queue = [entry, *others] if entry.task else others
        self._serve()

    def _serve(self) -> None:
        self._client.cancel()  # or an equal task of another part would not start afresh
        if entry := next(iter(self._queue), None):
            entry.status = None
            self._client.want(entry.task, lambda answer: entry.on_answer(answer), entry.delay)

    def _pass_on_status(self) -> None:
        entry = next(iter(self._queue), None)
        if entry and entry.status != self._client.status:
            entry.status = self._client.status
            if isinstance(entry.status, Failed):
                self._queue.remove(entry)
                self._serve()
            entry.on_change()
