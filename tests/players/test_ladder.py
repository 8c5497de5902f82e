from dataclasses import replace
from itertools import count
from random import Random
from statistics import fmean

import pytest

from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.scores import moves_left
from connect4.engine.search import urgent_columns
from connect4.players.ladder import choose
from connect4.players.registry import EASY, LADDER, OPPONENTS
from connect4.players.sight import ExactSight, NearSight
from connect4.players.taste import Taste
from connect4.rules import Game
from tests.support import position, random_game, stopped_clock
from tools import contests

LOWER, UPPER = LADDER[: len(LADDER) // 2], LADDER[len(LADDER) // 2 :]
ROOTS = [random_game(seed, 16 + seed % 20).position for seed in range(120)]
LEFT_FIRST = range(7)


def move(rung, root, seed=0, solver=None, clock=stopped_clock):
    return run_to_end(rung.decide(root, Random(seed), clock, solver)).column


def sees(sight, root, column, moves):
    return run_to_end(sight.wins(root, column, moves)), run_to_end(sight.loses(root, column, moves))


def truth(solver, root):
    """For each column, in how many moves it wins (above 0) or loses (below 0)."""
    scores = filter(None, solver.column_scores(root))
    discs = root.occupied.bit_count()
    return {c: s and moves_left(s, discs) * (1 if s > 0 else -1) for c, s in scores}


def test_exact_sight_sees_just_the_results_within_its_reach(solver):
    for root in ROOTS:
        for column, distance in truth(solver, root).items():
            for moves in 1, 2, 3.5, 7:
                expected = 0 < distance <= moves, 0 < -distance <= moves
                assert sees(ExactSight(solver), root, column, moves) == expected


def test_near_sight_imagines_nothing_and_misses_nothing_within_its_reach(solver):
    for root in ROOTS:
        for column, distance in truth(solver, root).items():
            wins, loses = sees(NearSight(), root, column, 2)
            assert (0 < distance <= 2) <= wins <= (distance > 0)
            assert (0 < -distance <= 2) <= loses <= (distance < 0)


@pytest.mark.parametrize(
    ("lapse", "moves", "column"),
    [({"sees_diagonals": False}, "2334454551", 4), ({"sees_gaps": False}, "112244", 2)],
)
def test_a_line_that_is_hard_to_see_is_missed_and_a_column_is_not(lapse, moves, column):
    assert sees(NearSight(), position(moves), column, 1)[0]
    assert not sees(NearSight(**lapse), position(moves), column, 1)[0]
    assert sees(NearSight(**lapse), position("121212"), 0, 1)[0]


@pytest.mark.parametrize(
    ("moves", "reach", "column"),
    [
        ("4455", 1, 0),  # the open three is out of sight, so it plays what it likes
        ("4455", 2, 2),
        ("445", 1, 0),
        ("445", 2, 2),  # the first of the moves that stop it
        ("767676", 3, 6),  # a win now, before any that it likes better
    ],
)
def test_it_plays_what_it_likes_unless_it_sees_why_not(solver, moves, reach, column):
    for sight in NearSight(), ExactSight(solver):
        assert run_to_end(choose(sight, position(moves), LEFT_FIRST, reach)) == column


@pytest.mark.parametrize("rung", LOWER)
def test_the_lower_half_plays_without_the_solver(rung):
    assert not rung.needs_solver
    assert all(root.is_open(move(rung, root)) for root in ROOTS[:20])


@pytest.mark.parametrize("rung", UPPER)
def test_the_upper_half_takes_a_win_and_makes_a_block(rung, solver):
    urgent = [root for root in ROOTS if urgent_columns(root)]
    made = [move(rung, root, n, solver) in urgent_columns(root) for n, root in enumerate(urgent)]
    assert made.count(False) <= 1 < len(made) // 40


@pytest.mark.parametrize("rung", LADDER)
def test_a_seed_repeats_a_game_and_other_seeds_vary_it(rung):
    first, second = ([contests.play(rung, EASY, Game(), Random(n)) for n in range(3)] for _ in "12")
    assert first == second
    games = {contests.play(rung, rung, Game(), Random(seed)) for seed in range(3)}
    assert len(games) > 1


def test_out_of_time_the_highest_rung_still_blocks():
    solver, times = native_solver(book=False), count(step=1)
    assert move(LADDER[-1], position("12121"), 0, solver, times.__next__) == 0


def test_each_rung_has_a_taste_of_its_own():
    assert len({rung.strategy.taste for rung in LADDER} - {Taste()}) == len(LADDER) >= 12


@pytest.mark.parametrize(
    ("name", "habit"),
    [
        ("chick", lambda root, column: -root.height(column)),
        ("mouse", lambda root, column: abs(column - 3)),
        ("frog", lambda root, column: bool(root.opponent & root.landing(column).bit >> 1)),
        ("giraffe", lambda root, column: root.height(column)),
        ("bee", lambda root, column: bool(root.play(column).winning_columns(root.to_move))),
        ("cat", lambda root, column: -abs(column - 3)),
    ],
)
def test_a_taste_shows_in_the_moves(name, habit, solver):
    rung = OPPONENTS[name]
    plain = replace(rung, strategy=replace(rung.strategy, taste=Taste()))
    roots = [random_game(seed, 9).position for seed in range(150)]
    own, usual = (
        fmean(habit(root, move(player, root, n, solver)) for n, root in enumerate(roots))
        for player in (rung, plain)
    )
    assert own > usual + 0.05
