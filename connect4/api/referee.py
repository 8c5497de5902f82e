"""Plays one game between two players, and decides when one of them forfeits it."""

import random
import re
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from traceback import extract_tb

from connect4 import words
from connect4.api import time_limit, tracebacks
from connect4.api.game import Game
from connect4.api.players import BuiltIn, Player
from connect4.api.time_limit import Overtime
from connect4.engine.scores import Result
from connect4.rules import COLUMNS, Colour, GameError

SHOWN_FORFEITS = 3


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that the side to move lost by failing to make a move."""

    game: Game  # as the player was given it
    reason: str  # such as "raised KeyError"
    traceback: str = ""

    def __str__(self) -> str:
        return f"Given {self.game!r}, it {self.reason}.\n{self.traceback}".strip()


@dataclass(frozen=True, slots=True)
class Played:
    """A game that has ended, for one of its players."""

    game: Game
    colour: Colour
    forfeit: Forfeit | None

    @property
    def result(self) -> Result:
        if self.game.outcome:
            return Result.of_outcome(self.game.outcome, self.colour)
        return Result.LOSS if self.game.to_move is self.colour else Result.WIN


def take_turn(player: Player, game: Game, seconds: float | None) -> Game | Forfeit:
    """The game after the player's move, unless it fails to make one in so many seconds."""
    if isinstance(player, BuiltIn):
        return game.play(player(game))
    try:
        column = time_limit.call(lambda: player(game), seconds)
    except Overtime as error:
        return Forfeit(game, f"ran past its {seconds:g} s for a move", where_stopped(error))
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a bot may even call `sys.exit`
        return Forfeit(game, f"raised {type(error).__name__}", tracebacks.of(error))
    try:
        return game.play(column)
    except GameError:
        cause = "that column is full" if column in COLUMNS else "there is no such column"
    except TypeError:
        cause = "is a return missing?" if column is None else "that is not an integer"
    return Forfeit(game, f"returned {column!r:.40} for a column from 0 to 6 ({cause})")


def describe(forfeits: Sequence[Forfeit]) -> str:
    """As in "forfeited 9 games", with the first of each kind."""
    kinds: dict[object, Forfeit] = {}
    for each in forfeits:
        kinds.setdefault((each.reason, *re.findall("line [0-9]+", each.traceback)), each)
    examples = map(str, list(kinds.values())[:SHOWN_FORFEITS])
    return "\n".join([f"forfeited {words.count(len(forfeits), 'game')}.", *examples])


def where_stopped(overtime: Overtime) -> str:
    return tracebacks.of_stack(overtime.stack or extract_tb(overtime.__traceback__))


def play(
    player: Player, rival: Player, colour: Colour, game: Game, seed: str, seconds: float | None
) -> Generator[None, None, Played]:
    """Plays on from `game`, with `player` as `colour`. It pauses after each move."""
    sides = {colour: _seeded(player, f"{seed} a"), colour.other: _seeded(rival, f"{seed} b")}
    with _seeding_globals(seed):
        while not game.outcome:
            after = take_turn(sides[game.to_move], game, seconds)
            if isinstance(after, Forfeit):
                return Played(game, colour, after)
            game = after
            yield
    return Played(game, colour, None)


def _seeded(player: Player, seed: str) -> Player:
    """A built-in player is made afresh, so that its earlier games do not matter."""
    return BuiltIn(player.id, f"{seed} {player.seed}") if isinstance(player, BuiltIn) else player


@contextmanager
def _seeding_globals(seed: str) -> Iterator[None]:
    """Most bots draw on the global generator of `random` or of NumPy. Both are put back after."""
    with ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            restore.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(random.Random(seed).getrandbits(32))
        yield
