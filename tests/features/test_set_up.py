import pytest
from hypothesis import given

from connect4.features.analysis import view as analysis_view
from connect4.features.analysis.session import StudySession
from connect4.features.set_up import view
from connect4.features.set_up.state import SetUp
from connect4.features.set_up.view import Action
from connect4.rules import Cell, Colour, GameError
from connect4.storage.openings import Openings
from connect4.text import boards
from connect4.ui.routes import study_routes
from tests.support import Device, games, position, route_of


def placed(stacks, more=""):
    return SetUp.open(route_of(f"./#set-up={stacks}{more}"))


@given(games())
def test_a_games_discs_make_its_position_again_and_survive_a_reload(game):
    set_up = SetUp.open(route_of(f"./#set-up&game={game}")).choose(None)
    assert set_up.found.position == set_up.position == game.position
    assert SetUp.open(route_of(view.display(set_up).route.url)) == set_up


def test_discs_go_on_top_and_come_off_the_top():
    set_up = SetUp().press(3).press(3).choose(Colour.YELLOW).press(3)
    assert [set_up.position.colour_at(Cell(3, row)) for row in range(3)] == ["red", "red", "yellow"]
    assert set_up.choose(None).press(3).press(0).stacks[3] == "rr"
    assert placed("ryryry------").press(0) == placed("ryryry------")


@pytest.mark.parametrize(
    ("stacks", "why"),
    [
        ("rr------", "red has 2 and yellow has 0"),
        ("yr------", "Only a game that yellow began"),
        ("rrrr-yyyy-----", "Both sides have four"),
    ],
)
def test_an_impossible_board_says_why_and_cannot_be_analysed(stacks, why):
    display = view.display(placed(stacks))
    assert why in display.texts["detail"]
    assert not display.actions[Action.ANALYSE]


def test_a_board_that_yellow_began_is_told_in_its_own_colours_and_analysed_swapped():
    for set_up, moves, mover in [
        (placed("y------"), "1", "Red"),
        (placed("yr------", "&began=yellow"), "11", "Yellow"),
    ]:
        display = view.display(set_up)
        assert set_up.found.position == position(moves)
        assert f"{mover} to move" in display.status.message
        assert "swap the colours" in display.texts["detail"]


def test_an_address_with_too_tall_a_column_is_refused():
    with pytest.raises(GameError):
        placed("ryryryr------")


@pytest.mark.parametrize(
    ("began", "hint"), [("", "Turn on “Yellow went first”"), ("&began=yellow", "Turn off")]
)
def test_a_board_that_only_the_other_colour_can_have_begun_suggests_the_switch(began, hint):
    set_up = placed("---ry---" if began else "---yr---", began)
    assert hint in view.display(set_up).texts["detail"]
    assert str(set_up.switch_first().found) == "44"


def test_a_board_that_yellow_began_comes_back_from_analysis_in_its_own_colours():
    set_up = placed("---yr-y--")
    there = study_routes.to_study(boards.set_up(set_up.found), began=set_up.first)
    device = Device()
    analysis, _ = StudySession(device.saves).open(there)
    shown = analysis_view.display(analysis, Openings(device.games, device.history))
    assert shown.route.details["began"] == "yellow"
    assert SetUp.open(route_of(shown.links["set-up"])).stacks == set_up.stacks
