"""What runs in a bot's own process, around the bot. `process.py` is the other end."""

import faulthandler
import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import NamedTuple, TypeVar

from connect4.api.bots import failures, loading
from connect4.api.bots.contestant import Contestant, seed_globals
from connect4.api.bots.failures import BotFailure
from connect4.api.bots.files import BotFile
from connect4.api.bots.time_limit import Limit
from connect4.api.game import Game
from connect4.processes import inside
from connect4.rules import Column

T = TypeVar("T")

LONGEST = 10**6  # seconds that a timer can be set to

_bot: Contestant
_folder: str


class Loaded(NamedTuple):
    is_kaggles: bool


class Reply(NamedTuple):
    answer: Loaded | Column | BotFailure | None  # None for a file that has no bot
    warnings: list[str]
    uses_engine: bool


def load(file: BotFile, seed: str, seconds: float | None) -> Reply:
    """Run the file as a script in its folder would be run."""
    global _bot, _folder
    faulthandler.enable(inside.replies, all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGUSR1, inside.replies, all_threads=False, chain=True)
    _folder = str(file.path.parent)
    os.chdir(_folder)
    sys.argv = [str(file.path)]
    if "numpy" in file.imports and find_spec("numpy"):
        import_module("numpy")  # Kaggle's agents import it as they move, too late to be seeded
    # Its own modules come before all but Python's, as a classmate's file may be named `random.py`.
    pythons = [p for p in sys.path if p.startswith(sys.base_prefix) and "-packages" not in p]
    sys.path[:] = dict.fromkeys([*pythons, _folder, *sys.path, *file.search_path])
    seed_globals(seed)
    script = loading.Script(file.source, str(file.path), file.own_modules)
    try:
        _bot = _timed(lambda: loading.from_script(script, _timed), seconds)
    except loading.RunError as error:
        return Reply(error.failure, [], False)
    except loading.NoBotError:
        return Reply(None, [], False)
    except BaseException as error:
        return Reply(failures.raised(error), [], False)
    return _reply(Loaded(_bot.is_kaggles))


def move(game: Game, limit: Limit, seed: str | None) -> Reply:
    """Ask the bot for its move. A seed comes with the first move of a game."""
    try:
        if seed is not None:
            if _bot.is_kaggles:
                os.chdir(_folder)
            seed_globals(seed)
            _bot.begin(seed)
        return _reply(_bot.move(game, limit))
    except BaseException as error:  # even `KeyboardInterrupt`, as the terminal's never comes here
        return _reply(failures.raised(error))


def _reply(answer: Loaded | Column | BotFailure) -> Reply:
    # Our solver and players are imported only if the bot asks for them.
    shared, players = map(sys.modules.get, ["connect4.engine.shared", "connect4.api.players"])
    uses_engine = (shared and shared.is_loaded()) or (players and players.has_moved)
    has_labelled = "connect4.engine.labels" in sys.modules
    return Reply(answer, _bot.warnings, bool(uses_engine or has_labelled))


def _timed(function: Callable[[], T], seconds: float | None) -> T:
    """Call the function. If it is late, write out where it is, and end the process.

    The timer is a thread in C, so it works whatever the function is doing.
    """
    if seconds is not None:
        delay = min(max(seconds, 0.001), LONGEST)
        faulthandler.dump_traceback_later(delay, file=inside.replies, exit=True)
    try:
        return function()
    finally:
        faulthandler.cancel_dump_traceback_later()
