import hashlib
import json
import random
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

import connect4
from connect4.api import measuring, referee
from connect4.api.bots.contestant import BotError
from connect4.api.measuring import cases
from connect4.cli import main
from connect4.site.locations import PACKAGE
from tools import make_accuracy_set


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(measuring, "cases", lambda: cases()[:120])


def test_a_version_of_the_set_never_changes():
    text = (PACKAGE / measuring.FILE).read_text("ascii")
    assert (measuring.VERSION, hashlib.sha256(text.encode()).hexdigest()[:16]) == (
        1,
        "0d69d8ae2961bcab",
    )


def test_the_tool_makes_this_set():
    assert set(islice(make_accuracy_set.make(), 25)) <= set(cases())


def test_it_covers_each_phase_and_depth_alike_with_different_positions():
    sizes = Counter(map(make_accuracy_set.group_of, cases()))
    assert list(sizes.values()) == [250] * 12
    assert len({min(c.game.position, c.game.position.mirrored()) for c in cases()}) == 3000


def test_in_every_position_the_choice_matters_as_the_set_says():
    sample = cases()[:300]
    for case, row in zip(sample, connect4.label(case.game for case in sample), strict=True):
        results = row.clip(-1, 1)
        assert case.keeping == tuple((results == results.max()).nonzero()[0])
        assert len(case.keeping) < len(case.game.legal_moves)


def test_the_share_is_that_of_the_moves_that_keep_the_result():
    result = connect4.accuracy(lambda game: game.legal_moves[0], time_limit=None)
    kept = [case for case in cases() if case.game.legal_moves[0] in case.keeping]
    assert result.share == len(kept) / 3000
    assert result.opening.share == sum(len(case.game.moves) < 14 for case in kept) / 1000
    assert result.end.share == sum(len(case.game.moves) >= 28 for case in kept) / 1000
    assert result.depths["1"].share == sum(case.depth == 1 for case in kept) / 750


def test_perfect_keeps_all_and_a_random_player_repeats_with_its_seed(few):
    assert connect4.accuracy("perfect").share == 1

    def move(game):
        return random.choice(game.legal_moves)

    assert connect4.accuracy(move) == connect4.accuracy(move)
    assert connect4.accuracy(move).depths != connect4.accuracy(move, seed=1).depths


def test_a_failure_is_a_miss_and_is_shown(few):
    result = connect4.accuracy(lambda game: 1 // 0)
    assert (result.share, len(result.forfeits)) == (0, 120)
    assert "ZeroDivisionError" in str(result)


def test_a_player_that_only_wastes_time_is_given_up_on(monkeypatch):
    real = referee.take_turn
    monkeypatch.setattr(referee, "take_turn", lambda *given: replace(real(*given), seconds=5))
    with pytest.raises(BotError, match="no legal move for 60 s"):
        connect4.accuracy(lambda game: None)


def test_the_command_measures_an_agent_that_sets_itself_up_in_its_first_turn(few, tmp_path, capsys):
    (path := tmp_path / "agent.py").write_text(
        "def agent(obs, config):\n"
        "    global order\n"
        "    if obs.step < 2: order = range(7)\n"
        "    return next(column for column in order if not obs.board[column])\n"
    )
    assert main(["accuracy", str(path), "--json"]) == 0
    fields = json.loads(capsys.readouterr().out)
    same = connect4.accuracy(lambda game: game.legal_moves[0])
    assert (fields["share"], fields["forfeits"], fields["version"]) == (same.share, [], 1)
    assert fields["middle"]["share"] == same.middle.share
