"""Tells our bots, which take a game, from Kaggle's agents, which take an observation."""

import inspect
import re
import sys
from collections.abc import Callable, Mapping
from typing import Any

# Python 3.14 evaluates annotations only when they are asked for, so they may name what is missing.
if sys.version_info >= (3, 14):
    from annotationlib import Format

    _UNEVALUATED: dict[str, Any] = {"annotation_format": Format.STRING}
else:
    _UNEVALUATED: dict[str, Any] = {}


def is_agent(function: Callable[..., object]) -> bool:
    """Return whether a callable is to be given Kaggle's arguments, and not a game."""
    if takes_game(function):
        return False
    names = [each.name for each in _parameters(function)]
    takes_configuration = any(re.match("_*(conf|cfg)", name) for name in names[1:2])
    return _needs(function) == 2 or _takes(function, "obs") or takes_configuration


def looks_like_agent(name: str, function: Callable[..., object]) -> bool:
    """Return whether a file's author seems to have meant this for Kaggle to call."""
    return not inspect.isclass(function) and ("agent" in name.lower() or _takes(function, "obs"))


def callables(names: Mapping[str, Any]) -> list[tuple[str, Callable[..., object]]]:
    """Return a file's callables of any kind, with their names. Kaggle's agent is the last."""
    return [(n, each) for n, each in names.items() if callable(each) and n != "__annotate__"]


def has_our_bot(names: Mapping[str, Any], source: str) -> bool:
    """Return whether a file's bot is `move`. A Kaggle agent may have a helper of that name."""
    move = names.get("move")
    if not callable(move) or is_agent(move) or _needs(move) > 1:
        return False
    name, last = callables(names)[-1]
    if last is move or _takes(move, "game"):
        return True
    return not (is_agent(last) and (is_called("move", source) or looks_like_agent(name, last)))


def is_called(name: str, source: str) -> bool:
    return bool(re.search(rf"(?<![\w.])(?<!def ){re.escape(name)}\(", source))


def takes_game(function: Callable[..., object]) -> bool:
    return _takes(function, "game") and _needs(function) < 2


def _takes(function: Callable[..., object], start: str) -> bool:
    return any(each.name.strip("_").startswith(start) for each in _parameters(function)[:1])


def _needs(function: Callable[..., object]) -> int:
    return sum(each.default is each.empty for each in _parameters(function))


def _parameters(function: Callable[..., object]) -> list[inspect.Parameter]:
    """Return the parameters that can be given by position."""
    try:
        parameters = inspect.signature(function, **_UNEVALUATED).parameters.values()
    except (ValueError, TypeError):  # a function written in C need not say
        return []
    return [each for each in parameters if each.kind <= each.POSITIONAL_OR_KEYWORD]
