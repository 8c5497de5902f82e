"""The tree is checked against plain minimax, and the cursor against the search's own trace."""

from hypothesis import given, settings
from hypothesis import strategies as st

from connect4.engine.pausable import run_to_end
from connect4.engine.search import Options, Search
from connect4.features.explainer.tasks import RunSearch
from connect4.features.explainer.tree import narration
from connect4.features.explainer.tree import view as tree
from connect4.features.explainer.tree.state import NodeStage, Phase, SearchCursor
from connect4.rules import notation
from connect4.worker.protocol import Reply, Request, decode, encode
from tests.engine.test_search import minimax
from tests.support import answers, unfinished_games


def walk_of(game, depth, prune=True):
    search = RunSearch(game, depth, Options(prune=prune), traced=True)
    return SearchCursor(search, answers(search)[-1].tree)


def example(moves, depth, prune=True):
    return walk_of(notation.from_digits(moves), depth, prune)


def unfolded(cursor):
    return cursor.receive(answers(cursor.task)[-1]) if cursor.task else cursor


def steps(cursor):
    while (after := unfolded(cursor.forward())) != cursor:
        yield (cursor := after)


def true_value(cursor, path):
    root = cursor.search.game
    return minimax(cursor.game_at(path).position, root.to_move, cursor.search.depth, len(path))


@settings(max_examples=15)
@given(unfinished_games(), st.integers(1, 4))
def test_stepping_meets_the_positions_of_the_search_in_its_order(game, depth):
    visits = []
    run_to_end(Search(game.position, depth, trace=visits.append).column_values())
    *left, root = (
        cursor for cursor in steps(walk_of(game, depth)) if cursor.phase is Phase.LEAVING
    )
    assert [(w.game_at(w.path).position, w.node(w.path).value) for w in left] == [
        (visit.position, visit.value) for visit in visits
    ]
    assert (root.path, root.root.visited) == ((), len(visits) + 1)


@settings(max_examples=20)
@given(unfinished_games(), st.integers(1, 4))
def test_every_value_bound_and_reason_for_a_cut_is_true(game, depth):
    for cursor in steps(walk_of(game, depth)):
        assert narration.story(cursor)
        path, node = cursor.path, cursor.node(cursor.path)
        if cursor.phase is Phase.ENTERING:
            continue
        truth = true_value(cursor, path)
        if node.exact:
            assert truth == node.value
        else:
            assert truth <= node.value if node.value <= node.alpha else truth >= node.value
        if cursor.cut_moves(path):
            guarantee, sign = cursor.guarantee(path), 1 if len(path) % 2 else -1
            assert sign * true_value(cursor, guarantee.path) >= sign * guarantee.value
            assert sign * guarantee.value >= sign * node.value >= sign * truth


def test_without_pruning_nothing_is_cut_and_every_value_is_exact():
    left = [w for w in steps(example("44", 3, prune=False)) if w.phase is Phase.LEAVING]
    assert len(left) == 400
    assert all(cursor.node(cursor.path).exact for cursor in left)


def test_at_depth_one_no_column_is_a_mere_bound():
    assert all(node.exact for node in example("4", 1).root.children)


def test_back_undoes_a_step():
    walks = list(steps(example("4455", 3)))
    assert [cursor.back() for cursor in walks] == [walks[0], *walks[:-1]]


def test_finishing_a_branch_goes_to_where_its_value_rises():
    inside = example("4", 3).forward().forward()
    assert (inside.path, inside.phase) == ((3,), Phase.ENTERING)
    done = inside.finish_branch()
    assert (done.path, done.phase) == ((3,), Phase.LEAVING)
    assert tree.top(done).text == "6?"
    assert [node.text for node in tree.rows(done)[0].nodes] == ["6", *"??????"]
    assert tree.top(done.finish_branch()).text == "6"


def test_a_cut_is_greyed_and_explained():
    cursor = example("4", 3).open((1,))
    assert [node.stage for node in tree.rows(cursor)[1].nodes] == [NodeStage.DONE] + [
        NodeStage.CUT
    ] * 6
    assert narration.story(cursor) == (
        "With column 4, Red can force the value down to 5. Yellow is already sure of 6 elsewhere "
        "(after Yellow 4), so has no reason to come this way. Columns 1, 2, 3, 5, 6 and 7 cannot "
        "change that, and are cut. What rises is “at most 5”."
    )
    assert narration.story(cursor.open((1, 0))).startswith("The search never came here.")
    strokes = {name: path.count("M") for name, path in tree.overview(cursor).items()}
    assert (strokes["done"] + strokes["open-path"], strokes["cut"]) == (75, 324)


def test_a_deep_tree_arrives_a_few_levels_at_a_time():
    def size(node):
        return 1 + sum(map(size, node.children))

    cursor = example("4", 6).open((3, 3, 3))
    folded = cursor.node(cursor.path)
    assert size(cursor.root) <= 400 < cursor.root.visited
    assert size(unfolded(cursor).node(cursor.path)) == folded.visited
    for message in Request(1, cursor.task), Reply(1, answers(cursor.search)[-1]):
        assert decode(encode(message)) == message
