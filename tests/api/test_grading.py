from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

import connect4
from connect4.api.matches import Z
from connect4.players.estimate import Estimate
from tools.environment import ROOT


@pytest.fixture(scope="module")
def blocking():
    return connect4.grade(ROOT / "examples" / "blocking.py", seed=1, margin=200)


def test_a_grade_is_repeatable_and_as_narrow_as_was_asked(blocking):
    assert 170 < blocking.margin <= 200
    assert connect4.grade(ROOT / "examples" / "blocking.py", seed=1, margin=200) == blocking
    assert f"Rating {blocking.rating} ± {blocking.margin}" in str(blocking)


def test_the_shares_are_those_that_the_solver_gives(blocking):
    counts = [[0, 0], [0, 0], [0, 0]]
    for number, game in enumerate(blocking.games):
        for index in range(number % 2, len(game.moves), 2):
            scores = connect4.solve_columns(game.moves[:index])
            best, played = max(s for s in scores if s is not None), scores[game.moves[index]]
            if best >= 0:
                counts[index // 14][0] += played > 0 or played == best
                counts[index // 14][1] += 1
    phases = blocking.opening, blocking.middle, blocking.end
    assert [[phase.kept, phase.moves] for phase in phases] == counts


def test_each_mistake_is_the_bots_own_and_is_as_a_review_has_it(blocking):
    assert len(blocking.mistakes) == 5
    for move in blocking.mistakes:
        after = move.game.play(move.column)
        own_games = blocking.games[move.game.to_move == "yellow" :: 2]
        assert any(str(game).startswith(str(after)) for game in own_games)
        assert connect4.review(after)[-1] == move
        assert move.verdict in ("mistake", "blunder")
        assert f"After {move.game} it played column {move.column + 1}" in str(blocking)


def test_perfect_play_has_no_mistake_and_a_broken_bot_has_no_moves():
    perfect = connect4.grade(connect4.best_move, seed=1, margin=400, time_limit=None)
    assert (perfect.mistakes, perfect.opening.share, perfect.rating > 1900) == ((), 1, True)
    broken = connect4.grade(lambda game: 9, seed=1)
    assert (broken.rating < 300, broken.opening.share) == (True, None)
    assert len(broken.forfeits) == len(broken.games)
    assert "returned 9" in str(broken)
    assert "Rating" not in str(broken)


def test_the_estimates_margin_holds_the_true_rating():
    rng, held = Random(1), []
    for _ in range(60):
        true, estimate = rng.uniform(500, 2200), Estimate()
        while Z * estimate.deviation > 150:
            rival = estimate.rating + rng.uniform(-150, 150)
            estimate.add(rival, rng.random() < 1 / (1 + 10 ** ((rival - true) / 400)))
        held.append(abs(estimate.rating - true) <= 150)
    assert fmean(held) >= 0.9


def test_each_example_beats_the_one_before():
    bots = [ROOT / "examples" / f"{n}.py" for n in ("random_bot", "blocking", "windows", "minimax")]
    for weaker, stronger in pairwise(bots):
        result = connect4.match(stronger, weaker, games=16, seed=1, time_limit=None)
        assert (result.score > 0.6, result.forfeits) == (True, {})
