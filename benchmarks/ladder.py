"""How even the ladder is, and how well it fits its players. The games are seeded, so they repeat.

python -m benchmarks.ladder [steps] [oversights] [scripted]
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice, pairwise, product
from random import Random
from statistics import fmean, median

from benchmarks import games
from benchmarks.report import figure
from benchmarks.scripted import PLAYERS, Scripted
from connect4.api.players import untimed_move
from connect4.engine.search import urgent_columns
from connect4.players import glicko, ratings
from connect4.players.opponent import Opponent
from connect4.players.registry import EASY, LADDER, OPPONENTS, PERFECT
from connect4.rules import Colour, Game
from tools import contests
from tools.contests import OPENINGS, Contest

ROUNDS = 4  # of every two-disc opening with both colours
URGENT_POSITIONS = 2000
RUNG_GAMES = 100
PROFILES, SETTLING, PROFILE_GAMES = 12, 8, 40


def steps() -> None:
    starts = list(product(Colour, OPENINGS)) * ROUNDS
    pairs = list(pairwise([EASY, *LADDER, PERFECT]))
    results = contests.hold(Contest(upper.id, lower.id, starts) for lower, upper in pairs)
    for (lower, upper), result in zip(pairs, results, strict=True):
        least, most = (0, 0.85) if lower is EASY else (0, 0.8) if upper is PERFECT else (0.57, 0.78)
        name = f"{upper.name} against {lower.name}, {result.total()} games"
        _share(name, contests.share(result), least, most)


def oversights() -> None:
    """In positions from games on the ladder where a win or a block is there to be made."""
    positions = list(islice(_urgent_positions(), URGENT_POSITIONS))
    for rung in LADDER:
        rng = Random(rung.id)
        moves = ((untimed_move(rung, game, rng), game) for game in positions)
        missed = fmean(column not in urgent_columns(game.position) for column, game in moves)
        target = "1%" if rung in LADDER[len(LADDER) // 2 :] else ""
        figure(
            f"{rung.name} misses a win in one or a block", f"{missed:.2%}", target, missed < 0.01
        )


def scripted() -> None:
    with ProcessPoolExecutor() as pool:
        for player in PLAYERS:
            profiles = list(pool.map(partial(_new_profile, player), range(PROFILES)))
            shares, reached = zip(*profiles, strict=True)
            _share(f'Scripted "{player.name}" on Your match', fmean(shares), 0.4, 0.6)
            rung = ratings.nearest(median(reached), LADDER)
            played = pool.map(partial(_against, player, rung.id), range(RUNG_GAMES))
            name = f"    against {rung.name}, the rung nearest its {median(reached):,.0f}"
            _share(name, fmean(played), 0.35, 0.65)


def _urgent_positions() -> Iterator[Game]:
    for game in games.between(LADDER, seed=1):
        earlier = (game.upto(count) for count in range(len(game.moves)))
        yield from (each for each in earlier if urgent_columns(each.position))


def _new_profile(player: Scripted, seed: int) -> tuple[float, int]:
    """Its share of the points once the rating has settled, and its last rating."""
    rng, played = Random(seed), list[tuple[float, float]]()
    for number in range(PROFILE_GAMES):
        rung, colour = ratings.nearest(glicko.rate(played).value, LADDER), Colour.of_move(number)
        met = ratings.as_met(rung.id, person_starts=colour is Colour.RED)
        played.append((met, _play(player, colour, rung, rng)))
    return fmean(share for _, share in played[SETTLING:]), glicko.rate(played).value


def _against(player: Scripted, rung_id: str, number: int) -> float:
    return _play(player, Colour.of_move(number), OPPONENTS[rung_id], Random(f"rung {number}"))


def _play(player: Scripted, colour: Colour, rung: Opponent, rng: Random) -> float:
    game = Game()
    while not game.outcome:
        is_scripted = game.to_move is colour
        game = game.play(
            player.move(game.moves, rng) if is_scripted else untimed_move(rung, game, rng)
        )
    return contests.result_for(colour, game).share


def _share(name: str, share: float, least: float, most: float) -> None:
    figure(name, f"{share:.1%}", f"{least:.0%} to {most:.0%}", least <= share <= most)


if __name__ == "__main__":
    for part in steps, oversights, scripted:
        if part.__name__ in sys.argv or not sys.argv[1:]:
            part()
