import inspect
import re
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.tracing import bare_search
from connect4.engine.evaluation import Weights
from connect4.engine.pausable import run_to_end
from connect4.engine.search import WIN, Search
from connect4.features.explainer import link, values
from connect4.features.explainer.experiments import minimax, ordering, scoring
from connect4.features.explainer.experiments.drop import FLOOR, RIGHT, Fall
from connect4.features.explainer.experiments.minimax import Minimax
from connect4.features.explainer.experiments.ordering import compare_orders
from connect4.features.explainer.experiments.scoring import TERMS, WINDOWS_PER_CELL, Scoring
from connect4.features.explainer.link import SearchLink
from connect4.features.explainer.tasks import Visited
from connect4.features.explainer.tree import narration
from connect4.rules import Cell, Colour, GameError
from connect4.rules.notation import from_digits
from connect4.site import excerpts
from tests.support import RED_WINS, answers, unfinished_games

weights = st.builds(Weights, *[st.integers(-20, 20)] * 5)


def finished(state):
    while state.task:
        for answer in answers(state.task):
            state = state.receive(answer)
    return state


@pytest.mark.parametrize("opened", [(), (3,)])
def test_the_tree_ends_with_a_column_that_was_chosen(opened):
    """Column 4 is worth as much, as all lose, but 2 and 6 block."""
    state = finished(Minimax.start(from_digits("44553"), 4, prune=True))
    cursor = state.cursor.open(opened)
    assert set(state.result.best) == {1, 5}
    assert cursor.best_move(()) in (1, 5)
    assert re.search(r"from column [26]\.", narration.story(cursor.open(())))


def test_after_4_pruning_saves_over_95_percent_at_depth_six():
    state = finished(Minimax.start(from_digits("4"), 6, prune=True))
    pruned, full = (result.visited for result in state.results)
    assert round(full, -3) == 137_000
    assert pruned < full / 20
    assert minimax.figures(state).saving == f"{1 - pruned / full:.1%}"


def test_the_count_is_shown_while_it_rises():
    state = Minimax.start(from_digits("4"), 5, prune=False)
    counts = [answer for answer in answers(state.task) if isinstance(answer, Visited)]
    assert len(counts) > 5
    assert minimax.figures(state.receive(counts[0])).visited == f"{counts[0].visited:,}"


def test_a_finished_game_is_not_searched():
    game = from_digits(RED_WINS)
    state, scored = Minimax.start(game, 3, True), Scoring.start(game, Colour.RED, Weights())
    assert state.task is scored.task is compare_orders(game, 3).task is None
    said = (
        minimax.summary(state),
        scoring.summary(scored),
        ordering.summary(compare_orders(game, 3)),
    )
    assert set(said) == {"Red wins. Undo a move to search again."}


@pytest.mark.parametrize(
    ("played", "depth", "summary"),
    [
        (2, 4, "played column 3. Looking 4 discs ahead, it ties with columns 1 and 4 at 6"),
        (6, 4, "played column 7. Looking 4 discs ahead, the search prefers column 1, 3 or 4"),
        (2, 6, "Columns 1, 3 and 4 tie at 6"),
    ],
)
def test_the_move_that_was_asked_about_is_explained_only_at_its_own_depth(played, depth, summary):
    game = from_digits("44354")
    state = finished(Minimax.start(game, 4, True, SearchLink(game, depth, played)))
    assert summary in minimax.summary(state)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", SearchLink()),
        ("?pos=&depth=6&played=4", SearchLink(from_digits(""), 6, 3)),
        ("?pos=44&depth=99&played=x", SearchLink(from_digits("44"))),
        ("?pos=444444&played=4", SearchLink(from_digits("444444"))),
    ],
)
def test_a_link_keeps_what_makes_sense(query, expected):
    assert link.read(query) == expected


def test_a_block_that_cannot_save_the_game_is_explained():
    summary = minimax.summary(finished(Minimax.start(from_digits("44553"), 2, True)))
    assert summary.startswith("Columns 2 and 6 tie at a loss in 1")
    assert summary.endswith("it prefers a block.")


def test_a_link_to_an_impossible_position_names_the_cause():
    with pytest.raises(GameError, match="column 4 is full"):
        link.read("?pos=4444444")


def test_wins_and_losses_are_updated_in_the_winners_moves():
    told = [values.plain(value) for value in (WIN - 1, WIN - 3, 2 - WIN, 6 - WIN, -3)]
    assert told == ["win in 1", "win in 2", "loss in 1", "loss in 3", "−3"]


@given(unfinished_games(), st.sampled_from(Colour), weights)
def test_the_windows_and_the_terms_both_add_up_to_the_score(game, colour, weights):
    state = Scoring.start(game, colour, weights)
    terms = {name: state.times(name) * getattr(weights, name) for name in TERMS}
    assert sum(terms.values()) == state.total
    assert sum(window.points for window in state.windows) + terms["centre"] == state.total
    for window in state.windows:
        discs = [game.position.colour_at(cell) for cell in window.cells]
        assert (window.own, window.opposing) == (discs.count(colour), discs.count(colour.other))


def test_the_heat_map_has_the_figures_that_the_text_gives():
    assert sum(WINDOWS_PER_CELL.values()) == 4 * 69
    assert (WINDOWS_PER_CELL[Cell(3, 2)], WINDOWS_PER_CELL[Cell(0, 0)]) == (13, 3)


@pytest.mark.parametrize(("moves", "winner"), [("4", "Centre first"), ("172717", "Edges first")])
def test_the_order_changes_the_work_and_not_the_value(moves, winner):
    game = from_digits(moves)
    runs = finished(compare_orders(game, 4))
    assert len({(result.value, result.best) for result in runs.results}) == 1
    assert f"{winner} visits the fewest" in ordering.summary(runs)


def test_every_setting_of_the_drop_comes_to_rest_inside_the_plot_and_both_rules_are_needed():
    rules = set()
    for tenths, twentieths in product(range(1, 31), range(17)):
        fall = Fall(tenths / 10, twentieths / 20)
        x, y = fall.point(fall.step_at(60))
        assert (x <= RIGHT, y) == (True, FLOOR)
        rules.add("no slower" in fall.summary)
    assert rules == {True, False}


def test_an_excerpt_is_the_real_source_and_a_missing_one_stops_the_build():
    quoted = excerpts.source("connect4.engine.search", "Search.best_reply")
    assert quoted.split() == inspect.getsource(Search.best_reply).split()
    assert "&gt;" in excerpts.excerpt("connect4.engine.search", "Search.best_reply")
    with pytest.raises(LookupError, match=r"Search\.gone"):
        excerpts.source("connect4.engine.search", "Search.gone")


def test_the_benchmarks_bare_search_does_the_same_work():
    searches = [kind(from_digits("4453").position, 4) for kind in (Search, bare_search())]
    assert len({(run_to_end(search.column_values()), search.visited) for search in searches}) == 1
