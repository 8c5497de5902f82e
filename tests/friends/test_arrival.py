"""Checking a state against the game that is held, whatever carried it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.engine.scores import Result
from connect4.friends.arrival import Finding, begin, receive
from connect4.friends.kept import FriendGame, RunningScores, Stage
from connect4.rules import Colour, Game
from tests.support import DRAW, RED_WINS, YELLOW_WINS, held_of, shared_of

RED, YELLOW = Colour


@pytest.mark.parametrize(
    ("state", "finding", "moves", "stage"),
    [
        (shared_of("4455"), Finding.NEWS, "4455", Stage.YOUR_MOVE),
        (shared_of("445"), Finding.SAME, "445", Stage.WAITING),
        (shared_of("44"), Finding.OLD, "445", Stage.WAITING),
        (shared_of("445533"), Finding.PLAYED_ELSEWHERE, "445533", Stage.YOUR_MOVE),
        (shared_of("44553"), Finding.PLAYED_ELSEWHERE, "44553", Stage.WAITING),
        (shared_of("4355"), Finding.CONFLICT, "445", Stage.WAITING),
        (shared_of("43"), Finding.CONFLICT, "445", Stage.WAITING),
        (shared_of("445", resigned=YELLOW), Finding.NEWS, "445", Stage.OVER),
        (shared_of("44", resigned=YELLOW), Finding.NEWS, "445", Stage.OVER),
        (shared_of("445", resigned=RED), Finding.PLAYED_ELSEWHERE, "445", Stage.OVER),
        (shared_of("44", resigned=RED), Finding.CONFLICT, "445", Stage.WAITING),
    ],
)
def test_a_state_is_checked_against_the_game_that_is_held(state, finding, moves, stage):
    game, found = receive(held_of("445", RED), state)
    assert (found, str(game.game), game.stage, game.you) == (finding, moves, stage, RED)


def test_a_resignation_cannot_be_taken_back_by_playing_on():
    held = held_of("445", RED, resigned=YELLOW)
    assert receive(held, shared_of("4455")) == (held, Finding.CONFLICT)


def test_a_resignation_that_crossed_with_a_move_has_still_to_be_sent():
    game, _ = receive(held_of("445", RED).resign(), shared_of("4455"))
    assert (str(game.game), game.result, game.stage) == ("4455", Result.LOSS, Stage.TO_SEND)


def test_a_state_fills_in_a_missing_name_and_changes_none():
    game, _ = receive(held_of("4", names=("Ann", "")), shared_of("44", names=("Loser", "Ben")))
    assert game.shared.names == ("Ann", "Ben")


@given(st.sampled_from([RED_WINS, YELLOW_WINS, DRAW]), st.randoms(), st.integers(0, 60))
def test_two_devices_agree_though_states_come_late_and_twice(moves, rng, resigns_at):
    held = {RED: FriendGame.invitation(shared_of(), RED), YELLOW: None}
    sent = {RED: [], YELLOW: []}  # to each side

    def deliver(side, state):
        held[side], finding = receive(held[side] or begin(state), state)
        assert finding not in (Finding.CONFLICT, Finding.PLAYED_ELSEWHERE)
        assert held[side].you is side

    resigner = rng.choice([RED, YELLOW])
    for step in range(60):
        side = rng.choice([RED, YELLOW])
        if sent[side]:
            deliver(side, rng.choice([sent[side][-1], rng.choice(sent[side])]))
        if game := held[side]:
            if step >= resigns_at and side is resigner:
                game = game.resign()
            if game.stage is Stage.YOUR_MOVE:
                game = game.play(Game(moves).moves[len(game.game.moves)])
            if game.is_unsent:
                sent[side.other].append(game.shared)
            held[side] = game.sent(game.shared)
    for side in Colour:
        for state in sent[side]:
            deliver(side, state)
    assert not held[YELLOW] or held[RED].shared == held[YELLOW].shared


def test_the_running_score_follows_the_friends_name_or_the_rematches():
    first = held_of(RED_WINS, RED, names=("", ""))
    second = first.rematch()
    second = replace(second, shared=replace(second.shared, game=Game(DRAW)))
    stranger = held_of(RED_WINS, YELLOW, names=("", ""), series="00000001")
    ben = held_of(RED_WINS, RED, series="00000002")
    ben_again = held_of("44", YELLOW, names=("BEN", "A"), series="00000003", resigned=YELLOW)
    games = first, second, stranger, ben, ben_again, held_of("4", series="00000004")
    assert RunningScores(games).against_friend_in(first) == {Result.WIN: 1, Result.DRAW: 1}
    assert RunningScores(games).against_friend_in(ben) == {Result.WIN: 1, Result.LOSS: 1}


def test_both_sides_ask_for_the_same_rematch():
    ours, theirs = (held_of(RED_WINS, side).rematch() for side in Colour)
    assert ours.shared == theirs.shared == shared_of(names=("Ben", "Ann"), round=2)
    assert (ours.stage, theirs.stage) == (Stage.TO_SEND, Stage.YOUR_MOVE)
