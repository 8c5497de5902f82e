"""What the page and the worker say to each other, as JSON. It knows no transport.

The page sends a `Request`. The worker answers with any number of `Reply`s that carry the same
id, of which the last is `Done` or `Failed`. A new request cancels the one before it.

A message is made of the package's dataclasses and enums, games, tuples and plain values. Each
class travels under its full name, so a new kind of task or answer needs no entry here.
"""

import dataclasses
import json
import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, Generic, TypeAlias, TypeVar

from connect4.engine.pausable import Clock
from connect4.engine.solver import Solver
from connect4.rules import Game

Answer = TypeVar("Answer", covariant=True)


@dataclass(frozen=True, slots=True)
class Tools:
    """What the worker gives to a task."""

    clock: Clock
    loaded_solver: Solver | None = None

    @property
    def solver(self) -> Solver:
        if self.loaded_solver is None:
            raise TypeError("only a task that says `needs_solver` is given the solver")
        return self.loaded_solver


class Task(ABC, Generic[Answer]):
    """A job for the engine: a frozen dataclass that holds the question, and works out answers."""

    __slots__ = ()

    @property
    def needs_solver(self) -> bool:
        """Whether it must wait for the solver and its opening book to be downloaded."""
        return False

    @abstractmethod
    def run(self, tools: Tools) -> Iterator[Answer | None]:
        """Yield each answer as it is found, and None wherever the work can pause."""


class SolverTask(Task[Answer]):
    """A task that always needs the solver."""

    __slots__ = ()

    @property
    def needs_solver(self) -> bool:
        return True


@dataclass(frozen=True, slots=True)
class Loading:
    """The task is waiting for the solver's files."""

    fraction: float


@dataclass(frozen=True, slots=True)
class Working:
    """Sent now and then during a long task, to show that the worker has not died."""


@dataclass(frozen=True, slots=True)
class Done:
    """The task is finished."""


@dataclass(frozen=True, slots=True)
class Failed:
    reason: str  # fit to show
    lacks_solver: bool = False  # tasks that need no solver would still work


Signal: TypeAlias = Loading | Working | Done | Failed


@dataclass(frozen=True, slots=True)
class Request:
    id: int
    task: Task[object] | None  # None only cancels


@dataclass(frozen=True, slots=True)
class Reply:
    id: int
    body: object  # a `Signal`, or one of the task's answers


def encode(message: Request | Reply) -> str:
    return json.dumps(_to_json(message))


def decode(text: str) -> Request | Reply:
    message: Request | Reply = _from_json(json.loads(text))
    return message


def _to_json(value: Any) -> Any:
    """A dataclass or an enum becomes an object with the name of its class under "type"."""
    if isinstance(value, Enum):
        return {"type": _full_name(value), "value": value.value}
    if isinstance(value, Game):
        return {"type": _full_name(value), "moves": list(value.moves)}
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if field.init]
        return {"type": _full_name(value)} | {n: _to_json(getattr(value, n)) for n in names}
    if isinstance(value, tuple):
        return [_to_json(item) for item in value]
    return value


def _from_json(value: Any) -> Any:
    if isinstance(value, dict):
        kind = _class_named(value.pop("type"))
        return kind(**{name: _from_json(item) for name, item in value.items()})
    if isinstance(value, list):
        return tuple(_from_json(item) for item in value)
    return value


def _full_name(value: object) -> str:
    return f"{type(value).__module__}:{type(value).__name__}"


@cache
def _class_named(name: str) -> Any:
    kind = pkgutil.resolve_name(name) if name.startswith("connect4.") else None
    if isinstance(kind, type) and (dataclasses.is_dataclass(kind) or issubclass(kind, Enum | Game)):
        return kind
    raise TypeError(f"{name} is not one of the package's dataclasses or enums")
