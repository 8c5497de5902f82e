from dataclasses import replace

import pytest

from connect4.players import ratings
from connect4.players.local_game import LocalGame
from connect4.players.registry import EASY, HARD, LADDER
from connect4.players.seats import PERSON, UNNAMED, Seats, two_people
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.storage.settings import SETTINGS, Settings, choose_next_game, read_settings
from connect4.ui.dialogs.new_game import view
from connect4.ui.dialogs.new_game.session import choose, follow, note_beginning, your_match
from connect4.ui.routes import game_routes
from connect4.ui.routes.route import Route
from tests.support import RED_WINS, Device, local_of

LOW, HIGH = LADDER[2], LADDER[9]


def offer(device, rung=LOW, rungs=LADDER):
    return your_match(device.games, ratings.of(rung) + 10, rungs)


def begin(device, setup, game_id, moves=RED_WINS):
    """With no moves, it is left before the person has played."""
    note_beginning(device.saves, setup, game_id)
    local = replace(setup.begin(game_id, now=0), game=from_digits(moves))
    if moves:
        device.play(local)
    return local


def test_your_match_is_the_nearest_rung_and_the_first_move_alternates():
    device = Device()
    assert (
        view.describe(offer(device), is_rated=True)
        == "Frog is nearest your strength, and you start"
    )
    begin(device, offer(device), "a")
    assert offer(device, HIGH).seats == Seats(HIGH, PERSON)
    begin(device, offer(device), "b")
    begin(device, choose(device.games, EASY), "between")
    assert offer(device.reloaded()).seats == Seats(PERSON, LOW)


def test_leaving_before_a_move_does_not_pass_the_first_move_on():
    device = Device()
    begin(device, offer(device), "a", moves="")
    assert offer(device).seats.you is Colour.RED


def test_an_unfinished_match_continues_whatever_the_rating_has_become():
    device = Device()
    local = begin(device, offer(device), "a", "4455")
    device.play(local_of(RED_WINS, "other"))
    assert offer(device, HIGH) == local
    assert view.describe(local, is_rated=True) == "Continue against Frog: 4 discs played"


def test_a_replay_of_a_finished_match_does_not_hold_up_the_next():
    device = Device()
    device.play(begin(device, offer(device), "a").undo())
    assert not isinstance(offer(device), LocalGame)


def test_without_the_solver_your_match_is_a_rung_that_needs_none():
    device = Device()
    begin(device, offer(device, HIGH), "a", "4455")
    assert offer(device, HIGH, LADDER[:7]).seats.opponent is LADDER[6]


def test_play_again_means_the_opponent_just_played_not_the_last_one_chosen():
    device = Device()
    device.saves.put(SETTINGS, Settings(EASY))
    assert follow(device.games, local_of(RED_WINS)).seats == Seats(PERSON, HARD)
    assert read_settings(device.saves).opponent is EASY


def test_a_level_chosen_in_settings_applies_to_the_next_game_and_to_no_older_one_after_that():
    device = Device()
    ended = begin(device, offer(device), "a")
    choose_next_game(device.saves, EASY, Colour.YELLOW)
    setup = follow(device.reloaded().games, ended)
    assert setup.seats == Seats(EASY, PERSON)
    begin(device, setup, "b")
    assert follow(device.games, ended).seats.opponent is LOW


def test_practice_follows_practice_and_survives_in_the_address():
    setup = follow(Device().games, local_of(RED_WINS).as_practice())
    local = setup.begin("b", now=5)
    assert (local.is_practice, local.assisted) == (True, True)
    assert game_routes.unsaved_game(game_routes.play(local), now=5) == local


@pytest.mark.parametrize("opponent", [None, HIGH])
def test_the_game_after_your_match_carries_the_alternation_on(opponent):
    device = Device()
    setup = follow(device.games, begin(device, offer(device), "a"), opponent)
    assert setup.seats == Seats(opponent or LOW, PERSON)
    begin(device, setup, "b")
    assert offer(device).seats.you is Colour.RED


def test_two_players_keep_their_names_and_take_turns_to_start():
    device = Device()
    setup = choose(device.games, PERSON)
    assert setup.seats == UNNAMED
    first = begin(device, replace(setup, seats=two_people("Ann", "Bo")), "a")
    assert begin(device, follow(device.games, first), "b").seats.names == ("Bo", "Ann")
    assert choose(device.reloaded().games, PERSON).seats.names == ("Ann", "Bo")


def test_names_survive_in_the_address_of_a_game_that_is_not_yet_stored():
    local = replace(local_of(), seats=two_people("A&red=easy #1", "<b>+%20😀"))
    route = Route.parse("", game_routes.play(local).url.removeprefix("./"))
    assert game_routes.unsaved_game(route, local.began) == local
