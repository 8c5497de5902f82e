"""Which games are kept, and which copy of one counts."""

from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.players.local_game import LocalGame
from connect4.players.registry import EASY, HARD, LEVELS, OPPONENTS
from connect4.players.seats import PERSON, Seats, two_people
from connect4.rules import Colour
from connect4.storage.history import CACHE_FROM
from connect4.storage.local_games import endings
from connect4.storage.store import INDEX, PREFIX
from connect4.storage.summary import Group, Record, Rivalry
from tests.support import DRAW, RED_WINS, YELLOW_WINS, Device, games, local_of, storage_with
from tools import released

WON_ONCE = Record(best=96, won=1)
SEATS = st.sampled_from([PERSON, *OPPONENTS.values()])


def first_release(current=None, *past):
    """A device on which the first release has stored these."""
    entries = released.past_games(*past) | (
        {"current": released.stored(current)} if current else {}
    )
    return Device(storage_with(**entries))


@given(games(), SEATS, SEATS, st.integers(0, 3))
def test_any_match_with_any_player_in_either_seat_survives_a_reload(game, red, yellow, undos):
    local = LocalGame("a", 5, Seats(red, yellow), game)
    for _ in range(undos):
        local = local.undo()
    assert replace(Device().play(local).reloaded().games.latest(), ended=0) == local


def test_a_new_game_discards_no_other_and_each_stays_as_assisted_as_it_was():
    first, second = local_of("44", "a", time=1), local_of("4455", "b", time=2).undo()
    device = Device().play(first, second, local_of("1", "c", time=3)).reloaded()
    assert list(device.unfinished) == ["c", "b", "a"]
    assert (device.games.latest().id, device.games.find("a"), device.games.find("b")) == (
        "c",
        first,
        second,
    )


@pytest.mark.parametrize("writes", [1, 2, 9])
def test_a_finished_game_counts_once_wherever_the_page_was_closed(writes):
    device = Device().play(local_of("121212"))
    before = dict(device.backend.items)
    device.backend.writes_left = writes
    device.play(local_of(RED_WINS))
    if writes == 1:  # closed even before the unfinished copy was removed
        device.backend.items = before | device.backend.items
    device = device.reloaded()
    assert device.games.latest().is_over
    assert (device.record(), device.finished, device.unfinished) == (
        WON_ONCE,
        {"a": [RED_WINS]},
        {},
    )


def test_a_win_that_was_taken_back_stands_and_the_game_is_listed_as_unfinished_too():
    won = local_of(RED_WINS)
    device = Device().play(won, won.undo(), local_of("4", "b", time=1))
    assert (device.finished, device.record()) == ({"a": [RED_WINS]}, WON_ONCE)
    assert device.unfinished == {"a": ["121212"], "b": ["4"]}
    assert device.games.find("a") == won.undo()


@pytest.mark.parametrize("seconds_later", [60, 0, -3600])
def test_between_two_people_the_last_ending_counts(seconds_later):
    won = replace(local_of(RED_WINS), seats=two_people("Ann", "Ben"))
    device, pair = Device().play(won), Rivalry.of(won.seats).id
    assert device.history.record(pair) == Record(won=1)
    device.now += seconds_later

    device.play(won.undo())
    assert (device.history.record(pair), device.finished) == (Record(), {})
    assert device.unfinished == {"a": ["121212", RED_WINS]}

    device.play(won.undo().play(2), won.undo().play(2).play(1))
    assert (device.history.record(pair), device.unfinished) == (Record(lost=1), {})

    back = device.games.find("a").undo().undo()
    device.play(back, back.play(0))
    assert device.history.record(pair) == device.reloaded().history.record(pair) == Record(won=1)


def test_redo_after_a_win_gives_back_the_win_that_counts():
    won = local_of(RED_WINS)
    device = Device().play(won, won.undo(), won.undo().redo())
    assert (device.games.latest().counts, device.record()) == (True, WON_ONCE)


def test_another_ending_after_an_undo_is_shown_and_kept_but_the_first_counts():
    lost = local_of(YELLOW_WINS)
    device = Device().play(lost, lost.undo(), local_of(RED_WINS, assisted=True)).reloaded()
    assert str(device.games.latest().game) == RED_WINS
    assert (device.record(), device.finished) == (Record(lost=1), {"a": [YELLOW_WINS, RED_WINS]})


def test_three_racing_tabs_file_one_match_once():
    """Each writes before it has seen what the others wrote."""
    start, together = Device().play(local_of("1212")), Device()
    for second, moves in enumerate([YELLOW_WINS, RED_WINS, "12121272"]):
        tab = Device(storage_with(), now=100 + second)
        tab.backend.items |= start.backend.items
        together.backend.items |= tab.play(local_of(moves)).backend.items
    assert (list(together.finished), together.unfinished) == (["a"], {})
    assert together.record() == Record(lost=1)


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (local_of(YELLOW_WINS, ended=1), local_of(RED_WINS, ended=2)),
        (local_of(YELLOW_WINS, ended=2), local_of(RED_WINS, ended=1, assisted=True)),
        (local_of(YELLOW_WINS, ended=1), local_of(RED_WINS)),
        (local_of(RED_WINS), local_of(YELLOW_WINS)),
    ],
    ids=["earlier", "unassisted", "dated", "undated, as version 1 counted them"],
)
def test_the_same_ending_counts_in_whichever_order_they_arrive(first, second):
    assert [endings(order)[0] for order in permutations([first, second])] == [first] * 2


