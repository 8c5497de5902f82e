"""What is kept for the next visit, and what becomes of presses that came before Python."""

import json
from dataclasses import replace
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from connect4.features.game import view
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.players.local_game import Series
from connect4.players.registry import HARD
from connect4.players.seats import two_people
from connect4.startup import looks, next_visit
from connect4.startup.early_presses import WENT_ON, carry_out
from connect4.storage.local_games import write_game
from connect4.storage.series import LAST_IN_SERIES, remember
from connect4.storage.settings import read_settings
from connect4.storage.store import SHOWN
from tests.support import RED_WINS, Device, json_values, local_of, unfinished_games

NEW = "#game=n&red=person&yellow=hard"


def disc(local, column):
    return {
        "games": {f"#game={local.id}": {"column": column, "time": 7, "saved": write_game(local)}}
    }


def kept(device):
    next_visit.keep(device.games, device.loader, date(2027, 3, 1), "release", "en")
    return json.loads(device.saves.store.get(SHOWN))


def test_a_choice_a_disc_and_the_sound_are_stored():
    device = Device()
    carry_out(device.games, {"sound": True, "games": {NEW: {"series": "", "column": 3}}})
    settings = read_settings(device.saves)
    assert (device.unfinished, settings.opponent, settings.sound) == ({"n": ["4"]}, HARD, True)


def test_your_match_is_noted_in_its_series_and_leaves_the_level_alone():
    device = Device()
    carry_out(device.games, {"games": {NEW: {"series": "your-match"}}})
    assert device.saves.get(LAST_IN_SERIES, Series.YOUR_MATCH).game_id == "n"
    assert (device.unfinished, read_settings(device.saves).opponent is HARD) == ({}, False)


def test_a_disc_in_a_continued_game_is_played_once_and_keeps_help_given_meanwhile():
    device = Device().play(local_of("44"))
    device.games.mark_as_assisted("a")
    for _ in range(2):  # as when two tabs start at once
        done = carry_out(device.games, disc(local_of("44"), 0))
        assert (done.note, done.last_disc, device.unfinished) == ("", 7, {"a": ["441"]})
    assert device.games.latest().assisted


def test_a_disc_in_a_game_that_went_on_elsewhere_is_kept_beside_it():
    device = Device().play(local_of("44"), local_of("4455"))
    assert carry_out(device.games, disc(local_of("44"), 0)).note == WENT_ON()
    assert (device.unfinished, str(device.games.latest().game)) == ({"a": ["4455", "441"]}, "4455")


def test_a_late_winning_disc_does_not_overturn_a_result():
    before = local_of(RED_WINS[:-1])
    device = Device().play(before, before.resign())
    carry_out(device.games, disc(before, 0))
    assert (device.record().won, device.record().lost) == (0, 1)


def test_a_disc_in_a_game_that_was_deleted_afterwards_does_not_bring_it_back():
    device = Device()
    carry_out(device.games, disc(local_of("44"), 0))
    assert device.unfinished == {}


@given(st.dictionaries(st.sampled_from(["column", "series", "saved", "time"]), json_values()))
def test_damaged_notes_lose_nothing_and_stop_no_start(press):
    device = Device().play(local_of("444444"))
    carry_out(device.games, {"games": {NEW: press, "#game=a": press, "": 1}, "sound": "x"})
    assert device.unfinished["a"] == ["444444"]


def test_the_next_visit_has_the_game_the_names_and_what_would_outdate_it():
    device = Device().play(local_of("44"))
    remember(device.saves, Series.TWO_PLAYERS, "b", two_people("Ann", "Bo"))
    shown = kept(device)
    pair = shown["games"][shown["home"]["#two-players"]["data-address"]]
    assert pair["game"]["#first-player b"] == {"text": "Ann"}
    assert shown["games"]["./#game=a"]["saved"]["moves"] == "44"
    assert shown["basis"]["playing:a"] == device.saves.store.get("playing:a")


def test_the_next_visit_gives_up_its_room_to_a_move():
    device = Device().play(local_of("44"))
    kept(device)
    device.backend.room = device.backend.size
    device.play(local_of("4455"))
    assert (device.reloaded().unfinished, device.saves.store.get(SHOWN)) == ({"a": ["4455"]}, None)


@given(unfinished_games())
def test_an_early_board_takes_exactly_the_legal_moves_and_says_what_python_will(game):
    local = replace(local_of(level=None), game=game)
    look = looks.look(local, Standing())
    assert [c for c, drop in enumerate(look["drops"]) if drop is not None] == list(game.legal_moves)
    for column in game.legal_moves:
        painted = look["game"] | look["waiting"] | look["drops"][column]
        real = view.display(Play(local.play(column)), Standing())
        assert painted["#status span"]["text"] == real.status.lead
        assert painted[f"#board button:nth-child({column + 1})"][
            "aria-label"
        ] == real.scene.describe(column)
