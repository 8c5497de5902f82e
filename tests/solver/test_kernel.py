import random
import shutil

import pytest
import wasmtime

from connect4 import wasm
from connect4.engine import solver as solver_module
from connect4.engine.kernel import search
from connect4.engine.native import KERNELS, compile_kernel
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Solver
from connect4.rules import Position
from connect4.rules.notation import from_digits
from tests.solver.reference import NO_LIMIT, late_positions, minimax, quiet_positions

# For each short cut: its file, and a definition that replaces the real one and proves nothing.
SHORT_CUTS = {
    "following up": (
        "follow_up.py",
        "def follow_up_score(follower: int, occupied: int, threats: int) -> int: return NO_PROOF",
    ),
    "the table": ("table.py", "def look_up(bucket: int, key: int) -> int: return 0"),
    "history": ("ordering.py", "def learn(free: int, place: int) -> None: pass"),
    "rating": ("ordering.py", "def rate(a: int, b: int, c: int, d: int, e: int) -> int: return 0"),
}


@pytest.fixture(scope="module")
def instance():
    return wasm.instantiate(compile_kernel())


@pytest.fixture
def kernel(instance):
    instance.reset()
    return instance


def altered_kernel(folder, file, addition):
    copy = shutil.copytree(KERNELS, folder / "kernel")
    with (copy / file).open("a", encoding="utf-8") as source:
        print(addition, file=source)
    return wasm.instantiate(wasm.compile_file(copy / "search.py"))


def scores_and_counts(kernel, positions, slice_nodes=NO_LIMIT):
    """In one slice by default, as a kernel without its table could never resume."""
    solver = Solver(kernel, slice_nodes=slice_nodes)
    solver.reset()
    return [(run_to_end(solver.score(position)), solver.nodes) for position in positions]


def test_every_answer_lies_between_the_target_and_the_minimax_score(kernel):
    rng = random.Random(1)
    for position in late_positions():
        score = minimax(position)
        for target in rng.sample(range(-8, 9), 17):
            answer = kernel.bound(*position, target, NO_LIMIT)
            assert target <= answer <= score or score <= answer < target, (position, target)


@pytest.mark.parametrize("name", SHORT_CUTS)
def test_a_short_cut_saves_nodes_and_changes_no_score(name, kernel, tmp_path):
    positions = quiet_positions(150, 17, 26)
    with_it = scores_and_counts(kernel, positions)
    without = scores_and_counts(altered_kernel(tmp_path, *SHORT_CUTS[name]), positions)
    assert [score for score, _ in with_it] == [score for score, _ in without]
    assert with_it[-1][1] < without[-1][1]


def test_an_overcrowded_table_changes_no_score(kernel, tmp_path):
    positions = quiet_positions(150, 17, 26)
    # Sixteen buckets a part, and tags long enough to hold the rest of the key.
    crowded = "TAGS = 1 << 45\nSHALLOW_BUCKET_BITS = DEEP_BUCKET_BITS = 4"
    cramped = scores_and_counts(altered_kernel(tmp_path, "table.py", crowded), positions)
    roomy = scores_and_counts(kernel, positions)
    assert [score for score, _ in cramped] == [score for score, _ in roomy]
    assert cramped[-1][1] > roomy[-1][1]


@pytest.mark.parametrize("slice_nodes", [1_000, NO_LIMIT])
def test_interpreted_and_translated_give_the_same_scores_and_node_counts(kernel, slice_nodes):
    opening = from_digits("44455554221").position  # few enough discs for mirrored keys
    positions = (opening, *quiet_positions(50, 18, 30))
    translated = scores_and_counts(kernel, positions, slice_nodes=slice_nodes)
    assert scores_and_counts(search, positions, slice_nodes=slice_nodes) == translated
    assert translated[-1][1] > 10_000


def test_the_two_agree_node_for_node_at_the_start_of_the_game(kernel):
    search.reset()
    for each in search, kernel:
        assert each.bound(*Position(), 15, NO_LIMIT) < 15
    assert search.node_count() == kernel.node_count() > 1_000


def test_a_mirror_image_in_the_opening_is_answered_from_the_table(kernel):
    position = from_digits("4453321126").position
    answer = kernel.bound(*position, 1, NO_LIMIT)
    before = kernel.node_count()
    assert kernel.bound(*position.mirrored(), 1, NO_LIMIT) == answer
    assert kernel.node_count() == before + 1 > 100


def test_the_search_stops_exactly_at_its_node_limit(kernel):
    assert kernel.bound(*Position(), 1, 5_000) == search.UNFINISHED == solver_module.UNFINISHED
    assert kernel.node_count() == 5_000


def test_slices_give_the_same_scores_for_few_extra_nodes(kernel):
    positions = quiet_positions(20, 11, 14)
    whole = scores_and_counts(kernel, positions, slice_nodes=NO_LIMIT)
    sliced = scores_and_counts(kernel, positions, slice_nodes=5_000)
    assert [score for score, _ in sliced] == [score for score, _ in whole]
    assert sliced[-1][1] < 1.2 * whole[-1][1]


def test_abandoned_searches_leave_nothing_false_in_the_table(kernel):
    rng = random.Random(2)
    positions = quiet_positions(60, 14, 20)
    expected = [score for score, _ in scores_and_counts(kernel, positions)]
    kernel.reset()
    answers = [
        kernel.bound(*position, rng.randint(-3, 3), kernel.node_count() + rng.randint(1, 300))
        for position in positions * 20
    ]
    assert answers.count(search.UNFINISHED) > 200
    assert [run_to_end(Solver(kernel).score(position)) for position in positions] == expected


def test_a_reset_makes_a_search_repeat_node_for_node(kernel):
    positions = quiet_positions(10, 14, 20)
    assert scores_and_counts(kernel, positions) == scores_and_counts(kernel, positions)


def test_the_module_has_three_exports_and_no_imports():
    module = wasmtime.Module(wasmtime.Engine(), compile_kernel())
    assert {export.name for export in module.exports} == {"bound", "node_count", "reset"}
    assert not module.imports


def test_the_module_needs_at_most_48_megabytes():
    store = wasmtime.Store()
    store.set_limits(memory_size=48_000_000)
    instance = wasmtime.Instance(store, wasmtime.Module(store.engine, compile_kernel()), [])
    assert instance.exports(store)["node_count"](store) == 0
