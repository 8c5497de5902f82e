import random
from itertools import zip_longest

import pytest

from connect4 import wasm
from connect4.engine.native import compile_kernel, native_solver
from connect4.engine.pausable import run_to_end
from connect4.engine.solver import Choice, Solver
from connect4.rules import COLUMNS, Position
from connect4.rules.notation import from_digits
from tests.solver.reference import late_positions, minimax, move_score, quiet_positions
from tests.support import rows
from tools.check_solver import SETS, SETS_FOLDER, count_wrong, read_set

needs_public_sets = pytest.mark.skipif(
    not SETS_FOLDER.is_dir(), reason=f"Pascal Pons's test sets are not in {SETS_FOLDER}"
)


@pytest.fixture(scope="module")
def bookless():
    return native_solver(book=False)


def finely_sliced():
    return Solver(wasm.instantiate(compile_kernel()), slice_nodes=1_000)


def column_scores(solver, position):
    return dict(filter(None, solver.column_scores(position)))


def test_late_positions_score_as_in_plain_minimax(solver):
    for position in late_positions():
        score = minimax(position)
        columns = {column: move_score(position, column) for column in position.open_columns}
        assert run_to_end(solver.score(position)) == score
        assert column_scores(solver, position) == columns
        assert run_to_end(solver.best_columns(position)) == tuple(
            column for column in columns if columns[column] == score
        )
        assert run_to_end(solver.at_least(position, score))
        assert not run_to_end(solver.at_least(position, score + 1))


@pytest.mark.parametrize("case", rows("columns.tsv"), ids=lambda case: case[0] or "start")
def test_each_column_gets_its_known_score(solver, case):
    moves, *expected = case
    scores = column_scores(solver, from_digits(moves).position)
    assert [str(scores.get(column, "-")) for column in COLUMNS] == expected


@needs_public_sets
@pytest.mark.parametrize("name", SETS)
def test_a_sample_of_a_public_set_is_right_with_the_book(solver, name):
    assert count_wrong(solver, read_set(name)[::25], name) == 0


@needs_public_sets
@pytest.mark.parametrize("name", SETS)
def test_a_sample_of_a_public_set_is_right_without_the_book(bookless, name):
    cases = read_set(name)
    assert count_wrong(bookless, cases[:2] if name == "begin-hard" else cases[1::25], name) == 0


def test_no_chosen_move_worsens_the_exact_score(solver):
    rng = random.Random(1)
    for position in quiet_positions(150, 0, 30):
        *guesses, last = solver.choices(position, rng)
        assert last.proven
        assert all(not guess.proven and guess.column in position.open_columns for guess in guesses)
        assert run_to_end(solver.column_score(position, last.column)) == run_to_end(
            solver.score(position)
        )


def test_late_in_a_game_the_chosen_move_is_one_that_minimax_would_make(solver):
    rng = random.Random(2)
    for position in late_positions():
        *_, last = solver.choices(position, rng)
        assert move_score(position, last.column) == minimax(position)


def test_each_of_several_best_moves_is_sometimes_chosen(solver):
    position = from_digits("4455").position
    chosen = {list(solver.choices(position, random.Random(seed)))[-1] for seed in range(20)}
    assert chosen == {Choice(2, proven=True), Choice(5, proven=True)}


def test_the_choice_depends_on_the_seed_and_not_on_the_table(solver):
    sliced = finely_sliced()
    for seed, position in enumerate(quiet_positions(30, 14, 24)):
        column_scores(solver, position)
        *_, warm = solver.choices(position, random.Random(seed))
        *_, cold = sliced.choices(position, random.Random(seed))
        assert warm == cold


def test_a_guess_comes_before_any_search(bookless):
    before = bookless.nodes
    assert next(bookless.choices(Position(), random.Random(1))) == Choice(3, proven=False)
    assert bookless.nodes == before


def test_a_long_search_pauses_after_every_slice():
    solver = finely_sliced()
    steps = solver.score(Position())
    for _ in range(20):
        before = solver.nodes
        next(steps)
        assert 0 < solver.nodes - before <= 1_000


def test_searches_may_be_interleaved(solver):
    positions, sliced = quiet_positions(6, 12, 15), finely_sliced()
    turns = list(zip_longest(*map(sliced.column_scores, positions)))
    assert len(turns) > 50
    for position, results in zip(positions, zip(*turns, strict=True), strict=True):
        assert dict(filter(None, results)) == column_scores(solver, position)


def test_a_finished_game_is_refused(solver):
    won = from_digits("1212121").position
    for steps in (
        solver.score(won),
        solver.at_least(won, 0),
        solver.column_score(won, 3),
        solver.column_scores(won),
        solver.best_columns(won),
        solver.choices(won, random.Random(1)),
    ):
        with pytest.raises(ValueError, match="the game is over"):
            next(steps)


@pytest.mark.parametrize("column", [-1, 0, 7])
def test_a_column_that_is_not_open_is_refused(solver, column):
    with pytest.raises(ValueError, match=f"column {column + 1} is not open"):
        run_to_end(solver.column_score(from_digits("111111").position, column))
