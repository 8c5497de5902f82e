"""The rating and the running scores, as the stored games give them."""

import json
from dataclasses import replace

import pytest

from connect4.features.game.session import read_standing
from connect4.players import glicko, ratings
from connect4.players.registry import HARD
from connect4.players.seats import UNNAMED, two_people
from connect4.rules import Colour, GameError
from connect4.storage.history import CACHE_FROM, DAY
from connect4.storage.local_games import write_game
from connect4.storage.summary import Record, Rivalry
from tests.support import DATA, DRAW, RED_WINS, YELLOW_WINS, Device, Memory, local_of, storage_with


def test_games_from_the_first_release_are_rated_in_the_order_of_play():
    stored = json.loads((DATA / "formats" / "v1" / "storage.json").read_text("utf-8"))
    first, second = (ratings.as_met("hard", starts) for starts in (True, False))
    expected = glicko.rate([(first, 1), (second, 0), (first, 0.5)])
    assert Device(Memory(stored), now=1_700_000_200).history.rating() == expected


def test_assisted_unfinished_and_two_player_games_are_not_rated():
    local_games = local_of(RED_WINS, assisted=True), local_of("44", "b"), local_of(DRAW, "c", None)
    history = Device().play(*local_games).history
    assert (history.rating().games, history.rating_without("a")) == (0, None)


def test_a_game_is_rated_when_it_ends_and_a_deleted_one_no_longer():
    device = Device().play(local_of("44", "long", time=1), local_of(RED_WINS, "won", time=2))
    device.now += 1
    device.play(device.games.find("long").resign())
    high, low = device.history.rating_without("long"), device.history.rating().value
    assert glicko.FIRST_RATING < low < high
    device.delete("long")
    assert device.history.rating().value == high


def test_the_cache_gives_the_same_rating_as_the_games():
    device = Device()
    for number in range(CACHE_FROM):
        moves, person = (RED_WINS, YELLOW_WINS, DRAW)[number % 3], Colour.of_move(number)
        device.now += 1
        device.play(local_of(moves, f"g{number}", person=person))
    device.history.write_cache()
    device.backend.read.clear()
    assert device.reloaded().history.rating() == device.history.rating()
    assert not [key for key in device.backend.read if "played:" in key]


def test_a_resignation_is_a_loss_that_no_undo_takes_back():
    resigned = local_of("445533").resign()
    device = Device().play(local_of("445533"), resigned)
    assert (device.reloaded().games.latest().resigned, device.unfinished) == (Colour.RED, {})
    device.play(resigned.undo(), resigned.undo().play(1))
    assert (device.record(HARD), device.finished) == (Record(lost=1), {"a": ["445533", "4455332"]})


def test_resigning_again_earlier_in_the_game_opens_that_ending():
    resigned = local_of("445533").resign()
    earlier = resigned.undo().undo()
    device = Device().play(resigned, resigned.undo(), earlier, earlier.resign())
    assert str(device.reloaded().games.latest().game) == "4455"


def test_two_people_have_one_running_score_whoever_starts_and_however_they_type_their_names():
    pairs = [("Zoë", "Ann"), (" ann ", "ZOE\u0308"), ("Ann", "Zoë"), ("Ann", "Bo")]
    device = Device()
    for number, names in enumerate(pairs):
        device.play(replace(local_of(RED_WINS, f"g{number}"), seats=two_people(*names)))
    assert device.history.record(Rivalry.of(two_people("Zoë", "Ann")).id) == Record(won=2, lost=1)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ((" ", "Bo"), "needs a name"),
        (("bo", "Bo "), "must differ"),
        (("A" * 21, "Bo"), "at most 20"),
    ],
)
def test_names_that_will_not_do_are_refused_with_the_cause(names, cause):
    with pytest.raises(GameError, match=cause):
        two_people(*names)


def settled_device():
    device = Device()
    for number in range(30):
        device.now += 60
        device.play(local_of((RED_WINS, YELLOW_WINS)[number % 2], f"g{number}"))
    return device


def test_the_margin_widens_with_time_away_up_to_that_of_a_newcomer():
    device, deviations = settled_device(), []
    value, start = device.history.rating().value, device.now
    for days in -400, 0, 30, 365, 3650:
        device.now = start + days * DAY
        assert device.history.rating().value == value
        deviations.append(device.history.rating().deviation)
    before, today, month, year, decade = deviations
    assert before == today < month < year < decade == glicko.FIRST_DEVIATION
    assert year**2 - today**2 == pytest.approx(365 * glicko.DAILY_DRIFT**2)


def test_a_game_after_a_year_away_moves_the_rating_further():
    def gain(days):
        device = settled_device()
        device.now += days * DAY + 1
        return device.play(local_of(RED_WINS)).history.rating().value

    assert gain(365) > gain(0) + 20


@pytest.mark.parametrize("clock_change", [60, -900, -400 * DAY])
def test_the_card_and_records_give_one_rating_whatever_the_clock_does(clock_change):
    device = settled_device()
    shown_before = device.history.rating().value
    device.now += clock_change
    device.play(local_of(RED_WINS))
    standing = read_standing(device.saves, device.loader, device.games.find("a"))
    assert standing.change == (shown_before, device.reloaded().history.rating().value)


def test_two_people_without_names_have_one_score_that_no_words_are_the_key_of():
    old = {"version": 3, **write_game(local_of(RED_WINS, "old", None))} | {
        "names": ["Player 2", "Player 1"]
    }
    device = Device(storage_with(**{"played:old-0": json.dumps(old)}))
    device.play(replace(local_of(RED_WINS, "new"), seats=UNNAMED))
    assert device.history.record(Rivalry.of(UNNAMED).id) == Record(won=1, lost=1)
    assert "Player" not in str(device.backend.items).replace(json.dumps(old), "")

    typed = replace(local_of("44", "typed"), seats=two_people("Player 1", "Player 2"))
    assert device.play(typed).reloaded().games.latest() == typed
