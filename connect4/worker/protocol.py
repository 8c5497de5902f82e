"""What the page and the worker say to each other, as JSON. It knows no transport.

The page sends a `Request`. The worker answers with any number of `Reply`s that carry the same
id, of which the last is `Done` or `Failed`. A new request cancels the one before it.
"""

import dataclasses
import json
from dataclasses import dataclass
from enum import Enum
from typing import Any, TypeAlias, get_args

from connect4.coach.judge import Judgement, Puzzle
from connect4.engine.evaluation import Weights
from connect4.engine.search import DEFAULT_OPTIONS, Options
from connect4.engine.tree import Node
from connect4.players.levels import Decision, Level
from connect4.rules import Colour, Column, Game


@dataclass(frozen=True, slots=True)
class ChooseMove:
    """Answered by one `Decision`."""

    game: Game
    level: Level
    seed: int


@dataclass(frozen=True, slots=True)
class ScoreColumns:
    """Answered by a `ColumnScore` for each open column, as it finishes."""

    game: Game


@dataclass(frozen=True, slots=True)
class JudgeMoves:
    """Answered by a `Judgement` for each move from `start` on, the last first.

    Then comes a `Puzzle` for each win that a colour in `puzzles_for` missed, if it makes one.
    """

    game: Game
    start: int = 0
    puzzles_for: tuple[Colour, ...] = ()


@dataclass(frozen=True, slots=True)
class FindLine:
    """Answered by one `Line`."""

    game: Game


@dataclass(frozen=True, slots=True)
class RunSearch:
    """Answered by a `Visited` now and then, and at last by one `Searched`."""

    game: Game
    depth: int
    options: Options = DEFAULT_OPTIONS
    traced: bool = False


@dataclass(frozen=True, slots=True)
class Unfold:
    """Answered by the `Node` at `path` in the tree of a search, with the levels below it."""

    search: RunSearch
    path: tuple[Column, ...]
    alpha: int  # as the folded node has them
    beta: int


@dataclass(frozen=True, slots=True)
class Visited:
    positions: int  # so far


@dataclass(frozen=True, slots=True)
class Searched:
    value: int
    best: tuple[Column, ...]  # the columns among which the AI would draw lots
    visited: int
    tree: Node | None = None  # its top levels, if the search was traced


@dataclass(frozen=True, slots=True)
class ColumnScore:
    column: Column
    score: int


@dataclass(frozen=True, slots=True)
class Line:
    """Best play by both sides, to the end of the game."""

    columns: tuple[Column, ...]


@dataclass(frozen=True, slots=True)
class Loading:
    """The task is waiting for the solver's files."""

    fraction: float


@dataclass(frozen=True, slots=True)
class Working:
    """A sign of life during a long task."""


@dataclass(frozen=True, slots=True)
class Done:
    """The task is finished."""


@dataclass(frozen=True, slots=True)
class Failed:
    reason: str  # fit to show


Task: TypeAlias = ChooseMove | ScoreColumns | JudgeMoves | FindLine | RunSearch | Unfold
Answer: TypeAlias = Decision | ColumnScore | Judgement | Puzzle | Line | Visited | Searched | Node
Signal: TypeAlias = Loading | Working | Done | Failed


@dataclass(frozen=True, slots=True)
class Request:
    id: int
    task: Task | None  # None only cancels


@dataclass(frozen=True, slots=True)
class Reply:
    id: int
    body: Answer | Signal


_PARTS = (Game, Level, Colour, Options, Weights)
_TYPES = {
    kind.__name__: kind for kind in (Request, Reply, *_PARTS, *get_args(Task | Answer | Signal))
}


def encode(message: Request | Reply) -> str:
    return json.dumps(_to_json(message))


def decode(text: str) -> Request | Reply:
    message: Request | Reply = _from_json(json.loads(text))
    return message


def _to_json(value: Any) -> Any:
    """A dataclass or an enum becomes an object with its name under "type"."""
    if isinstance(value, Enum):
        return {"type": type(value).__name__, "value": value.value}
    if dataclasses.is_dataclass(value):
        names = [field.name for field in dataclasses.fields(value) if field.init]
        return {"type": type(value).__name__} | {n: _to_json(getattr(value, n)) for n in names}
    if isinstance(value, tuple):
        return [_to_json(item) for item in value]
    return value


def _from_json(value: Any) -> Any:
    if isinstance(value, dict):
        kind = _TYPES[value.pop("type")]
        return kind(**{name: _from_json(item) for name, item in value.items()})
    if isinstance(value, list):
        return tuple(_from_json(item) for item in value)
    return value
