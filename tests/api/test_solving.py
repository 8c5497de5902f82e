import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

import connect4
from connect4 import Game
from tests.support import RED_WINS, unfinished_games

SOLVERS = [connect4.solve, connect4.solve_columns, connect4.best_move]


@pytest.mark.parametrize("function", [*SOLVERS, connect4.review])
def test_a_game_text_and_integers_are_the_same(function):
    forms = Game("445"), "445", [3, 3, 4], np.array([3, 3, 4])
    assert [function(moves) for moves in forms] == [function(moves="334", from_zero=True)] * 4
    with pytest.raises(TypeError, match="not int 445"):
        function(445)


@pytest.mark.parametrize("function", SOLVERS)
def test_a_finished_game_is_refused(function):
    with pytest.raises(connect4.GameError, match="the game is over: red won"):
        function(Game(RED_WINS))


@given(unfinished_games())
def test_the_best_move_has_the_positions_score(game):
    assert connect4.solve_columns(game)[connect4.best_move(game)] == connect4.solve(game)


@pytest.mark.parametrize("function", SOLVERS)
def test_a_time_limit_gives_the_exact_answer_or_raises(function):
    assert function("4455", time_limit=60) == function("4455")
    with pytest.raises(TimeoutError, match=r"not solved in 0\.01 s") as caught:
        function("1", book=False, time_limit=0.01)
    assert (caught.value.guess in range(7)) == (function is connect4.best_move)
    assert function("32164625", book=False) == function("32164625")


@pytest.mark.parametrize(
    ("limit", "error"), [(0, ValueError), (float("nan"), ValueError), ("1", TypeError)]
)
def test_a_time_limit_is_a_positive_number(limit, error):
    with pytest.raises(error, match="time limit"):
        connect4.solve("4455", time_limit=limit)


@pytest.mark.parametrize("function", SOLVERS)
def test_it_warns_only_where_it_guessed_from_a_zero(function, recwarn):
    assert function("330", from_zero=True) == function([3, 3, 0]) == function("441")
    assert not recwarn
    with pytest.warns(UserWarning, match="counted from 0 and read as 441") as caught:
        assert function("330") == function("441")
    assert caught[0].filename == __file__


def test_a_review_counts_columns_from_0():
    move = connect4.review("4455326")[3]
    assert (move.number, move.game, move.column) == (4, Game("445"), 4)
    assert (move.verdict, move.better, move.reason.line) == ("blunder", (2, 5), (4, 2))


def test_every_public_name_can_be_imported_and_no_other():
    assert all(getattr(connect4, name) for name in connect4.__all__)
    stub = Path(connect4.__file__).with_suffix(".pyi").read_text("utf-8")
    for_type_checkers = re.findall(r"import (\w+) as \1\b", stub)
    assert sorted(for_type_checkers) == connect4.__all__
    assert not hasattr(connect4, "slove")


@pytest.mark.skipif(os.name != "posix", reason="it forks")
def test_a_process_that_is_forked_after_a_solve_can_solve():
    code = """if True:
        import multiprocessing, connect4
        connect4.solve("4455")
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply_async(connect4.solve, ["4455"], {"book": False}).get(60))
    """
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "18\n"
