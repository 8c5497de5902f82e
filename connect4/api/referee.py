"""Plays one game between two players, and decides when one of them forfeits it."""

import random
import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from time import monotonic

from connect4 import english
from connect4.api.bots.contestant import Contestant, seed_globals
from connect4.api.bots.failures import BotFailure
from connect4.api.bots.time_limit import Limit
from connect4.api.game import Game
from connect4.engine.scores import Result
from connect4.rules import Colour

SHOWN_FORFEITS = 3


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A game that the side to move lost by failing to make a move."""

    game: Game  # as the player was given it
    failure: BotFailure
    seconds: float = field(default=0.0, compare=False)  # that the move took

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

    @property
    def own_forfeit(self) -> Forfeit | None:
        return self.forfeit if self.game.to_move is self.colour else None

    def turned(self) -> "PlayedGame":
        """Return the game from the other player's side."""
        return replace(self, colour=self.colour.other)


def take_turn(player: Contestant, game: Game, limit: Limit) -> Game | Forfeit:
    """Return the game after the player's move, unless it fails to make one in time."""
    began = monotonic()
    answer = player.move(game, limit)
    if isinstance(answer, BotFailure):
        return Forfeit(game, answer, monotonic() - began)
    return game.play(answer)


def examples(forfeits: Sequence[Forfeit]) -> list[Forfeit]:
    """Return the first forfeit of each kind, for the first few kinds."""
    kinds: dict[BotFailure, Forfeit] = {}
    for each in forfeits:
        kinds.setdefault(replace(each.failure, traceback=""), each)
    return list(kinds.values())[:SHOWN_FORFEITS]


def describe(forfeits: Sequence[Forfeit]) -> str:
    """Return words such as "forfeited 9 games", followed by the first forfeit of each kind."""
    lead = f"forfeited {english.count(len(forfeits), 'game')}."
    return "\n".join([lead, *map(str, examples(forfeits))])


def play(
    player: Contestant, rival: Contestant, colour: Colour, game: Game, seed: str, limit: Limit
) -> Generator[None, None, PlayedGame]:
    """Play on from `game`, with `player` as `colour`. It pauses after each move."""
    player.begin(f"{seed} a")
    rival.begin(f"{seed} b")
    with seeding_globals(seed):
        while not game.outcome:
            after = take_turn(player if game.to_move is colour else rival, game, limit)
            if isinstance(after, Forfeit):
                return PlayedGame(game, colour, after)
            game = after
            yield
    return PlayedGame(game, colour, None)


@contextmanager
def seeding_globals(seed: str) -> Iterator[None]:
    """Seed the global generators for any bot in this process, and restore them afterwards."""
    with ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        if numpy := sys.modules.get("numpy"):
            restore.callback(numpy.random.set_state, numpy.random.get_state())
        seed_globals(seed)
        yield
