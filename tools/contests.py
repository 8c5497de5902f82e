"""Seeded games between opponents. They are never short of time, so they repeat exactly."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import fmean
from typing import NamedTuple

from connect4.api.players import untimed_move
from connect4.engine.scores import Result
from connect4.players.opponent import Opponent
from connect4.players.registry import OPPONENTS
from connect4.rules import COLUMNS, Colour, Game

OPENINGS = [Game(moves) for moves in product(COLUMNS, repeat=2)]


class Contest(NamedTuple):
    """Games between two opponents, who are given by id so that it can go to another process."""

    player: str
    rival: str
    starts: Sequence[tuple[Colour, Game]]  # for each game, the player's colour and the opening
    seed: int = 0


def play(red: Opponent, yellow: Opponent, game: Game, rng: Random) -> Game:
    while not game.outcome:
        game = game.play(untimed_move(red if game.to_move is Colour.RED else yellow, game, rng))
    return game


def result_for(colour: Colour, game: Game) -> Result:
    assert game.outcome
    return Result.of_outcome(game.outcome, colour)


def share(results: Counter[Result]) -> float:
    """Return the share of the points, counting a draw as half of one."""
    return fmean(result.share for result in results.elements())


def hold(contests: Iterable[Contest]) -> Iterator[Counter[Result]]:
    """The player's results in each contest, using every core."""
    with ProcessPoolExecutor() as processes:
        yield from processes.map(_results, contests)


def _results(contest: Contest) -> Counter[Result]:
    player, rival = OPPONENTS[contest.player], OPPONENTS[contest.rival]
    results = Counter[Result]()
    for number, (colour, opening) in enumerate(contest.starts):
        rng = Random(f"{contest.seed} {player.id} {rival.id} {colour} {number}")
        red, yellow = (player, rival) if colour is Colour.RED else (rival, player)
        results[result_for(colour, play(red, yellow, opening, rng))] += 1
    return results
