from datetime import date

from connect4.features.records import view
from connect4.features.records.state import Records, delete
from connect4.storage.history import Group, Record
from connect4.storage.kinds import SOLVED
from tests.support import RED_WINS, Device, match_of


def test_each_list_has_a_first_page_and_grows_on_request():
    device = Device().play(*(match_of("44", f"g{n}", time=n) for n in range(8)))
    state = Records.unread().read(device.history)
    first = state.lists[Group.UNFINISHED]
    assert ([copies[0].began for copies in first.games], first.total) == ([7, 6, 5, 4, 3], 8)
    assert len(state.show_more(Group.UNFINISHED, device.history).lists[Group.UNFINISHED].games) == 8


def test_an_unfinished_game_is_offered_to_continue_and_never_to_review():
    row = view.row(match_of("4455", assisted=True), date(2026, 3, 1))
    assert row[:3] == ("Against Hard", "4 discs played · assisted · 1\xa0Mar\xa02026", "Continue")
    assert row.route.url == "./#game=a"


def test_deleting_the_latest_game_moves_continue_to_the_newest_unfinished_one():
    matches = [match_of("44", name, time=time) for time, name in enumerate("abc")]
    device = Device().play(*matches)
    delete(device.games, device.history, matches[2])
    assert (device.games.latest().id, list(device.unfinished)) == ("b", ["b", "a"])


def test_deleting_all_says_how_many_and_leaves_the_puzzles():
    device = Device().play(match_of(RED_WINS), match_of("44", "b"))
    device.saves.put(SOLVED, match_of("2244").game)
    state = Records.unread().read(device.history)
    assert "deletes 2 games" in view.question(state.ask_to_delete(None)).detail
    assert "no longer count" in view.question(state.ask_to_delete("a")).detail
    delete(device.games, device.history, None)
    assert (device.record(), list(device.backend.items)) == (Record(), ["connect4:solved:2244"])
