"""Lets several parts of a page share one worker, which serves one task at a time."""

from __future__ import annotations

from collections.abc import Callable

from connect4.worker.client import Client
from connect4.worker.protocol import Answer, Failed, Loading, Task


class Lane:
    """One part's place in the queue. It wants a task for as long as it lacks the answers."""

    def __init__(self, scheduler: Scheduler) -> None:
        self.on_answer: Callable[[Answer], None] = lambda _: None
        self.on_change: Callable[[], None] = lambda: None
        self.task: Task | None = None
        self.status: Loading | Failed | None = None
        self._scheduler = scheduler

    def want(self, task: Task | None) -> None:
        """A new task cancels this lane's last one. Wanting the same again changes nothing."""
        if task != self.task:
            self.task = task
            self.retry()

    def retry(self) -> None:
        self.status = None
        self._scheduler.put_first(self)


class Scheduler:
    """The newest wish is served first, as that is where the person is looking.

    A task that has to give way starts again later, so its lane may hear an answer twice. One that
    fails waits for a retry, and holds up no other.
    """

    def __init__(self, client: Client) -> None:
        self._client = client
        self._queue: list[Lane] = []
        self._serving: Lane | None = None
        client.on_change = self._pass_on_status

    def put_first(self, lane: Lane) -> None:
        others = [other for other in self._queue if other is not lane]
        self._queue = [lane, *others] if lane.task else others
        self._serve()

    def _serve(self) -> None:
        lane = self._serving = next(iter(self._queue), None)
        self._client.cancel()  # or an equal task of another lane would not start afresh
        if lane:
            lane.status = None
            self._client.want(lane.task, lane.on_answer)

    def _pass_on_status(self) -> None:
        lane = self._serving
        if lane and lane.status != self._client.status:
            lane.status = self._client.status
            if isinstance(lane.status, Failed):
                self._queue.remove(lane)
                self._serve()
            lane.on_change()
