import pytest

from connect4.features.game.state import Play
from connect4.players.clock import GameClock
from connect4.players.opponent import Decision
from connect4.rules import Colour
from tests.support import RED_WINS, local_of, settle


def play(moves="", **terms):
    return Play(local_of(moves, **terms))


def test_a_move_asks_the_ai_whose_answer_gives_the_turn_back():
    answered = settle(play("1212").drop(0))
    assert (str(answered.local.game), answered.depth, answered.task) == ("121211", 4, None)


def test_the_ais_seed_follows_from_the_match_so_a_reload_gets_the_same_move():
    assert play("4").task == play().drop(3).task != play("4", game_id="b").task


@pytest.mark.parametrize(
    ("moves", "column"), [("444444", 3), ("4", 0), (RED_WINS, 3), ("", 7), ("", -1)]
)
def test_a_drop_in_a_full_column_or_out_of_turn_does_nothing(moves, column):
    assert play(moves).drop(column) == play(moves)


def test_two_people_take_turns_with_no_ai():
    after = play(level=None).drop(3).drop(3).drop(4)
    assert (str(after.local.game), after.task) == ("445", None)


def test_a_hint_is_perfects_move_and_is_help_only_once_given(solver):
    asked = play().ask_hint()
    assert (asked.task.opponent_id, asked.local.assisted) == ("perfect", False)
    hinted = settle(asked, solver)
    assert (hinted.hint.column, hinted.local.assisted, hinted.task) == (3, True, None)
    assert hinted.local.game.moves == ()
    assert hinted.advice
    again = hinted.ask_hint()
    assert (again.advice, again.hint, again.task) == (None, hinted.hint, None)
    assert hinted.drop(0).hint is None


@pytest.mark.parametrize("moves", ["4", RED_WINS])
def test_there_is_no_hint_out_of_turn(moves):
    assert play(moves).ask_hint() == play(moves)


def test_an_answer_that_was_not_asked_for_does_nothing():
    assert play("44").receive(Decision(0)) == play("44")


def test_undo_while_the_ai_thinks_withdraws_the_question_and_redo_asks_it_again():
    thinking = play("445")
    assert thinking.undo().task is None
    assert thinking.undo().redo().task == thinking.task


@pytest.mark.parametrize(("moves", "assisted"), [("44", True), (RED_WINS, False)])
def test_analysis_is_help_until_the_game_is_over(moves, assisted):
    assert play(moves).analyse().local.assisted == assisted


def test_two_players_clock_starts_after_a_move_each_and_a_loss_on_time_can_be_undone():
    play = Play(local_of(level=None)).set_clock(1).think(90_000).drop(3).think(90_000).drop(3)
    assert play.set_clock(10).clock == GameClock(1)
    play = play.think(20_000).think(500).drop(4).think(59_999)
    assert (play.clock, play.local.is_over) == (GameClock(1, (20_500, 59_999)), False)
    lost = play.think(1).drop(4).local
    assert (str(lost.game), lost.resigned, lost.is_lost_on_time) == ("445", Colour.YELLOW, True)
    assert (lost.undo().is_over, lost.undo().clock) == (False, None)
    assert Play(local_of()).set_clock(1).clock is None
