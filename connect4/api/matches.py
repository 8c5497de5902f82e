"""A match between two players."""

import operator
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import cycle
from math import sqrt
from typing import SupportsIndex

from connect4 import english
from connect4.api import entrants, progress, referee
from connect4.api.bots import time_limit as limits
from connect4.api.bots.contestant import Contestant
from connect4.api.bots.time_limit import Limit, Usual
from connect4.api.entrants import Entrant
from connect4.api.game import Game
from connect4.api.referee import Forfeit, PlayedGame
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
    low: float  # the range in which the true score lies, at 95%
    high: float
    different: int  # how many of the games count for the margin, as they repeat no other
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
        if self.different < len(self.games):
            parts.append(
                f"The games began on the empty board and repeat, so the range counts only "
                f"{english.count(self.different, 'different game')}. "
                "Random openings would vary them."
            )
        counts = f"{self.wins} won, {self.draws} drawn, {self.losses} lost"
        return "\n".join(
            [*parts, f"{counts}: {self.score:.1%} ({self.low:.1%} to {self.high:.1%})"]
        )

    def is_firsts(self, forfeited: int) -> bool:
        """Whether it was the first player who forfeited that game."""
        return self.games[forfeited].to_move is Colour.of_move(forfeited)


def match(
    a: Entrant,
    b: Entrant,
    games: int = 100,
    seed: int | None = None,
    *,
    time_limit: Limit = Usual.LIMIT,
    openings: bool | None = None,
) -> MatchResult:
    """Plays `a` against `b`. Each is a player, an opponent's id, a Kaggle agent or a Python file.

    Each random opening is played twice, with the colours swapped. With a Kaggle agent the games
    begin on the empty board instead, unless `openings` is true. A player that raises, returns no
    legal column, or takes over `time_limit` seconds for a move forfeits that game.
    """
    limits.check(time_limit)
    games, seed = at_least_one(games, "games"), chosen_seed(seed)
    one, other = entrants.find(a), entrants.find(b)
    with (
        entrants.start(one, f"{seed} a", time_limit) as first,
        entrants.start(other, f"{seed} b", time_limit) as second,
    ):
        openings = has_openings(first, second, openings)
        each_game = play(first, second, games, seed, time_limit, openings=openings)
        played = [*progress.counted(each_game, games)]
    entrants.pass_on_warnings(one, first)
    entrants.pass_on_warnings(other, second)
    results = [each.result for each in played]
    score = sum(result.share for result in results) / games
    # The two games of an opening are not independent, so they count as one result.
    groups = [played[start : start + 2] for start in range(0, games, 2)]
    if not openings:
        groups = [[each] for each in different(played)]
    shares = [sum(each.result.share for each in group) / len(group) for group in groups]
    low, high = interval(shares, score)
    return MatchResult(
        wins=results.count(Result.WIN),
        draws=results.count(Result.DRAW),
        losses=results.count(Result.LOSS),
        score=score,
        margin=max(score - low, high - score),
        low=low,
        high=high,
        different=sum(map(len, groups)),
        seed=seed,
        games=tuple(each.game for each in played),
        forfeits={number: each.forfeit for number, each in enumerate(played) if each.forfeit},
    )


def has_openings(first: Contestant, second: Contestant, wanted: bool | None) -> bool:
    """Return whether to play openings. Kaggle's agents expect to see a game from its start."""
    return not (first.is_kaggles or second.is_kaggles) if wanted is None else wanted


def play(
    first: Contestant, second: Contestant, games: int, seed: int, limit: Limit, *, openings: bool
) -> Iterator[PlayedGame]:
    """Yield each game from the side of `first`, who has red in games 0, 2, 4 and so on."""
    boards = [*_openings(games)] if openings else [Game()]
    random.Random(seed).shuffle(boards)
    starts = ((board, colour) for board in cycle(boards) for colour in Colour)
    for number, (board, colour) in zip(range(games), starts, strict=False):
        yield run_to_end(referee.play(first, second, colour, board, f"{seed} {number}", limit))


def different(played: Sequence[PlayedGame]) -> list[PlayedGame]:
    """Return the games without those that repeat another, move for move and side for side."""
    return list({(each.game, each.colour): each for each in played}.values())


def interval(shares: Sequence[float], score: float) -> tuple[float, float]:
    """Return the range of the true score at 95%, from independent results.

    As in Agresti and Coull's interval, two won and two lost results are added. Without them, a
    short or one-sided match would claim to have no error.
    """
    padded = [*shares, 0, 0, 1, 1]
    mean = sum(padded) / len(padded)
    error = Z * sqrt(sum((share - mean) ** 2 for share in padded)) / len(padded)
    return max(0.0, min(mean - error, score)), min(1.0, max(mean + error, score))


def chosen_seed(seed: int | None) -> int:
    return random.randrange(10**6) if seed is None else _whole(seed, "seed")


def at_least_one(value: int, name: str) -> int:
    if _whole(value, name) < 1:
        raise ValueError(f"{name} must be at least 1, not {value}")
    return operator.index(value)


def _whole(value: int, name: str) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be an integer, not {type(value).__name__} {value!r:.40}")
    return operator.index(value)


@cache
def _openings(games: int) -> Sequence[Game]:
    """Return openings just long enough for each pair of games to have a position of its own."""
    openings = [Game()]
    for discs in range(1, OPENING_DISCS.stop):
        onward = (game.play(column) for game in openings for column in game.legal_moves)
        openings = list({game.position: game for game in onward}.values())
        if discs in OPENING_DISCS and 2 * len(openings) >= games:
            break
    return openings
