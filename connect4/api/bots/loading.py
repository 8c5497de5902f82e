"""Runs a bot's source in this process, and finds the bot in it."""

import linecache
import re
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import count
from time import perf_counter
from types import ModuleType
from typing import Any

from connect4.api.bots import failures, kaggle, shapes, time_limit
from connect4.api.bots.contestant import BotError, Contestant, Function
from connect4.api.bots.failures import BotFailure
from connect4.api.bots.kaggle import Struct
from connect4.api.bots.time_limit import Limit, Timer
from connect4.api.game import Game
from connect4.rules import Column

# What a file can have here, but not on Kaggle.
_NOT_ON_KAGGLE = {
    r"\A\ufeff": "Kaggle cannot read a file that has a byte-order mark. Save it as plain UTF-8.",
    r"(?m)^\s*(import|from) connect4\b": "It imports connect4, which Kaggle does not have.",
    r"(?m)^[^#\n]*(?<![\w.'\"])__file__": "It uses __file__, which Kaggle does not define.",
}
_numbers = count(1)


class RunError(BotError):
    """Code whose top level failed."""

    def __init__(self, name: str, failure: BotFailure) -> None:
        self.failure = failure
        reason = failure.reason_at_start
        super().__init__(f"{name} could not be run: it {reason}\n{failure.traceback}".strip())


class NoBotError(BotError):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} defines neither move(game) nor agent(observation, configuration)")


@dataclass(frozen=True)
class Script:
    source: str | bytes
    name: str  # in tracebacks
    own_modules: Collection[str] = ()  # the names of those that it imports from beside it
    _module: str = field(default_factory=lambda: f"connect4_bot_{next(_numbers)}")

    @property
    def text(self) -> str:
        return self.source if isinstance(self.source, str) else self.source.decode(errors="replace")

    def imported(self) -> set[str]:
        """Return those of its own modules that are imported by now."""
        names = [*sys.modules] if self.own_modules else []  # this is asked after every move
        return {name for name in names if name.partition(".")[0] in self.own_modules}

    def run(self) -> dict[str, Any]:
        """Run it afresh, with its own modules too, and return its global names."""
        for name in self.imported():
            del sys.modules[name]
        module = ModuleType(self._module)
        module.__file__ = self.name
        sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
        if isinstance(self.source, str):  # there is no file from which a traceback could quote
            lines = [f"{line}\n" for line in self.source.split("\n")]
            linecache.cache[self.name] = len(self.source), None, lines, self.name
        exec(compile(self.source, self.name, "exec", dont_inherit=True), vars(module))
        return vars(module)


def from_source(source: str, name: str) -> Contestant:
    """Run the code, and return its bot. `name` is what tracebacks call it."""
    return from_script(Script(source, name), time_limit.call)


def from_script(script: Script, timer: Timer) -> Contestant:
    began = perf_counter()
    try:
        names = script.run()
    except (Exception, SystemExit) as error:
        raise RunError(script.name, failures.raised(error)) from None
    found = shapes.callables(names)
    if shapes.has_our_bot(names, script.text):
        bot, (name, last) = Function(names["move"], timer), found[-1]
        if shapes.is_agent(last) and shapes.looks_like_agent(name, last):
            bot.warn(f"Its move(game) plays here, but Kaggle would call {name}.")
        return bot
    if not found or shapes.takes_game(found[-1][1]):
        raise NoBotError(script.name)
    return _AgentFile(script, found, perf_counter() - began, timer)


class _AgentFile(kaggle.Agent):
    """Kaggle runs a file afresh for each game, as part of its first move."""

    def __init__(
        self,
        script: Script,
        found: list[tuple[str, Callable[..., object]]],
        seconds: float,
        timer: Timer,
    ) -> None:
        name, agent = found[-1]
        super().__init__(agent, timer)
        self._script, self._imported, self._spent = script, script.imported(), seconds
        self._configuration = {**kaggle.CONFIGURATION, "__raw_path__": script.name}
        self._has_played = self._is_stale = False
        for pattern, warning in _NOT_ON_KAGGLE.items():
            if re.search(pattern, script.text):
                self.warn(warning)
        self._doubt = ""  # why the author may have meant another function
        if not shapes.looks_like_agent(name, agent):
            self._doubt = (
                f"It has no move(game), so its last callable, {name}, plays as Kaggle's agent. "
                "If that is a helper, put the agent below it."
            )
            unused = (each for each in found if not shapes.is_called(each[0], script.text))
            if any(shapes.looks_like_agent(*each) for each in unused):
                self.warn(self._doubt)

    def begin(self, seed: str) -> None:
        super().begin(seed)
        self._is_stale = self._has_played

    def move(self, game: Game, limit: Limit) -> Column | BotFailure:
        self._has_played = True
        answer = super().move(game, limit)
        if self._doubt and isinstance(answer, BotFailure):
            self.warn(self._doubt)
        if self._script.imported() - self._imported and "sys.path" not in self._script.text:
            self.warn("Kaggle finds the modules beside a file only at its top level. Import there.")
        return answer

    def _act(self, observation: Struct) -> object:
        if self._is_stale:
            _, self._agent = shapes.callables(self._script.run())[-1]
            self._is_stale = False
        return super()._act(observation)
