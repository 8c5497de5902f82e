from datetime import date

import pytest

from connect4.coach.themes import Theme
from connect4.engine.pausable import run_to_end
from connect4.features.home.session import read_home
from connect4.features.records import accuracy, curve, view
from connect4.features.records.session import RecordsSession
from connect4.features.records.state import Records, Section
from connect4.players.registry import OPPONENTS
from connect4.storage.progress import SOLVED
from connect4.storage.summary import Record
from connect4.ui.history_loader import HistoryLoader
from connect4.ui.routes.route import Route
from tests.support import DRAW, RED_WINS, Device, Timers, held_of, local_of, settle


def session_of(device):
    return RecordsSession(device.saves, HistoryLoader(device.history, Timers()))


def records_of(device):
    return session_of(device).load(Records.unread(Route()))


def home_of(device):
    return read_home(device.games, device.history, date.today())


def test_each_list_has_a_first_page_and_grows_on_request_and_the_address_keeps_that():
    device = Device().play(*(local_of("44", f"g{n}", time=n) for n in range(8)))
    state = records_of(device)
    first = state.unfinished
    assert ([row.copies[0].began for row in first.rows], first.total) == ([7, 6, 5, 4, 3], 8)
    longer = Records.unread(state.show_more(Section.UNFINISHED).route())
    assert len(session_of(device).load(longer).unfinished.rows) == 8


def test_many_games_with_friends_are_shown_a_page_at_a_time_with_their_score():
    device = Device()
    for number in range(60):
        device.friends.save(held_of(RED_WINS if number % 2 else "44", series=f"{number:08x}"))
    friends = records_of(device).friends
    assert (len(friends.rows), friends.total) == (23, 60)
    assert {score for _, score in friends.rows} == {"You lead 30–0"}


def test_deleting_the_replay_of_a_rated_game_leaves_its_result():
    device = Device().play(local_of(RED_WINS), local_of(RED_WINS).undo())
    run_to_end(device.games.delete(records_of(device).row_named("unfinished a").keys))
    assert (device.unfinished, device.record()) == ({}, Record(96, won=1))


def test_an_unfinished_game_is_offered_to_continue_and_never_to_review():
    row = view.row(local_of("4455", assisted=True), date(2026, 3, 1))
    assert row[:3] == ("Against Hard", "4 discs played · assisted · 1\xa0Mar\xa02026", "Continue")
    assert row.route.url == "./#game=a"


def test_deleting_the_latest_game_moves_continue_to_the_newest_unfinished_one():
    device = Device().play(*(local_of("44", name, time=time) for time, name in enumerate("abc")))
    assert (home_of(device.delete("c")).latest.id, list(device.unfinished)) == ("b", ["b", "a"])


@pytest.mark.parametrize("moves", ["44", RED_WINS])
def test_the_start_screen_finds_a_game_when_there_was_no_room_to_note_the_latest(moves):
    device = Device()
    device.backend.writes_left = 1
    device = device.play(local_of(moves)).reloaded()
    for history in None, device.history:
        assert str(read_home(device.games, history, date.today()).latest.game) == moves


def test_deleting_all_says_how_many_and_leaves_the_puzzles():
    device = Device().play(local_of(RED_WINS), local_of("44", "b"))
    device.saves.put(SOLVED, local_of("2244").game)
    assert "deletes 2 games" in view.before_deleting_games(2).detail
    assert "no longer count" in view.before_deleting(local_of(RED_WINS)).detail
    run_to_end(device.games.delete(device.games.keys()))
    assert (device.record(), home_of(device).latest) == (Record(), None)
    assert list(device.backend.items) == ["connect4:solved:2244", "connect4:deleted"]


def test_the_curve_runs_across_its_box_between_round_ratings():
    drawn = curve.draw([1000, 1190, 1100], "Your rating", 50)
    assert drawn[:3] == ("0.0,100.0 50.0,5.0 100.0,50.0", 1200, 1000)
    assert "from 1000 to 1100" in drawn.description


def test_a_long_or_level_curve_can_be_drawn():
    points = curve.draw([100] * 10_000, "Accuracy", 10).points.split()
    assert (len(points), points[-1]) == (curve.MOST_POINTS, "100.0,0.0")


def test_only_an_unassisted_win_beats_a_rung():
    cat, fox, owl = (OPPONENTS[name] for name in ("cat", "fox", "owl"))
    device = Device().play(
        local_of(RED_WINS, "a", cat),
        local_of(RED_WINS, "b", fox, assisted=True),
        local_of(DRAW, "c", owl),
    )
    records = records_of(device).records
    assert view.beaten(records) == "1 of 14 beaten"
    assert [view.standing(records[rung.id])[0] for rung in (cat, fox, owl)] == [
        "beaten: won 1, drawn 0, lost 0",
        "not played",
        "not beaten: won 0, drawn 1, lost 0",
    ]


def test_accuracy_runs_from_the_oldest_game_and_names_the_commonest_error(solver):
    device = Device().play(local_of("12127212", "helped", assisted=True))
    for name, moves in ("a", "12121232"), ("b", "12121232"), ("c", "4455332"):
        device.now += 1
        device.play(local_of(moves, name))
    records = settle(session_of(device).load_recent(records_of(device)), solver)
    assert [(report.sound, report.made) for report in records.reported] == [(2, 4), (2, 4), (3, 4)]
    found = accuracy.of(records.reported)
    assert (found.share, found.curve, found.theme) == ("58%", [50, 62.5], Theme.FOUR)
    assert found.commonest == "Your commonest error: missing a win in one, 2 times."
