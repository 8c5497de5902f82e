"""Kaggle's conditions for a ConnectX agent: what it is given, its clock, and what it may return.

The specification is `agent.py`, `core.py` and `connectx.json` in `kaggle_environments`.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import chain
from time import perf_counter
from typing import Any, SupportsIndex, TypeAlias

from connect4.api.bots import time_limit
from connect4.api.bots.contestant import Contestant, attempt, checked
from connect4.api.bots.failures import BotFailure, Cause
from connect4.api.bots.time_limit import Limit, Timer, Usual
from connect4.api.game import Game
from connect4.rules import HEIGHT, WIDTH, Colour, Column

KaggleAgent: TypeAlias = Callable[[Any, Any], SupportsIndex]

FREE_SECONDS = 2  # for each move
BANK = 60  # seconds for each game, from which a longer move takes the rest
CONFIGURATION: dict[str, object] = {
    "episodeSteps": 1000,
    "actTimeout": FREE_SECONDS,
    "runTimeout": 1200,
    "columns": WIDTH,
    "rows": HEIGHT,
    "inarow": 4,
    "agentTimeout": BANK,
    "timeout": FREE_SECONDS,
}


class Struct(dict[str, Any]):
    """A dictionary whose entries are also attributes, as Kaggle's agents use both forms."""

    def __init__(self, **entries: object) -> None:
        super().__init__(entries)
        vars(self).update(entries)

    def __setattr__(self, name: str, value: object) -> None:
        self[name] = vars(self)[name] = value


class Agent(Contestant):
    """A Kaggle agent, which is called in this process."""

    is_kaggles = True
    _configuration = CONFIGURATION

    def __init__(self, agent: Callable[..., object], timer: Timer = time_limit.call) -> None:
        super().__init__()
        self._agent, self._timer = agent, timer
        self._bank: float = BANK
        self._spent = 0.0  # seconds that count towards the next move

    def begin(self, seed: str) -> None:
        self._bank = BANK

    def move(self, game: Game, limit: Limit) -> Column | BotFailure:
        """Play on Kaggle's clock, unless the caller has set a limit in its place."""
        spent, self._spent = self._spent, 0.0
        seconds = FREE_SECONDS + self._bank - spent if isinstance(limit, Usual) else limit
        observation = Struct(
            remainingOverageTime=max(self._bank, 0),
            step=len(game.moves),
            board=[*chain(*game.grid)],
            mark=1 if game.to_move is Colour.RED else 2,
        )
        began = perf_counter() - spent
        answer = attempt(lambda: self._act(observation), seconds, self._timer)
        self._bank -= max(0, perf_counter() - began - FREE_SECONDS)
        if isinstance(answer, BotFailure):
            return on_its_clock(answer, limit)
        if self._bank < 0:
            self.warn("On Kaggle it would have run out of overage time, and lost.")
        if answer is None:
            self.warn("It returned None, which Kaggle takes as column 0. Is a return missing?")
            return checked(game, 0)
        column = checked(game, answer)
        if not (isinstance(answer, int) or isinstance(column, BotFailure)):
            kind = f"{type(answer).__module__}.{type(answer).__name__}"
            self.warn(f"It returned a {kind}, which loses the game on Kaggle. Return int(column).")
        return column

    def _act(self, observation: Struct) -> object:
        arguments = observation, Struct(**self._configuration)
        code = getattr(self._agent, "__code__", None)
        return self._agent(*arguments[: code.co_argcount if code else None])


def on_its_clock(failure: BotFailure, limit: Limit) -> BotFailure:
    """Return an agent's failure, with the bank as its cause if Kaggle's clock stopped it."""
    if failure.cause is Cause.TIME and isinstance(limit, Usual):
        return replace(failure, cause=Cause.BANK, subject=str(BANK))
    return failure
