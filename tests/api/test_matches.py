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
from connect4.api.bots.contestant import BotError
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
def test_the_range_holds_the_true_score(strength, games, are_pairs_alike):
    rng, held = random.Random(1), []
    for _ in range(400):
        shares = [float(rng.random() < strength) for _ in range(games)]
        if are_pairs_alike:
            shares[1::2] = shares[::2]
        low, high = matches.interval(
            [*map(fmean, zip(shares[::2], shares[1::2], strict=True))], fmean(shares)
        )
        held.append(0 <= low <= strength <= high <= 1)
    assert fmean(held) >= 0.92
    assert matches.interval([1, 0] * 25, 0.5) == pytest.approx((0.37, 0.63), abs=0.01)


def test_a_one_sided_match_has_a_range_within_0_and_100():
    result = connect4.match("hard", lambda game: 9, games=10)
    assert str(result).endswith("10 won, 0 drawn, 0 lost: 100.0% (50.6% to 100.0%)")
    assert result.margin == pytest.approx(result.score - result.low)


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
        (lambda game, player, depth: 3, "raised TypeError", "missing 2 required"),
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
