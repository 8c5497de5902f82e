from collections import Counter
from itertools import permutations
from random import Random

import pytest

from connect4.engine.scores import Result
from connect4.players import glicko, ratings
from connect4.players.glicko import FIRST_DEVIATION
from connect4.players.registry import EASY, HARD, LADDER, LEVELS, OPPONENTS, PERFECT
from tools import fit_ratings
from tools.contests import Contest


def chance(lead):
    return 1 / (1 + 10 ** (-lead / 400))


@pytest.mark.parametrize("group", [LEVELS, (EASY, *LADDER, PERFECT)])
def test_every_opponent_is_rated_above_the_one_before(group):
    fitted = [ratings.of(opponent) for opponent in group]
    assert fitted == sorted(set(fitted))


def test_the_fit_recovers_known_strengths_and_the_worth_of_starting():
    known, games = {"easy": 500, "cat": 700, "owl": 1000}, 10_000
    held = [Contest(red, yellow, []) for red, yellow in permutations(known, 2)]
    wins = [round(games * chance(known[c.player] + 50 - known[c.rival])) for c in held]
    results = [Counter({Result.WIN: won, Result.LOSS: games - won}) for won in wins]
    assert fit_ratings.fit(held, results) == pytest.approx(known | {"first move": 50}, abs=1)


def test_the_fit_gives_every_opponent_games_both_ways_round():
    pairs = {(contest.player, contest.rival) for contest in fit_ratings.schedule()}
    assert pairs == {(yellow, red) for red, yellow in pairs}
    assert {red for red, _ in pairs} == set(OPPONENTS)


def test_one_game_moves_the_rating_as_glickmans_formulas_say():
    # Worked by hand: 1 / sqrt(1 / 350² + q² / 4) is 246.6, and q * 246.6² / 2 is 175.0.
    rating = glicko.rate([(1000, 1)])
    assert (rating.value, round(rating.deviation), rating.games) == (1175, 247, 1)


@pytest.mark.parametrize("strength", [600, 1400, 2100])
def test_the_rating_finds_a_players_strength_and_grows_surer(strength):
    rng, games = Random(strength), []
    for _ in range(60):
        met = ratings.of(ratings.nearest(glicko.rate(games).value, LADDER))
        games.append((met, rng.random() < chance(strength - met)))
    rating = glicko.rate(games)
    assert abs(rating.value - strength) < 2 * rating.deviation < 200


def test_losing_for_ever_stops_at_the_lowest_rating():
    assert glicko.rate([(200, 0)] * 500).value == glicko.LOWEST


def test_an_opponent_counts_for_more_when_it_starts():
    assert ratings.as_met("hard", False) > ratings.of(HARD) > ratings.as_met("hard", True)


def test_the_step_up_is_always_stronger_and_longer_after_a_great_gain():
    for beaten in set(OPPONENTS.values()) - {PERFECT}:
        assert ratings.of(ratings.step_up(beaten, 0, 0, FIRST_DEVIATION)) > ratings.of(beaten)
    assert ratings.step_up(LADDER[3], 1500, 1510, FIRST_DEVIATION) is LADDER[4]
    assert ratings.step_up(LADDER[3], 1200, 1500, FIRST_DEVIATION) in LADDER[5:]
    assert ratings.step_up(LADDER[9], 1000, 1600, FIRST_DEVIATION) is LADDER[10]
    assert ratings.step_up(PERFECT, 0, 0, FIRST_DEVIATION) is None


def test_a_first_win_does_not_rate_anyone_far_above_whom_they_beat():
    for opponent in OPPONENTS.values():
        met = ratings.of(opponent)
        assert glicko.rate([(met, 1)]).value < max(met, glicko.FIRST_RATING) + 200
