"""One side of a game, as the referee sees it."""

import operator
import random
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, Self, SupportsIndex

from connect4.api.bots import failures, time_limit
from connect4.api.bots.failures import BotFailure, Cause, Overtime
from connect4.api.bots.time_limit import MOVE_TIME, Limit, Timer, Usual
from connect4.api.game import Game
from connect4.rules import COLUMNS, Column, GameError


class BotError(ValueError):
    """An unknown opponent, or code that cannot be run or has no bot in it."""


class Contestant(ABC):
    """A player that is told when a game begins, and reports a failure instead of raising it."""

    is_kaggles = False
    uses_engine = False  # whether it was seen to call our solver or our players

    def __init__(self) -> None:
        self.warnings: list[str] = []  # whole sentences, each of them once

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def begin(self, seed: str) -> None:  # noqa: B027  (most have nothing to do)
        """Get ready for a new game."""

    @abstractmethod
    def move(self, game: Game, limit: Limit) -> Column | BotFailure:
        """Return a legal column, or why there is none."""

    def close(self) -> None:  # noqa: B027
        """End any process that it has."""

    def warn(self, sentence: str) -> None:
        if sentence not in self.warnings:
            self.warnings.append(sentence)


class Function(Contestant):
    """A function from a game to a column, which is called in this process."""

    def __init__(self, function: Callable[[Game], object], timer: Timer = time_limit.call) -> None:
        super().__init__()
        self._function, self._timer = function, timer

    def move(self, game: Game, limit: Limit) -> Column | BotFailure:
        seconds = MOVE_TIME if isinstance(limit, Usual) else limit
        return checked(game, attempt(lambda: self._function(game), seconds, self._timer))


def attempt(work: Callable[[], object], seconds: float | None, timer: Timer) -> object:
    """Return what a bot's code returns, or its `BotFailure`."""
    try:
        return timer(work, seconds)
    except Overtime as error:
        return failures.stopped(error, seconds)
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a bot may even call `sys.exit`
        return failures.raised(error)


def checked(game: Game, answer: Any) -> Column | BotFailure:
    """Return a bot's answer as a legal column, or as a failure."""
    if isinstance(answer, BotFailure):
        return answer
    try:
        game.play(answer)
    except GameError:
        is_column = isinstance(answer, SupportsIndex) and operator.index(answer) in COLUMNS
        cause = Cause.FULL_COLUMN if is_column else Cause.NO_SUCH_COLUMN
    except TypeError:
        cause = Cause.NO_RETURN if answer is None else Cause.NOT_AN_INTEGER
    else:
        return int(operator.index(answer))
    return BotFailure(cause, f"{answer!r:.40}")


def seed_globals(seed: str) -> None:
    """Seed the generators that bots use: that of `random`, and NumPy's if it is imported."""
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(random.Random(seed).getrandbits(32))
