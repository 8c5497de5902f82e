import random
from collections import Counter
from functools import cache

import pytest

import connect4
from connect4 import Game, rollouts
from connect4.api import random_games
from connect4.engine.kernel import rollouts as interpreted
from tests.support import DRAW, RED_WINS
from tools.environment import ROOT


@cache
def chances(position):
    """Of each result, worked out exactly."""
    if position.is_won or position.is_full:
        return Counter({position.to_move.other if position.is_won else "draws": 1})
    total = Counter()
    for column in position.open_columns:
        for result, chance in chances(position.play(column)).items():
            total[result] += chance / len(position.open_columns)
    return total


@pytest.mark.parametrize("discs", [29, 30, 33, 41])
def test_the_counts_follow_the_exact_chances(discs):
    game, n = Game(DRAW[:discs]), 250_000
    result = rollouts(game, n, seed=1)
    assert sum(result) == n
    for name, count in result._asdict().items():
        assert count / n == pytest.approx(chances(game.position)[name], abs=0.004)


def test_a_seed_or_else_random_makes_them_repeatable():
    assert rollouts("44", 1000, seed=1) == rollouts([3, 3], 1000, 1) != rollouts("44", 1000, 2)
    results = []
    for _ in range(2):
        random.seed(5)
        results.append([rollouts("", 10_000), rollouts("", 10_000)])
    assert results[0] == results[1]
    assert results[0][0] != results[0][1]


def test_the_kernel_gives_the_same_when_interpreted(monkeypatch):
    translated = rollouts("4455", 500, seed=3)
    monkeypatch.setattr(random_games, "play_out", interpreted.play_out)
    assert rollouts("4455", 500, seed=3) == translated


def test_a_finished_game_has_its_own_result_every_time():
    assert rollouts(RED_WINS, 5) == (5, 0, 0)
    assert rollouts(DRAW, 5) == (0, 5, 0)
    assert rollouts("44", 0) == (0, 0, 0)


@pytest.mark.parametrize(("n", "kind"), [(-1, ValueError), (1e3, TypeError), ("5", TypeError)])
def test_a_number_of_games_is_a_count(n, kind):
    with pytest.raises(kind):
        rollouts("44", n)


def test_the_example_that_is_built_on_them_beats_medium():
    result = connect4.match(ROOT / "examples" / "monte_carlo.py", "medium", games=4, seed=1)
    assert (result.wins, result.forfeits) == (4, {})
