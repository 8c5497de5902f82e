"""The one state loop, for every screen and every chapter of the explainer.

A state is an immutable value, and an event is a function from one state to the next. What a state
needs from outside, an answer from the engine or a timer, is derived from it. So no request or timer
can outlive the state that wanted it.
"""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

from connect4.worker.client import Engine, Later
from connect4.worker.protocol import Task


class State:
    """By default a state needs nothing, and changes only when the person does something."""

    __slots__ = ()

    @property
    def task(self) -> Task[object] | None:
        """What it needs from the engine. Each answer goes to `receive`."""
        return None

    @property
    def answer_delay(self) -> float:
        """The least time, in seconds, from asking for the task to receiving its first answer."""
        return 0

    @property
    def advance_after(self) -> float | None:
        """The seconds after which it moves on by itself, through `advance`."""
        return None

    def receive(self, answer: Any) -> Self:
        raise NotImplementedError(f"{type(self).__name__} has a task, but takes no answers")

    def advance(self) -> Self:
        raise NotImplementedError(f"{type(self).__name__} sets a timer, but cannot advance")


S = TypeVar("S", bound=State)


class Loop(Generic[S]):
    """`save` is given the states before and after each change, before anything is drawn."""

    def __init__(self, state: S, save: Callable[[S, S], None] = lambda _before, _after: None):
        self.state = state
        self._save = save
        self._running: tuple[Engine, Later, Callable[[], None]] | None = None

    def start(self, engine: Engine, later: Later, render: Callable[[], None]) -> None:
        self._running = engine, later, render
        self._follow(is_new=True)

    def stop(self) -> None:
        """Cancel the task and the timer."""
        if self._running:
            self._running[0].want(None, lambda _: None)
        self._running = None

    def apply(self, event: Callable[[S], S]) -> None:
        before, self.state = self.state, event(self.state)
        if self.state is not before:
            self._save(before, self.state)
        self._follow(is_new=self.state is not before)

    def _follow(self, is_new: bool) -> None:
        if self._running is None:
            return
        state, (engine, later, render) = self.state, self._running
        engine.want(state.task, self._receive, state.answer_delay)
        if is_new and state.advance_after is not None:
            later(state.advance_after, lambda: self._advance(state))
        render()

    def _receive(self, answer: object) -> None:
        self.apply(lambda state: state.receive(answer))

    def _advance(self, timed: S) -> None:
        if self._running and self.state is timed:
            self.apply(lambda state: state.advance())
