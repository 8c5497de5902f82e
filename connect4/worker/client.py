"""The page's end of the protocol. It drops stale replies and replaces a worker that dies."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias

from connect4.language import Message
from connect4.worker import protocol
from connect4.worker.protocol import Done, Failed, Loading, Reply, Request, Signal, Task, Working

Later: TypeAlias = Callable[[float, Callable[[], None]], object]
"""Calls a function after some seconds."""
OnAnswer: TypeAlias = Callable[[Any], None]
"""Takes one of the answers that the wanted task gives."""

Reason: TypeAlias = Callable[[], str]
"""Says why a worker was given up."""

# A worker that is killed sends no event, so one that is silent for this many seconds is replaced.
# The seconds are counted by a timer, not read from a clock: while the browser suspends the page,
# the timer stops too, and the worker is not blamed for the pause.
TIMEOUT = 3
START_TIMEOUT = 90  # WebKit on a slow processor has needed 25
MAX_RESTARTS = 2

STARTED = protocol.encode(Reply(0, Working()))
"""What a worker says once it has started."""


class End(Enum):
    """Why a worker is of no more use."""

    NOT_DOWNLOADED = auto()
    CRASHED = auto()


class Transport(Protocol):
    def start(self, on_message: Callable[[str], None], on_end: Callable[[End], None]) -> None:
        """Start a worker, in place of any earlier one."""

    def send(self, text: str) -> None: ...

    def stop(self) -> None:
        """End the worker, whatever it is doing."""


class Engine(Protocol):
    """The worker, as a state loop sees it: a `Client`, or a `QueuedClient` that shares one."""

    def want(self, task: Task[object] | None, on_answer: OnAnswer, delay: float = 0) -> None: ...


class Patience(NamedTuple):
    """How long a client waits before it gives a worker up, and the messages for each case."""

    silence: int = TIMEOUT  # seconds, from a worker that has started
    restarts: int = MAX_RESTARTS
    if_not_downloaded: Reason = Message("The AI could not be downloaded. Check your connection.")
    if_not_started: Reason = Message("The AI could not start. The device may be short of memory.")
    if_dead: Reason = Message("The AI has stopped. The device may be short of memory.")


class Client:
    def __init__(
        self, transport: Transport, later: Later, patience: Patience | None = None
    ) -> None:
        self.on_change: Callable[[], None] = lambda: None
        self.status: Loading | Failed | None = None  # why the wanted task is not under way
        self.busy = False
        self._transport = transport
        self._later = later
        self._patience = patience or Patience()
        self._request = Request(0, None)
        self._on_answer: OnAnswer = lambda _: None
        self._delay = 0.0
        self._held: list[Reply] | None = None  # replies that came before the delay was over
        self._running = self._has_replied = False
        self._silence = self._restarts = 0

    def start(self) -> None:
        if not self._running:
            self._running, self._has_replied = True, False
            self._transport.start(self._receive, self._ended)

    def stop(self) -> None:
        """End the worker and its task. The next task starts another."""
        self._running = False
        self._transport.stop()
        self.cancel()

    def want(self, task: Task[object] | None, on_answer: OnAnswer, delay: float = 0) -> None:
        """Make `task` the one whose answers are delivered, no sooner than `delay` from now.

        Wanting the same task again changes nothing, and wanting None cancels.
        """
        self._on_answer = on_answer
        if task != self._request.task:
            self._restarts, self._delay = 0, delay
            self._ask(task)

    def cancel(self) -> None:
        self.want(None, lambda _: None)

    def retry(self) -> None:
        self._restarts = 0
        self._ask(self._request.task)
        self.on_change()

    def _ask(self, task: Task[object] | None) -> None:
        request = self._request = Request(self._request.id + 1, task)
        self.busy, self.status, self._silence = task is not None, None, 0
        self._held = [] if self._delay else None
        if task:
            self.start()
            self._later(1, lambda: self._tick(request))
        if self._delay:
            self._later(self._delay, lambda: self._release(request))
        if self._running and request is self._request:  # a start that failed has asked again
            self._transport.send(protocol.encode(request))

    def _receive(self, text: str) -> None:
        self._has_replied, self._silence = True, 0
        reply = protocol.decode(text)
        if isinstance(reply, Reply):
            self._deliver(reply)

    def _release(self, request: Request) -> None:
        if request is self._request:
            held, self._held = self._held or [], None
            for reply in held:
                self._deliver(reply)

    def _deliver(self, reply: Reply) -> None:
        if reply.id != self._request.id or self._request.task is None:
            return
        if self._held is not None:
            self._held.append(reply)
            return
        body, before = reply.body, (self.busy, self.status)
        self.busy = not isinstance(body, Done | Failed)
        self.status = body if isinstance(body, Loading | Failed) else None
        if not isinstance(body, Signal):
            self._on_answer(body)
        if (self.busy, self.status) != before:
            self.on_change()

    def _tick(self, request: Request) -> None:
        if request is self._request and self.busy:
            self._silence += 1
            if self._has_replied and self._silence >= self._patience.silence:
                self._ended(End.CRASHED)
            elif self._silence >= START_TIMEOUT:
                self._restarts = self._patience.restarts  # do not wait that long again
                self._ended(End.CRASHED)
            else:
                self._later(1, lambda: self._tick(request))

    def _ended(self, end: End) -> None:
        self._running = False
        if not self.busy:
            return  # the next task starts a new worker
        if self._restarts < self._patience.restarts:
            self._restarts += 1
            self._ask(self._request.task)
        else:
            self.busy, self.status = False, Failed(self._reason(end))
            self.on_change()

    def _reason(self, end: End) -> str:
        if end is End.NOT_DOWNLOADED:
            return self._patience.if_not_downloaded()
        return self._patience.if_dead() if self._has_replied else self._patience.if_not_started()
