import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import numpy as np
import pytest

import connect4
from connect4 import Game, GameError, label
from connect4.engine import labels
from tests.support import DRAW, RED_WINS, random_game
from tools import check_solver


def unfinished_games(count, discs=range(34)):
    return [Game(random_game(seed, discs[seed % len(discs)])) for seed in range(count)]


GAMES = [*unfinished_games(130), Game(DRAW[:-1]), Game(DRAW[:-2]), Game("444444"), Game("121212")]


@pytest.fixture(scope="module")
def expected():
    return [connect4.solve_columns(game) for game in GAMES]


def test_each_row_has_the_scores_of_the_columns_and_full_ones_are_masked(expected, monkeypatch):
    monkeypatch.setattr(labels, "BLOCK", 50)
    scores = label(GAMES)
    assert (scores.shape, scores.dtype) == ((len(GAMES), 7), np.int8)
    assert scores.tolist() == expected
    assert all(c in game.legal_moves for game, c in zip(GAMES, scores.data.argmax(1), strict=True))


@pytest.mark.parametrize(
    "form",
    [
        lambda games: map(str, games),
        lambda games: [" ".join(str(game)) if len(game.moves) > 2 else game for game in games],
        lambda games: [list(game.moves) for game in games],
        lambda games: [np.array(game.moves, int) for game in games],
        lambda games: np.array([str(game) for game in games]),
        np.array,
        lambda games: np.array(games).reshape(-1, 42),
    ],
)
def test_games_may_come_in_any_form(expected, form):
    assert label(form(GAMES)).tolist() == expected


def test_a_repeat_or_a_mirror_image_is_searched_once(monkeypatch):
    searched, real = [], labels.searched
    monkeypatch.setattr(labels, "searched", lambda b: searched.append(len(b.mover)) or real(b))
    game = Game("4444441122771122")
    scores = label([game, [6 - column for column in game.moves], game])
    assert scores[0].tolist() == scores[1, ::-1].tolist() == scores[2].tolist()
    assert 0 < sum(searched) <= len(game.legal_moves)


def test_more_late_positions_than_the_kernel_has_room_for():
    games = unfinished_games(2500, range(22, 26))
    scores = label(games)
    assert scores.count() > 2 * labels.ROOM
    assert scores[::97].tolist() == [connect4.solve_columns(game) for game in games[::97]]


@pytest.mark.parametrize("jobs", [2, -1])
def test_several_jobs_give_the_same(expected, jobs, monkeypatch):
    monkeypatch.setattr(labels, "BATCH_WORK", 2)
    assert label(GAMES, jobs=jobs).tolist() == expected


@pytest.mark.parametrize(
    "make", [ThreadPoolExecutor, lambda: ProcessPoolExecutor(2, get_context("spawn"))]
)
def test_an_executor_does_the_work_and_stays_open(expected, make):
    with make() as executor:
        assert label(GAMES, executor=executor).tolist() == expected
        assert executor.submit(abs, -1).result() == 1


def test_no_games_give_no_rows():
    assert label([]).shape == (0, 7)


def test_progress_counts_the_positions_that_are_searched(capsys, monkeypatch):
    monkeypatch.setattr("connect4.api.progress.DELAY", 0)
    label(["4444441122771122"])
    assert capsys.readouterr().err == ""
    label(["4444441122771122"], progress=True)
    assert " positions" in capsys.readouterr().err


def test_all_digits_are_counted_one_way():
    with pytest.warns(UserWarning, match="all digits were counted from 0"):
        guessed = label(["333", "330", "d1", [3]])
    told = label(["333", "330", "d1", [3]], from_zero=True)
    assert guessed.tolist() == told.tolist() == label(["444", "441", "4", "4"]).tolist()


@pytest.mark.parametrize(
    ("bad", "kind", "cause"),
    [
        ("448", GameError, "no column 8"),
        ("4444444", GameError, "column 4 is full"),
        ([3] * 7, GameError, "column 3 is full"),
        ([3, 7], GameError, "no column 7"),
        (RED_WINS, GameError, "the game is over"),
        (RED_WINS + "3", GameError, "had won at move 7"),
        (Game(DRAW), GameError, "the game is over"),
        ("330", GameError, "it has a 0"),
        (4455, TypeError, "not int"),
        ([3, True], TypeError, "not bool"),
        (float("nan"), TypeError, "not float"),
    ],
)
def test_a_bad_game_is_named_by_its_place(bad, kind, cause):
    with pytest.raises(kind, match=rf"^games\[1\]: .*{cause}"):
        label(["47", bad, "44"])


@pytest.mark.parametrize("games", ["4455", Game("4455"), {"44", "45"}, {"44": 1}])
def test_what_is_not_games_in_an_order_is_refused(games):
    with pytest.raises(TypeError, match="expected games in a list"):
        label(games)


def test_bad_settings_and_a_missing_numpy_are_named(monkeypatch):
    with pytest.raises(ValueError, match="jobs must be"):
        label(["44"], jobs=0)
    with pytest.raises(TypeError, match="get_executor"):
        label(["44"], executor=object())
    monkeypatch.setitem(sys.modules, "numpy", None)
    with pytest.raises(ModuleNotFoundError, match="pip install numpy"):
        label(["44"])


def test_a_game_is_an_array_of_its_grid():
    game = Game("445")
    assert np.asarray(game).tolist() == list(map(list, game.grid))
    assert np.asarray(game, np.float32).dtype == np.float32
    assert np.array([game, game]).shape == (2, 6, 7)
    assert Game.from_grid(np.asarray(game)).grid == game.grid


@pytest.mark.skipif(not check_solver.SETS_FOLDER.is_dir(), reason="the public sets are absent")
@pytest.mark.parametrize("name", check_solver.SETS)
def test_the_best_column_has_the_score_in_the_public_sets(name):
    cases = [c for c in check_solver.read_set(name)[:200] if len(c.game.moves) not in range(12, 16)]
    assert label(case.game for case in cases).max(axis=1).tolist() == [c.score for c in cases]
