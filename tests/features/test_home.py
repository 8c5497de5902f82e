from datetime import date

import pytest

from connect4.coach.puzzles import collection
from connect4.coach.training import HOUR, Deed, PuzzleEvent
from connect4.features.home import view
from connect4.features.home.session import read_home
from connect4.features.home.today import read_today
from connect4.players import ratings
from connect4.players.registry import LADDER
from connect4.storage.progress import PUZZLE_EVENTS
from connect4.ui.history_loader import HistoryLoader
from tests.support import RED_WINS, Device, Timers, held_of, local_of, storage_with


def home_of(device):
    return read_home(device.games, device.loader, read_today(device.saves, date(2027, 3, 1)))


def texts(device):
    return {part: values.get("text") for part, values in view.paint(home_of(device)).items()}


def test_a_newcomer_sees_nothing_of_today():
    assert view.paint(home_of(Device()))["#home-screen"] == {"data-returning": False}


def test_someone_who_returns_sees_their_rating_their_next_creature_and_what_waits():
    device = Device().play(*(local_of(RED_WINS, name) for name in "abcd"))
    device.play(local_of("44", "e"), local_of("4455", "f"))
    device.friends.save(held_of("44"))
    failed = PuzzleEvent(device.now * 1000 - 48 * HOUR, next(iter(collection())), Deed.WRONG)
    device.saves.put(PUZZLE_EVENTS, failed)
    shown, rating = texts(device), device.history.rating().value
    assert shown["#next-match small"] == f"Your rating is about {round(rating, -1)} so far"
    assert shown["#next-match b"] == f"Play {ratings.nearest(rating, LADDER).name}"
    assert (shown["#friend-waits b"], shown["#friend-waits small"]) == ("Your move", "Against Ben")
    assert shown["#training small"] == "1 puzzle to go over"
    assert shown["#other-games small"] == "1 other game"


def test_a_start_has_the_rating_without_reading_the_history():
    device = Device().play(local_of(RED_WINS))
    expected = device.loader.overview
    assert HistoryLoader(None, device.reloaded().saves.store, Timers()).overview == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        '{"figures":[1,2],"records":{}}',
        '{"figures":[1,2,3],"records":{"a":[1,2,3,4,5]}}',
        '{"figures":[1e999,2,3],"records":{}}',
    ],
)
def test_a_damaged_overview_is_passed_over(text):
    assert (
        HistoryLoader(None, Device(storage_with(overview=text)).saves.store, Timers()).overview
        is None
    )


def test_deleting_the_latest_game_moves_continue_to_the_newest_unfinished_one():
    device = Device().play(*(local_of("44", name, time=time) for time, name in enumerate("abc")))
    assert (home_of(device.delete("c")).latest.id, list(device.unfinished)) == ("b", ["b", "a"])


@pytest.mark.parametrize("moves", ["44", RED_WINS])
def test_the_start_screen_finds_a_game_when_there_was_no_room_to_note_the_latest(moves):
    device = Device()
    device.backend.writes_left = 1
    device = device.play(local_of(moves)).reloaded()
    for loader in HistoryLoader(None, device.saves.store, Timers()), device.loader:
        assert str(read_home(device.games, loader, None).latest.game) == moves
