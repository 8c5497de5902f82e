from collections import Counter
from itertools import count
from random import Random

import pytest

from connect4.engine.native import native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.search import Search, best_columns
from connect4.players.opponent import TIME_CAP
from connect4.players.registry import EASY, EXPERT, HARD, LEVELS, MEDIUM, PERFECT
from tests.support import position, random_game, rows, stopped_clock

ABOVE_EASY = LEVELS[1:]


def choose(level, root, seed=0, solver=None, clock=stopped_clock):
    return run_to_end(level.decide(root, Random(seed), clock, solver))


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_known_wins_are_taken_and_known_threats_blocked(level, solver):
    for moves, columns, why in rows("tactics.tsv"):
        for seed in range(2):
            column = choose(level, position(moves), seed, solver).column
            assert str(column + 1) in columns, (moves, why)


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_no_level_above_easy_dawdles_or_gives_up(level, solver):
    roots = [random_game(seed, 12 + seed % 20).position for seed in range(60)]
    cases = [(r, r.winning_columns(r.to_move) or r.winning_columns(r.to_move.other)) for r in roots]
    urgent = [(root, columns) for root, columns in cases if columns]
    assert len(urgent) > 30
    for root, columns in urgent:
        assert choose(level, root, solver=solver).column in columns


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_the_only_block_is_made_even_when_it_opens_the_cell_above(level, solver):
    def is_hopeless(root):
        blocks = root.winning_columns(root.to_move.other)
        only = len(blocks) == 1 and not root.winning_columns(root.to_move)
        return only and root.play(blocks[0]).winning_columns(root.to_move.other)

    root = next(filter(is_hopeless, (random_game(seed, 18).position for seed in count())))
    chosen = {choose(level, root, seed, solver).column for seed in range(5)}
    assert chosen == set(root.winning_columns(root.to_move.other))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_a_choice_and_other_seeds_vary_it(level, solver):
    root = position("445566")  # two wins, equally good
    first, second = ([choose(level, root, seed, solver) for seed in range(8)] for _ in range(2))
    assert first == second
    assert len(set(first)) > 1


@pytest.mark.parametrize(
    ("level", "moves", "weights"),
    [
        (EASY, "444444", (1, 1, 1, 0, 1, 1, 1)),
        (MEDIUM, "", (1, 2, 4, 8, 4, 2, 1)),
        (MEDIUM, "444444", (1, 2, 4, 0, 4, 2, 1)),
    ],
)
def test_columns_are_drawn_by_the_levels_weights(level, moves, weights):
    root = position(moves)
    drawn = Counter(choose(level, root, seed).column for seed in range(4000))
    shares = [drawn[column] / 4000 for column in range(7)]
    assert shares == pytest.approx([weight / sum(weights) for weight in weights], rel=0.15)


@pytest.mark.parametrize(("level", "depth"), [(HARD, 4), (EXPERT, 6)])
def test_with_time_enough_the_search_reaches_its_depth(level, depth):
    assert choose(level, position("44"), 0).depth == depth


@pytest.mark.parametrize("tick", [100, 0.5])
def test_at_the_deadline_the_last_finished_depth_is_played(tick):
    root, times = position("1276"), count(step=tick)
    decision = choose(EXPERT, root, clock=times.__next__)
    assert decision.depth in (2, 4)
    assert decision.column in best_columns(
        root, run_to_end(Search(root, decision.depth).column_values())
    )
    assert next(times) <= TIME_CAP + 2 * tick


def test_perfect_out_of_time_still_moves_and_claims_no_proof():
    times = count(step=1)
    decision = choose(PERFECT, position("4"), 0, native_solver(book=False), times.__next__)
    assert decision.column in range(7)
    assert not decision.proven


def test_perfect_opens_in_the_centre(solver):
    decision = choose(PERFECT, position(""), solver=solver)
    assert (decision.column, decision.proven) == (3, True)
