import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.engine.evaluation import evaluate
from connect4.engine.pausable import run_to_end
from connect4.engine.search import WIN, Options, Search, best_columns
from tests.support import DRAW, position, random_game, unfinished_games

orders = st.permutations(range(7)).map(tuple)


def minimax(node, player, depth, ply=1):
    if node.is_won:
        return ply - WIN if node.to_move is player else WIN - ply
    if node.is_full:
        return 0
    if ply == depth:
        return evaluate(node, player)
    values = [minimax(node.play(column), player, depth, ply + 1) for column in node.open_columns]
    return max(values) if node.to_move is player else min(values)


def true_values(root, depth):
    return {column: minimax(root.play(column), root.to_move, depth) for column in root.open_columns}


def rate(root, depth, **options):
    return run_to_end(Search(root, depth, Options(**options)).column_values())


def values(root, depth):
    return {each.column: each.value for each in rate(root, depth, prune=False)}


@given(unfinished_games(), st.integers(1, 4), orders)
def test_pruning_gives_the_values_of_plain_minimax_or_bounds_below_the_best(game, depth, order):
    truth = true_values(game.position, depth)
    values = rate(game.position, depth, order=order)
    assert [each.column for each in values] == [c for c in order if c in truth]
    for each in values:
        if each.exact:
            assert each.value == truth[each.column]
        else:
            assert truth[each.column] <= each.value < max(truth.values())


@given(unfinished_games(), st.integers(1, 3))
def test_without_pruning_every_value_is_exact(game, depth):
    values = rate(game.position, depth, prune=False)
    assert {r.column: r.value for r in values if r.exact} == true_values(game.position, depth)


@given(unfinished_games(), st.integers(1, 3), orders)
def test_the_best_columns_are_the_true_ties_and_never_a_bound(game, depth, order):
    truth = true_values(game.position, depth)
    tied = {column for column, value in truth.items() if value == max(truth.values())}
    wins, blocks = (game.position.winning_columns(c) for c in (game.to_move, game.to_move.other))
    found = best_columns(game.position, rate(game.position, depth, order=order))
    assert set(found) == (set(wins) or tied & set(blocks) or tied)


def test_a_sooner_win_is_worth_more():
    worth = values(position("445566"), 4)
    assert worth[2] == worth[6] == WIN - 1
    assert worth[0] == WIN - 3


def test_a_later_loss_is_worth_more():
    roots = (random_game(seed, 20).position for seed in range(300))
    root, worth = next((r, v) for r in roots if max((v := values(r, 4)).values()) == 4 - WIN)
    slowest = {column for column, value in worth.items() if value == 4 - WIN}
    assert set(best_columns(root, rate(root, 4))) == slowest


@pytest.mark.parametrize("depth", [1, 2, 6])
def test_a_full_board_is_worth_nothing_whatever_its_windows_say(depth):
    root = position(DRAW[:-1])
    assert evaluate(position(DRAW), root.to_move) != 0
    assert values(root, depth) == {5: 0}


def test_a_leaf_is_scored_for_the_searching_player_and_not_by_negating_the_other():
    root = position("4455")
    leaf = root.play(5)
    assert values(root, 1)[5] == evaluate(leaf, root.to_move) != -evaluate(leaf, leaf.to_move)


def test_pruning_saves_most_of_the_work():
    searches = [Search(position("4"), 5, Options(prune=prune)) for prune in (False, True)]
    for search in searches:
        run_to_end(search.column_values())
    assert searches[0].visited == sum(7**ply for ply in range(6))
    assert searches[1].visited < searches[0].visited / 8


def test_a_trace_sees_every_position_below_the_root_and_changes_nothing():
    visits = []
    search = Search(position("44"), 3, trace=visits.append)
    values = run_to_end(search.column_values())
    assert values == rate(position("44"), 3)
    assert len(visits) == search.visited - 1
    assert [visit.value for visit in visits if visit.ply == 1] == [r.value for r in values]
