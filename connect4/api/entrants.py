"""All that can stand for a player, and the contestant that each becomes."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias

from connect4.api.bots import kaggle, shapes
from connect4.api.bots.contestant import BotError, Contestant, Function
from connect4.api.bots.files import BotFile
from connect4.api.bots.time_limit import Limit
from connect4.api.game import Game
from connect4.api.players import BuiltIn, Player, player
from connect4.players.registry import OPPONENTS
from connect4.rules import Column

Entrant: TypeAlias = Player | kaggle.KaggleAgent | str | os.PathLike[str]
"""A player, a Kaggle agent, a built-in opponent's id, or a Python file with a bot."""

Found: TypeAlias = Callable[..., Any] | BotFile
"""An entrant whose id was looked up, or whose file was read."""


class BotWarning(UserWarning):
    """A bot did something that its author should know of, such as what fails on Kaggle."""


class Ours(Contestant):
    """A built-in opponent. It is seeded anew for each game, so earlier games do not affect it."""

    def __init__(self, built_in: BuiltIn) -> None:
        super().__init__()
        self._given = self._playing = built_in

    def begin(self, seed: str) -> None:
        self._playing = BuiltIn(self._given.id, f"{seed} {self._given.seed}")

    def move(self, game: Game, limit: Limit) -> Column:
        return self._playing(game)


def find(entrant: Entrant) -> Found:
    """Look an entrant up, or raise `BotError` for an unknown id or a file that cannot be read."""
    if callable(entrant):
        return entrant
    if not isinstance(entrant, str | os.PathLike):
        kind = type(entrant).__name__
        raise TypeError(f"a player is a function, an opponent's id or a file, not {kind}")
    path = Path(entrant)
    is_id = isinstance(entrant, str) and entrant.lower() in OPPONENTS
    is_file = path.suffix or path.is_file() or not isinstance(entrant, str)
    if not (is_id or is_file) and (script := Path(f"{path}.py")).is_file():
        raise BotError(f"there is no opponent {entrant!r}: did you mean the file {script}?")
    return BotFile.read(path) if is_file and not is_id else player(str(entrant))


def start(found: Found, seed: str, limit: Limit, *, is_quiet: bool = False) -> Contestant:
    """Return a contestant, to be closed after use. A file that does not load raises `BotError`."""
    if isinstance(found, BotFile):
        from connect4.api.bots.process import BotProcess  # the browser has no processes

        return BotProcess(found, seed, limit, is_quiet=is_quiet)
    if isinstance(found, BuiltIn):
        return Ours(found)
    return kaggle.Agent(found) if shapes.is_agent(found) else Function(found)


def name_of(found: Found) -> str:
    if isinstance(found, BotFile):
        return found.name
    if isinstance(found, BuiltIn):
        return found.id
    return getattr(getattr(found, "func", found), "__name__", type(found).__name__)


def pass_on_warnings(found: Found, contestant: Contestant) -> None:
    """Give a contestant's warnings to whoever called the library's function."""
    for sentence in contestant.warnings:
        warnings.warn(f"{name_of(found)}: {sentence}", BotWarning, stacklevel=3)
