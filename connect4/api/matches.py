"""A match between two players."""

import operator
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from math import sqrt
from typing import SupportsIndex

from connect4.api import progress, referee
from connect4.api.bots import time_limit as limits
from connect4.api.game import Game
from connect4.api.players import Entrant, as_player
from connect4.api.referee import Forfeit
from connect4.engine.pausable import run_to_end
from connect4.engine.scores import Result
from connect4.rules import Colour

Z = 1.96  # standard errors in a margin that holds 95 times in 100
OPENING_DISCS = range(2, 7)  # the seventh disc could win


@dataclass(frozen=True)
class MatchResult:
    """How a match went for its first player, who has red in games 0, 2, 4 and so on."""

    wins: int
    draws: int
    losses: int
    score: float  # its share of the points, a draw being half of one
    margin: float  # of the score, at 95%
    seed: int  # with which the match can be played again
    games: tuple[Game, ...] = field(repr=False)
    forfeits: Mapping[int, Forfeit] = field(repr=False)  # by their place in `games`

    def __str__(self) -> str:
        return self.describe("The first player", "The second player")

    def describe(self, a: str, b: str) -> str:
        """The different ways in which each player forfeited, and then the score."""
        parts = []
        for name, is_first in (a, True), (b, False):
            own = [each for n, each in self.forfeits.items() if self.is_firsts(n) == is_first]
            parts += [f"{name} {referee.describe(own)}\n"] * bool(own)
        counts = f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
        return "\n".join([*parts, f"{counts}: {self.score:.1%} ± {self.margin:.1%}"])

    def is_firsts(self, forfeited: int) -> bool:
        """Whether it was the first player who forfeited that game."""
        return self.games[forfeited].to_move is Colour.of_move(forfeited)


def match(
    a: Entrant,
    b: Entrant,
    games: int = 100,
    seed: int | None = None,
    *,
    time_limit: float | None = limits.MOVE_TIME,
) -> MatchResult:
    """Plays `a` against `b`. Each is a player, an opponent's id, a Kaggle agent or a Python file.

    Each random opening is played twice, with the colours swapped. A player that raises, returns
    no legal column, or takes over `time_limit` seconds for a move forfeits that game.
    """
    limits.check(time_limit)
    if _whole(games, "games") < 1:
        raise ValueError(f"a match needs at least one game, not {games}")
    first, second, seed = as_player(a), as_player(b), chosen_seed(seed)
    starts = progress.counted(islice(_starts(games, seed), games), games)
    played = [
        run_to_end(referee.play(first, second, colour, opening, f"{seed} {number}", time_limit))
        for number, (opening, colour) in enumerate(starts)
    ]
    results = [each.result for each in played]
    shares = [result.share for result in results]
    return MatchResult(
        wins=results.count(Result.WIN),
        draws=results.count(Result.DRAW),
        losses=results.count(Result.LOSS),
        score=sum(shares) / games,
        margin=margin(shares),
        seed=seed,
        games=tuple(each.game for each in played),
        forfeits={number: each.forfeit for number, each in enumerate(played) if each.forfeit},
    )


def chosen_seed(seed: int | None) -> int:
    return random.randrange(10**6) if seed is None else _whole(seed, "seed")


def _whole(value: int, name: str) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__} {value!r:.40}")
    return operator.index(value)


def margin(shares: Sequence[float]) -> float:
    """Return the score's margin of error at 95%.

    The two games of an opening are not independent, so each pair counts as one result. As in
    Agresti and Coull's interval, two won and two lost pairs are added. Without them, a short or
    one-sided match would claim to have no error.
    """
    pairs = [shares[start : start + 2] for start in range(0, len(shares), 2)]
    scores = [sum(pair) / len(pair) for pair in pairs] + [0, 0, 1, 1]
    mean = sum(scores) / len(scores)
    deviation = sqrt(sum((score - mean) ** 2 for score in scores)) / len(scores)
    return Z * deviation + abs(mean - sum(shares) / len(shares))  # centred on `mean`, not the score


def _starts(games: int, seed: int) -> Iterator[tuple[Game, Colour]]:
    """Openings that are just long enough for each pair of games to have a position of its own."""
    openings = [Game()]
    for discs in range(1, OPENING_DISCS.stop):
        onward = (game.play(column) for game in openings for column in game.legal_moves)
        openings = list({game.position: game for game in onward}.values())
        if discs in OPENING_DISCS and 2 * len(openings) >= games:
            break
    random.Random(seed).shuffle(openings)
    return ((opening, colour) for opening in cycle(openings) for colour in Colour)
