"""Other people's bots: functions, Kaggle agents, and the files that hold them."""

import inspect
import linecache
import re
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from itertools import chain, count
from pathlib import Path
from types import ModuleType
from typing import Any, SupportsIndex, TypeAlias

from connect4.api.bots import failures
from connect4.api.game import Game
from connect4.rules import CELLS, HEIGHT, WIDTH, Colour

KaggleAgent: TypeAlias = Callable[[Any, Any], SupportsIndex]

_numbers = count(1)
_being_run: set[Path] = set()


class BotError(ValueError):
    """An unknown opponent, or code that cannot be run or has no bot in it."""


class RunError(BotError):
    """Code whose top level raised."""

    def __init__(self, name: str, error: BaseException) -> None:
        self.failure = failure = failures.raised(error)
        message = f"{name} could not be run: it {failure.reason}\n{failure.traceback}"
        super().__init__(message.strip())


class _Struct(dict[str, Any]):
    """A dictionary whose entries are also attributes, as Kaggle's agents use both forms."""

    def __init__(self, **entries: object) -> None:
        super().__init__(entries)
        self.__dict__ = self


def from_function(function: Callable[..., SupportsIndex]) -> Callable[[Game], SupportsIndex]:
    """Return a function as a player, wrapping it if it takes Kaggle's arguments."""
    if not _is_kaggles(function):
        return function
    wanted = len(_parameters(function))

    def move(game: Game) -> SupportsIndex:
        observation = _Struct(
            board=[*chain(*game.grid)],
            mark=1 if game.to_move is Colour.RED else 2,
            step=len(game.moves),
            remainingOverageTime=0,
        )
        configuration = _Struct(
            rows=HEIGHT, columns=WIDTH, inarow=4, episodeSteps=CELLS, actTimeout=2, timeout=2
        )
        return function(*(observation, configuration)[:wanted])

    return move


def from_file(path: Path) -> Callable[[Game], SupportsIndex]:
    """Run a file and return its bot. Like a script, it may import the modules beside it."""
    try:
        source = path.read_bytes()
    except OSError as error:
        raise BotError(f"{path} cannot be read: {error.strerror}") from None
    if b"\0" in source:
        raise BotError(f"{path} is not text that Python can read: save it as UTF-8")
    whole = path.resolve()
    if (folder := str(whole.parent)) not in sys.path:
        sys.path.append(folder)
    if b"numpy" in source and find_spec("numpy"):
        import_module("numpy")  # Kaggle's agents import it as they move, too late to be seeded
    if whole in _being_run:
        raise BotError(f'{path} runs itself: put that line under if __name__ == "__main__":')
    _being_run.add(whole)
    try:
        return from_source(source, str(path))
    finally:
        _being_run.remove(whole)


def from_source(source: str | bytes, name: str) -> Callable[[Game], SupportsIndex]:
    """Runs the code, and finds its bot. `name` is what tracebacks call it."""
    module = ModuleType(f"connect4_bot_{next(_numbers)}")
    module.__file__ = name
    sys.modules[module.__name__] = module  # dataclasses and pickle look for it there
    if isinstance(source, str):  # there is no file from which a traceback could quote
        linecache.cache[name] = len(source), None, [f"{s}\n" for s in source.split("\n")], name
    try:
        exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise RunError(name, error) from None
    if bot := _find_bot(vars(module)):
        return from_function(bot)
    raise BotError(f"{name} defines neither move(game) nor agent(observation, configuration)")


def _find_bot(names: dict[str, Any]) -> Any:
    """Return the bot among a module's names, or None.

    `move(game)` comes first. Any other `move` comes after Kaggle's agents, as it may be a helper of
    one. Kaggle runs a file's last function, whatever its name.
    """
    move = names.get("move")
    if callable(move) and [each.name for each in _parameters(move)[:1]] == ["game"]:
        return move
    last_first = [each for each in reversed(names.values()) if inspect.isfunction(each)]
    by_arguments = (each for each in last_first if _has_kaggles_arguments(each))
    last = (each for each in last_first[:1] if _is_kaggles(each))
    return next(filter(callable, [*by_arguments, names.get("agent"), move, *last]), None)


def _is_kaggles(function: Callable[..., object]) -> bool:
    """Return whether a function looks like a Kaggle agent, unlike `move(board, player)`."""
    needed = [each.name for each in _parameters(function) if each.default is each.empty]
    name = getattr(function, "__name__", "")
    if len(needed) == 2 and name != "move":
        return name == "agent" or needed[0] not in ("game", "board")
    return _has_kaggles_arguments(function)


def _has_kaggles_arguments(function: Callable[..., object]) -> bool:
    names = " ".join(each.name for each in _parameters(function))
    return bool(re.fullmatch(r"obs\w*( (conf|cfg)\w*)?", names))


def _parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    """Return the parameters that can be given by position."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except ValueError:  # a function written in C need not say
        return []
    return [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
