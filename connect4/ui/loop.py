"""The one state loop, for every screen and every chapter of the explainer.

A state is an immutable value, and an event is a function from one state to the next. What a state
needs from outside, an answer from the engine or a timer, is derived from it. So no request or timer
can outlive the state that wanted it. A state never touches the storage: its `Session` does.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from connect4.rules import Column, Game
from connect4.worker.client import Engine, Later
from connect4.worker.protocol import Task


class Evaluated(NamedTuple):
    """Positions whose values are shown: those along some lines, from `start` discs on."""

    lines: tuple[tuple[Column, ...], ...]
    start: int = 0
    own_game: str = ""  # the id of a game that the screen itself marks as assisted

    @classmethod
    def at(cls, game: Game, own_game: str = "") -> "Evaluated":
        """Return only the position at the end of a game."""
        return cls((game.moves,), len(game.moves), own_game)


Guard: TypeAlias = Callable[[Evaluated | None, Callable[[], None], Callable[[], None]], bool]
"""Says whether values may be shown. If not, it asks, and calls one function or the other."""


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

    @property
    def evaluated(self) -> Evaluated | None:
        """The positions whose values it shows, which the guard must allow."""
        return None

    def receive(self, answer: Any) -> Self:
        raise NotImplementedError(f"{type(self).__name__} has a task, but takes no answers")

    def advance(self) -> Self:
        raise NotImplementedError(f"{type(self).__name__} sets a timer, but cannot advance")

    def drop(self, column: Column) -> Self:
        raise NotImplementedError(f"{type(self).__name__} is shown as taking moves, but takes none")


S = TypeVar("S", bound=State)
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Snapshot(State, Generic[T]):
    """The state of a screen that has no events: one value, as it was last read."""

    value: T


class Session(Generic[S]):
    """All of a loop's reading and writing of the storage. By default there is none."""

    def load(self, state: S) -> S:
        """Return the state brought up to date with the storage. This writes nothing."""
        return state

    def save(self, before: S, after: S) -> S:
        """Store a change before anything is drawn, and return the state to go on from.

        If another tab has changed the same thing since `before`, the change is dropped.
        """
        return after


class Reader(Session[S]):
    """The session of a screen that only shows what is stored, and reads all of it again."""

    def __init__(self, read: Callable[[], S]) -> None:
        self.read = read

    def load(self, state: S) -> S:
        return self.read()


class _Running(NamedTuple):
    engine: Engine
    later: Later
    render: Callable[[], None]
    guard: Guard
    leave: Callable[[], None]


class Loop(Generic[S]):
    def __init__(self, state: S, session: Session[S] | None = None) -> None:
        self.state = state
        self._session = session or Session[S]()
        self._running: _Running | None = None
        self._is_allowed = True

    def start(
        self,
        engine: Engine,
        later: Later,
        render: Callable[[], None],
        guard: Guard = lambda *_: True,
        leave: Callable[[], None] = lambda: None,
    ) -> None:
        """Draw the state and follow it. `leave` is called if the person says no to the guard."""
        self._running = _Running(engine, later, render, guard, leave)
        self._check_and_follow()

    def stop(self) -> None:
        """Cancel the task and the timer."""
        if self._running:
            self._running.engine.want(None, lambda _: None)
        self._running = None

    def apply(self, event: Callable[[S], S], if_refused: Callable[[], None] = lambda: None) -> None:
        before, after = self.state, event(self.state)
        if after is not before:
            guard = self._running and after.evaluated != before.evaluated and self._running.guard
            if guard and not guard(after.evaluated, lambda: self.apply(event), if_refused):
                return
            self.state = self._session.save(before, after)
        self._follow(is_new=self.state is not before)

    def refresh(self) -> None:
        """Catch up with the storage, which another tab or an import may have changed."""
        before, self.state = self.state, self._session.load(self.state)
        self._check_and_follow(is_new=self.state is not before or not self._is_allowed)

    def _check_and_follow(self, is_new: bool = True) -> None:
        if self._running:
            self._is_allowed = self._running.guard(self.state.evaluated, self.refresh, self._leave)
            self._follow(is_new)

    def _follow(self, is_new: bool) -> None:
        if self._running is None:
            return
        state, (engine, later, render, *_) = self.state, self._running
        engine.want(state.task if self._is_allowed else None, self._receive, state.answer_delay)
        if is_new and state.advance_after is not None:
            later(state.advance_after, lambda: self._advance(state))
        render()

    def _receive(self, answer: object) -> None:
        self.apply(lambda state: state.receive(answer), if_refused=self._leave)

    def _advance(self, timed: S) -> None:
        if self._running and self.state is timed:
            self.apply(lambda state: state.advance())

    def _leave(self) -> None:
        if self._running:
            self._running.leave()
