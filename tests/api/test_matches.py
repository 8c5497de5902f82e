import pickle
import random
import sys
import threading
from statistics import fmean

import numpy as np
import pytest

import connect4
from connect4 import Game
from connect4.api import matches
from connect4.api.bots.loading import BotError
from tests.support import RED_WINS


def any_move(game):
    return random.choice(game.legal_moves)


def numpy_move(game):
    return np.random.choice(game.legal_moves)


def test_a_seeded_player_repeats_its_choices_also_after_pickling():
    def choices(player):
        return [player(Game()) for _ in range(20)]

    copied = pickle.loads(pickle.dumps(connect4.player("Easy", 1)))
    assert choices(copied) == choices(connect4.player("easy", 1))
    assert choices(copied) != choices(connect4.player("easy", 2))
    with pytest.raises(connect4.GameError, match="over"):
        copied(Game(RED_WINS))


@pytest.mark.parametrize(
    ("player", "error", "cause"),
    [
        ("goat", ValueError, "no opponent 'goat': choose from easy"),
        ("absent.py", BotError, "absent.py cannot be read"),
        (3, TypeError, "not int"),
    ],
)
def test_what_is_no_player_is_refused(player, error, cause):
    with pytest.raises(error, match=cause):
        connect4.match(player, "easy")


def test_each_opening_is_played_from_both_sides():
    seen = []

    def watcher(game):
        seen.append(game)
        return game.legal_moves[0]

    result = connect4.match(watcher, "medium", seed=1)
    openings = [Game(game.moves[:3]).grid for game in result.games]
    assert (openings[::2], len(set(openings))) == (openings[1::2], 50)
    winners = [game.outcome.winner for game in result.games]
    assert result.wins == winners[::2].count("red") + winners[1::2].count("yellow")
    assert (result.wins + result.draws + result.losses, result.draws) == (100, winners.count(None))
    assert result.score == (result.wins + result.draws / 2) / 100
    assert (seen[0].to_move, seen[-1].to_move) == ("red", "yellow")


@pytest.mark.parametrize(
    "player", ["easy", connect4.player("easy"), connect4.player("easy", 3), any_move, numpy_move]
)
def test_a_seed_repeats_a_match(player):
    first = connect4.match(player, "cat", games=5)
    assert connect4.match(player, "cat", games=5, seed=first.seed) == first
    assert connect4.match(player, "cat", games=5, seed=first.seed + 1).games != first.games


def test_a_seeded_match_leaves_the_global_generators_as_they_were():
    before = random.getstate(), np.random.get_state()[1].tolist()
    connect4.match(any_move, numpy_move, games=2, seed=1)
    assert (random.getstate(), np.random.get_state()[1].tolist()) == before


@pytest.mark.parametrize(("strength", "games"), [(0.5, 100), (0.9, 100), (0.97, 20), (0.6, 10)])
@pytest.mark.parametrize("are_pairs_alike", [False, True])
def test_the_margin_holds_the_true_score(strength, games, are_pairs_alike):
    rng, held = random.Random(1), []
    for _ in range(400):
        shares = [float(rng.random() < strength) for _ in range(games)]
        if are_pairs_alike:
            shares[1::2] = shares[::2]
        held.append(abs(fmean(shares) - strength) <= matches.margin(shares))
    assert fmean(held) >= 0.92
    assert matches.margin([1, 1, 0, 0] * 25) < 0.14


def raises(game):
    return {}["oops"]


def exits(game):
    sys.exit()


def loops(game):
    while True:
        try:
            sum(range(100))
        except Exception:
            continue


@pytest.mark.parametrize(
    ("bot", "reason", "in_traceback"),
    [
        (raises, "raised KeyError", 'return {}["oops"]'),
        (exits, "raised SystemExit", "sys.exit()"),
        (loops, "ran past its 0.3 s", "in loops"),
        (lambda game: None, "returned None for a column from 0 to 6 (is a return missing?)", ""),
        (lambda game: "4", "returned '4'", ""),
        (lambda game: True, "returned True", ""),
        (lambda game: -1, "returned -1", ""),
        (lambda game: 7, "returned 7", ""),
        (lambda board, player: 3, "raised TypeError", "missing 1 required"),
    ],
)
def test_a_bot_that_fails_forfeits_and_the_match_goes_on(bot, reason, in_traceback):
    before = set(threading.enumerate())
    result = connect4.match("easy", bot, games=2, seed=1, time_limit=0.3 if bot is loops else 60)
    assert (result.wins, list(result.forfeits)) == (2, [0, 1])
    for number, forfeit in result.forfeits.items():
        assert forfeit.game == result.games[number]
        assert forfeit.reason.startswith(reason)
        assert in_traceback in forfeit.traceback
        assert forfeit.traceback.count("File") == (bot in (raises, exits, loops))
    assert str(result).startswith("The second player forfeited 2 games.\nGiven Game(")
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
        assert not thread.is_alive()


def test_a_bot_that_blocks_does_not_hold_the_match_up():
    release = threading.Event()
    result = connect4.match(lambda game: release.wait(), "easy", games=2, time_limit=0.05)
    release.set()
    assert result.losses == len(result.forfeits) == 2


def test_ctrl_c_in_a_bot_ends_the_match():
    def interrupted(game):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        connect4.match(interrupted, "easy", time_limit=None)


LEFTMOST = "next(c for c in range(7) if not {}[c])"


@pytest.mark.parametrize(
    "source",
    [
        "\ufeffdef move(game):\r\n    return game.legal_moves[0]  # é\r\n",
        "def move(g, depth=2): return g.legal_moves[0]\ndef helper(a, b): pass",
        "from beside import first\ndef move(game): return first(game.legal_moves)",
        "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\n"
        "class Bot:\n    n: int = 0\n    def __call__(self, game): return game.legal_moves[0]\n"
        "move = Bot()\nif __name__ == '__main__': raise SystemExit",
        f"def agent(o, c): return {LEFTMOST.format('o.board')} + c.columns - c['rows'] - 1",
        f"def move(board, c): pass\ndef mine(obs, config): return {LEFTMOST.format('obs.board')}",
        f"def act(o, c): return {LEFTMOST.format('o.board')}",
        f"def mine(obs, cfg): return {LEFTMOST.format('obs.board')}\ndef score(obs, col): pass",
        f"def act(observation): return {LEFTMOST.format('observation.board')}",
    ],
)
def test_a_files_bot_is_found(tmp_path, monkeypatch, source):
    monkeypatch.setattr(sys, "path", [*sys.path])
    (tmp_path / "beside.py").write_text("first = min")
    (tmp_path / "bot.py").write_bytes(source.encode())
    wanted = connect4.match(lambda game: game.legal_moves[0], "easy", games=2, seed=1)
    assert connect4.match(tmp_path / "bot.py", "easy", games=2, seed=1) == wanted


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (b"", "defines neither move"),
        (b"def play(game): return 3", "defines neither move"),
        (b"\n\ndef move(game)", r"(?s)raised SyntaxError.*line 3"),
        (b"import connect4; connect4.grade(__file__)", "runs itself"),
        (b"import absent", r"(?s)line 1.*No module named 'absent'"),
        ("def move(game): return 3".encode("utf-16"), "save it as UTF-8"),
    ],
)
def test_a_file_without_a_bot_is_refused_with_the_cause(tmp_path, source, cause):
    (tmp_path / "bot.py").write_bytes(source)
    with pytest.raises(BotError, match=cause):
        connect4.match(str(tmp_path / "bot.py"), "easy")
