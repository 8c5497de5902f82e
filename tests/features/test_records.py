from datetime import date

from connect4.coach.themes import Theme
from connect4.features.records import accuracy, curve, view
from connect4.features.records.state import Records, delete
from connect4.players.registry import OPPONENTS
from connect4.storage.history import Record
from connect4.storage.kinds import SOLVED
from connect4.storage.summary import Group
from connect4.ui.routes.route import Route
from tests.support import DRAW, RED_WINS, Device, local_of, settle


def test_each_list_has_a_first_page_and_grows_on_request():
    device = Device().play(*(local_of("44", f"g{n}", time=n) for n in range(8)))
    state = Records.unread(Route()).read(device.history)
    first = state.lists[Group.UNFINISHED]
    assert ([copies[0].began for copies in first.games], first.total) == ([7, 6, 5, 4, 3], 8)
    assert len(state.show_more(Group.UNFINISHED, device.history).lists[Group.UNFINISHED].games) == 8


def test_an_unfinished_game_is_offered_to_continue_and_never_to_review():
    row = view.row(local_of("4455", assisted=True), date(2026, 3, 1))
    assert row[:3] == ("Against Hard", "4 discs played · assisted · 1\xa0Mar\xa02026", "Continue")
    assert row.route.url == "./#game=a"


def test_deleting_the_latest_game_moves_continue_to_the_newest_unfinished_one():
    local_games = [local_of("44", name, time=time) for time, name in enumerate("abc")]
    device = Device().play(*local_games)
    delete(device.games, device.history, local_games[2])
    assert (device.games.latest().id, list(device.unfinished)) == ("b", ["b", "a"])


def test_deleting_all_says_how_many_and_leaves_the_puzzles():
    device = Device().play(local_of(RED_WINS), local_of("44", "b"))
    device.saves.put(SOLVED, local_of("2244").game)
    state = Records.unread(Route()).read(device.history)
    assert "deletes 2 games" in view.before_deleting(None, state.total).detail
    assert "no longer count" in view.before_deleting(local_of(RED_WINS), state.total).detail
    delete(device.games, device.history, None)
    assert (device.record(), list(device.backend.items)) == (Record(), ["connect4:solved:2244"])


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
    records = Records.unread(Route()).read(device.history).records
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
    records = settle(Records.unread(Route()).read_recent(device.history), solver)
    assert [(report.sound, report.made) for report in records.reported] == [(2, 4), (2, 4), (3, 4)]
    found = accuracy.of(records.reported)
    assert (found.share, found.curve, found.theme) == ("58%", [50, 62.5], Theme.FOUR)
    assert found.commonest == "Your commonest error: missing a win in one, 2 times."
