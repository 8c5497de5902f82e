from datetime import UTC, datetime

import pytest

from connect4.engine.pausable import run_to_end
from connect4.features.friend_list import view as friend_list
from connect4.features.game_list import view
from connect4.features.game_list.session import Finder
from connect4.features.game_list.state import PAGE, Filter, GameList, Section
from connect4.rules.study import Study
from connect4.storage import imported_games
from connect4.storage.studies import STUDIES, KeptStudy
from connect4.storage.summary import Record
from tests.support import RED_WINS, YELLOW_WINS, Device, held_of, line, local_of, route_of, study_of


def day_of(time):
    return datetime.fromtimestamp(time, UTC).date()


def finder_of(device):
    return Finder(device.saves, device.history, day_of)


def found(device, shown=Filter.ALL, query="", finder=None):
    asked = GameList().asking(shown, query)
    return asked.found(run_to_end((finder or finder_of(device)).find(asked)))


def headings(listed):
    return [entry.row.heading for entry in listed.entries]


def tagged(moves="4455", **tags):
    return Study((line(moves),), tags=tags)


def importing(device, *studies):
    list(imported_games.keep(device.saves, studies, device.now * 1000))
    return device


@pytest.fixture
def device():
    device = Device()
    device.saves.put(STUDIES, KeptStudy.new(study_of("33").named("My opening"), 1000))
    device.saves.put(STUDIES, KeptStudy.new(study_of("22"), 2000))
    device.play(local_of("44", "open", time=1), local_of(RED_WINS, "won"))
    device.now += 1
    device.friends.save(held_of(YELLOW_WINS))
    device.now += 1
    device.play(local_of(YELLOW_WINS, "lost", assisted=True))
    return importing(device, tagged(Red="Zoë", Yellow="Bo", Date="2019.03.07", Result="0-1"))


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        (
            Filter.ALL,
            [
                "Against Hard",
                "You lost",
                "You lost",
                "You won with 96 points",
                "My opening",
                "Game 22",
                "Zoë – Bo",
            ],
        ),
        (Filter.UNFINISHED, ["Against Hard"]),
        (Filter.WON, ["You won with 96 points"]),
        (Filter.LOST, ["You lost", "You lost"]),
        (Filter.FRIENDS, ["You lost"]),
        (Filter.STUDIES, ["My opening", "Game 22", "Zoë – Bo"]),
        (Filter.IMPORTED, ["Zoë – Bo"]),
    ],
)
def test_unfinished_games_come_first_and_named_studies_above_imports(device, shown, expected):
    assert headings(found(device, shown)) == expected


@pytest.mark.parametrize(
    "query",
    [
        "zoe",
        "ZOË",
        " bo  Zoe\u0308 ",
        "bo won",
        "7 Mar 2019",
        "march 2019",
        "2019-03-07",
        "2019.03",
        "4455",
    ],
)
def test_an_imported_game_is_found_by_its_players_result_date_or_moves(device, query):
    assert headings(found(device, query=query)) == ["Zoë – Bo"]


@pytest.mark.parametrize(
    ("study", "facts"),
    [
        (
            tagged(Red="A", Yellow="B", Date="2019.03.07", Result="0-1"),
            "B won · 4 moves · 7\xa0Mar\xa02019",
        ),
        (tagged(Date="2019.??.??", Result="1/2-1/2"), "Drawn · 4 moves · 2019"),
        (tagged(Date="03/04/2019"), "4 moves · 03/04/2019"),  # it may be March or April
        (
            tagged(RED_WINS, Date="????.??.??", Result="0-1"),
            "Red won · 7 moves · 15\xa0Jan\xa02027",
        ),
    ],
)
def test_an_imported_game_shows_its_own_result_and_date(study, facts):
    assert found(importing(Device(), study)).entries[0].row.facts == facts


def test_an_imported_game_that_was_named_is_among_the_studies():
    listed = found(importing(Device(), tagged("1"), tagged("2", Name="Mine")))
    assert [row.heading for row in listed.rows(Section.STUDIES)] == ["Mine"]


def test_a_page_reads_only_its_own_games_and_a_second_search_none_again():
    device = Device().play(*(local_of(RED_WINS, f"g{n}") for n in range(3 * PAGE)))
    finder = finder_of(device)
    device.backend.read.clear()
    assert found(device, finder=finder).has_more
    assert sum("played:" in key for key in device.backend.read) <= PAGE + 2
    assert view.summary(found(device, query="nobody", finder=finder)) == "Nothing was found."
    device.backend.read.clear()
    assert len(found(device, query="hard", finder=finder).rows(Section.FINISHED)) == PAGE
    assert device.backend.read == []


def test_the_address_keeps_the_filter_the_search_and_the_length():
    asked = GameList().asking(Filter.WON, "a&b #").longer()
    assert GameList.open(route_of(asked.route().url)) == asked


@pytest.mark.parametrize(("shown", "query"), [(Filter.WON, ""), (Filter.ALL, "hard")])
def test_delete_all_is_not_offered_under_a_part_of_the_list(device, shown, query):
    assert view.paint(found(device))["#delete-games"] == {"hidden": False}
    assert view.paint(found(device, shown, query))["#delete-games"] == {"hidden": True}


def test_deleting_the_replay_of_a_rated_game_leaves_its_result():
    device = Device().play(local_of(RED_WINS), local_of(RED_WINS).undo())
    run_to_end(device.games.delete(found(device).entry("unfinished-a").subject.keys))
    assert (device.unfinished, device.record()) == ({}, Record(96, won=1))


def test_an_unfinished_game_leads_to_its_board_and_never_to_a_review():
    [row] = found(Device().play(local_of("4455", assisted=True))).rows(Section.UNFINISHED)
    assert row.facts == "4 discs played · assisted · 14\xa0Nov\xa02023"
    assert row.way.route.url == "./#game=a"


def test_friends_shows_whose_move_it_is_and_the_running_score():
    device = Device()
    for number, moves in enumerate(["44", "445", *[RED_WINS] * 7]):
        device.friends.save(held_of(moves, series=f"{number:08x}"))
    lists = friend_list.lists(device.friends.all(), day_of)
    assert [[row.heading for row in rows] for rows in lists.values()] == [
        ["Your move"],
        ["Their move"],
        ["You won"] * 5,
    ]
    assert "You lead 7–0" in lists["waiting-for-you"][0].facts
