"""The worker's end of the protocol: one job at a time, which the next request cancels."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable, Iterator
from dataclasses import replace
from typing import TypeAlias

from connect4.engine.pausable import Clock
from connect4.engine.solver import Solver
from connect4.language import _
from connect4.worker import protocol
from connect4.worker.protocol import Done, Failed, Loading, Reply, Request, Task, Tools, Working

PAUSE_EVERY = 0.015  # seconds; a request can only arrive during a pause
SIGNAL_EVERY = 0.25

SolverLoader: TypeAlias = Callable[[Callable[[float], None]], Awaitable[Solver]]
"""Gets the solver, telling its argument how far it is, from 0 to 1."""


class SolverUnavailable(Exception):
    """The book, the module or its memory cannot be had. The message is fit to show."""


class Service:
    def __init__(self, send: Callable[[str], None], load: SolverLoader, clock: Clock) -> None:
        self._send = send
        self._load = load
        self._clock = clock
        self._job: asyncio.Task[None] | None = None
        self._solver: asyncio.Future[Solver | Failed] | None = None
        self._loaded = 0.0

    def receive(self, text: str) -> None:
        request = protocol.decode(text)
        if self._job:
            self._job.cancel()
        if isinstance(request, Request) and request.task:
            self._job = asyncio.ensure_future(self._serve(request.id, request.task))

    def prepare_solver(self) -> asyncio.Future[Solver | Failed]:
        """Start loading the solver, unless it is here or on its way."""
        if self._solver is None:
            self._loaded = 0.0
            self._solver = asyncio.ensure_future(self._load_solver())
        return self._solver

    async def _load_solver(self) -> Solver | Failed:
        def report(fraction: float) -> None:
            self._loaded = fraction

        try:
            return await self._load(report)
        except SolverUnavailable as error:
            failure = Failed(str(error), lacks_solver=True)
        except Exception as error:
            failure = replace(_unexpected(error), lacks_solver=True)
        self._solver = None  # the next task that needs it tries again
        return failure

    async def _serve(self, request_id: int, task: Task[object]) -> None:
        def reply(body: object) -> None:
            self._send(protocol.encode(Reply(request_id, body)))

        try:
            solver = await self._wait_for_solver(reply) if task.needs_solver else None
            if isinstance(solver, Failed):
                reply(solver)
            else:
                await self._run(task.run(Tools(self._clock, solver)), reply)
        except Exception as error:  # the page must hear of it, or it would wait for ever
            reply(_unexpected(error))

    async def _wait_for_solver(self, reply: Callable[[object], None]) -> Solver | Failed:
        solver = self.prepare_solver()
        if not solver.done():
            while not solver.done():
                reply(Loading(self._loaded))
                await asyncio.wait([solver], timeout=SIGNAL_EVERY)
            reply(Working())
        return solver.result()

    async def _run(self, answers: Iterator[object], reply: Callable[[object], None]) -> None:
        paused = signalled = self._clock()
        for answer in answers:
            if answer is not None:
                reply(answer)
            now = self._clock()
            if now - signalled >= SIGNAL_EVERY:
                reply(Working())
                signalled = now
            if now - paused >= PAUSE_EVERY:
                await asyncio.sleep(0)
                paused = self._clock()
        reply(Done())


def _unexpected(error: Exception) -> Failed:
    traceback.print_exception(error)
    # Translators: {error} is Python's own message, in English.
    return Failed(_("The AI ran into an error: {error}.", error=str(error) or type(error).__name__))