def test_records_count_each_opponent_apart_from_the_persons_side():
    device = Device().play(
        local_of(RED_WINS, "a"),
        local_of(YELLOW_WINS, "b", person=Colour.YELLOW),
        local_of(DRAW, "c"),
        local_of(YELLOW_WINS, "d"),
        local_of(RED_WINS, "e", EASY, person=Colour.YELLOW),
    )
    assert (device.record(HARD), device.record(EASY)) == (Record(96, 2, 1, 1), Record(lost=1))


def test_assisted_unfinished_and_two_player_games_set_no_records():
    played = local_of(RED_WINS, assisted=True), local_of("44", "b"), local_of(RED_WINS, "c", None)
    device = Device().play(*played)
    assert {device.record(level) for level in LEVELS} == {Record()}


def test_a_game_that_version_1_filed_as_not_finished_goes_on_and_counts():
    device = first_release(None, local_of("1212"))
    assert (device.games.find("a"), device.unfinished) == (local_of("1212"), {"a": ["1212"]})
    device.play(local_of("121212"), local_of(RED_WINS))
    assert (device.record(), device.finished, device.unfinished) == (
        WON_ONCE,
        {"a": [RED_WINS]},
        {},
    )


@pytest.mark.parametrize("is_current", [True, False])
def test_an_undo_cannot_be_hidden_by_going_back_to_the_copy_of_version_1(is_current):
    old = local_of("4455")
    device = first_release(*([old] if is_current else [None, old]))
    device.play(old.undo(), old.undo().play(0))
    assert (device.unfinished, device.games.find("a").assisted) == ({"a": ["441"]}, True)


def test_going_on_with_the_other_line_keeps_the_first():
    device = first_release(local_of("445"), local_of("4411"))
    assert device.unfinished == {"a": ["445", "4411"]}
    device.games.save(local_of("4411"), before=local_of("4411"))
    assert (device.games.latest(), device.unfinished) == (local_of("4411"), {"a": ["4411", "445"]})


def test_finishing_one_line_shows_its_result_and_leaves_the_other_to_go_on_with():
    device = first_release(local_of(RED_WINS[:-1]), local_of("4411")).play(local_of(RED_WINS))
    assert device.games.latest().is_over
    assert (device.finished, device.unfinished) == ({"a": [RED_WINS]}, {"a": ["4411"]})


def test_deleting_one_game_leaves_another_whose_id_begins_alike():
    device = Device().play(local_of(RED_WINS, "a-b"), local_of("44", "ab"), local_of(RED_WINS))
    device.delete("a")
    assert ({*device.finished, *device.unfinished}, device.games.latest()) == ({"a-b", "ab"}, None)


def test_a_move_reads_no_other_match_and_lists_no_keys():
    device = Device().play(local_of(RED_WINS, "x"), local_of("12"))
    device.backend.read.clear()
    assert device.games.is_up_to_date(local_of("12"))
    device.games.save(local_of("121"), before=local_of("12"))
    assert not [key for key in device.backend.read if key == "*" or ":x" in key]


@pytest.fixture
def well_used():
    wins = [local_of(RED_WINS, f"g{number}", time=number) for number in range(CACHE_FROM)]
    device = first_release(None, *wins)
    device.history.write_cache()
    return device


def test_records_reads_only_the_games_that_are_new_or_shown(well_used):
    device = well_used.reloaded().play(local_of(YELLOW_WINS, "new")).reloaded()
    device.backend.read.clear()
    assert device.record() == Record(96, won=CACHE_FROM, lost=1)
    assert [row.result.id for row in device.history.newest(Group.FINISHED, 2)] == ["new", "g49"]
    read = {key for key in device.backend.read if key.startswith(PREFIX + "game:")}
    assert len(read) == 1


@pytest.mark.parametrize("cache", [None, "", "[" * 5000, '{"version":2,"groups":[[1]]}'])
def test_the_records_are_the_same_with_a_cache_that_is_stale_damaged_or_gone(well_used, cache):
    well_used.delete("g1")
    if cache is not None:
        well_used.backend.items[PREFIX + INDEX] = cache
    assert well_used.reloaded().record() == Record(96, won=CACHE_FROM - 1)


def test_an_update_that_is_interrupted_keeps_what_it_has_done(well_used):
    del well_used.backend.items[PREFIX + INDEX]
    device = well_used.reloaded()
    history = device._history
    for _ in zip(range(10), history.update(), strict=False):
        pass
    assert 0 < history.count(Group.FINISHED) < CACHE_FROM
    assert device.record() == Record(96, won=CACHE_FROM)
