"""Plays one game between two players, and decides when one of them forfeits it."""

import random
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from connect4 import words
from connect4.api.bots import failures, time_limit
from connect4.api.bots.failures import BotFailure, Cause, Overtime
from connect4.api.game import Game
from connect4.api.players import BuiltIn, Player
from connect4.engine.scores import Result
from connect4.rules import COLUMNS, Colour, GameError

SHOWN_FORFEITS = 3


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that the side to move lost by failing to make a move."""

    game: Game  # as the player was given it
    failure: BotFailure

    @property
    def reason(self) -> str:
        return self.failure.reason

    @property
    def traceback(self) -> str:
        return self.failure.traceback

    def __str__(self) -> str:
        return f"Given {self.game!r}, it {self.reason}.\n{self.traceback}".strip()


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A finished or forfeited game, from the side of one of its players."""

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
        return Forfeit(game, failures.stopped(error, seconds))
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # a bot may even call `sys.exit`
        return Forfeit(game, failures.raised(error))
    try:
        return game.play(column)
    except GameError:
        cause = Cause.FULL_COLUMN if column in COLUMNS else Cause.NO_SUCH_COLUMN
    except TypeError:
        cause = Cause.NO_RETURN if column is None else Cause.NOT_AN_INTEGER
    return Forfeit(game, BotFailure(cause, f"{column!r:.40}"))


def describe(forfeits: Sequence[Forfeit]) -> str:
    """Return words such as "forfeited 9 games", followed by the first forfeit of each kind."""
    kinds: dict[BotFailure, Forfeit] = {}
    for each in forfeits:
        kinds.setdefault(replace(each.failure, traceback=""), each)
    examples = map(str, list(kinds.values())[:SHOWN_FORFEITS])
    return "\n".join([f"forfeited {words.count(len(forfeits), 'game')}.", *examples])


def play(
    player: Player, rival: Player, colour: Colour, game: Game, seed: str, seconds: float | None
) -> Generator[None, None, PlayedGame]:
    """Plays on from `game`, with `player` as `colour`. It pauses after each move."""
    sides = {colour: _seeded(player, f"{seed} a"), colour.other: _seeded(rival, f"{seed} b")}
    with _seeding_globals(seed):
        while not game.outcome:
            after = take_turn(sides[game.to_move], game, seconds)
            if isinstance(after, Forfeit):
                return PlayedGame(game, colour, after)
            game = after
            yield
    return PlayedGame(game, colour, None)


def _seeded(player: Player, seed: str) -> Player:
    """Return a newly seeded copy of a built-in player, so that earlier games do not affect it."""
    return BuiltIn(player.id, f"{seed} {player.seed}") if isinstance(player, BuiltIn) else player


@contextmanager
def _seeding_globals(seed: str) -> Iterator[None]:
    """Seed the global generators of `random` and NumPy, which bots use, and restore them after."""
    with ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            restore.callback(numpy.random.set_state, numpy.random.get_state())
            numpy.random.seed(random.Random(seed).getrandbits(32))
        yield
