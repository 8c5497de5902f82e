import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.features.game import view as game
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.features.retry import view as retry
from connect4.features.retry.state import Retry
from connect4.features.review import graph
from connect4.features.review import view as review
from connect4.features.review.state import Review
from connect4.players.registry import EXPERT, HARD, MEDIUM, OPPONENTS
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.ui.board.scene import Sign
from connect4.ui.routes.route import Route
from tests.support import games, local_of, settle


def reviewed(moves, solver, **fields):
    return settle(Review(from_digits(moves), Colour.RED, **fields), solver)


@given(
    games(), st.sampled_from([None, *OPPONENTS.values()]), st.sampled_from(Colour), st.booleans()
)
def test_your_turn_is_said_exactly_when_the_person_may_move_against_the_ai(
    played, level, person, stalled
):
    local = local_of(str(played), level=level, person=person)
    shown = game.display(Play(local), Standing(), stalled=stalled)
    may_move = played.outcome is None and (level is None or played.to_move is person)
    assert shown.scene.takes_moves == may_move
    assert ("Your turn" in shown.status.message) == (may_move and level is not None)


@pytest.mark.parametrize(
    ("moves", "level", "query"),
    [
        ("45", HARD, "pos=4&depth=4&played=5"),
        ("45", EXPERT, "pos=4&depth=6&played=5"),
        ("455", EXPERT, ""),
        ("45", MEDIUM, ""),
        ("", HARD, ""),
    ],
)
def test_why_that_move_follows_a_move_by_a_search(moves, level, query):
    link = game.display(Play(local_of(moves, level=level)), Standing()).links["why"]
    assert link.partition("?")[2].partition("&back")[0] == query


@pytest.mark.parametrize(
    ("moves", "index", "message", "detail", "threats"),
    [
        ("1212127", 6, "your 4th move, column 1 would have won in 1", "missed win", [(0, 3)]),
        ("43", 1, "Yellow's 1st move", "speeds up a lost game", []),
        ("1212727", 6, "your 4th move, column 2 would have", "missed block", [(1, 3)]),
        ("43355742", 7, "Yellow's 4th move", "right under Red's threat", [(1, 1)]),
        ("4455", 3, "Yellow's 2nd move, column", "open three", [(1, 0), (5, 0)]),
    ],
)
def test_a_reason_is_said_and_marked_only_where_there_is_one(
    solver, moves, index, message, detail, threats
):
    shown = review.display(reviewed(moves, solver, chosen=index))
    assert message in shown.status.message
    assert detail in shown.texts["detail"]
    assert [mark.cell for mark in shown.scene.marks if mark.sign is Sign.THREAT] == threats


def test_a_game_without_a_slip_has_no_turning_point(solver):
    shown = review.display(reviewed("44", solver))
    assert shown.status.lead.startswith("No turning point")
    assert "retry" not in shown.links


def test_the_graph_rises_as_the_win_nears_and_has_a_text_form(solver):
    moves = reviewed("4455332", solver).moves
    assert graph.describe(moves[:3]).startswith("Who was winning: red after discs 1 to 2; ")
    heights = [graph.height(move) for move in moves]
    assert 0 < heights[0] < heights[4] < heights[6] == 1


def test_a_retry_that_loses_sooner_is_not_praised(solver):
    shown = retry.display(settle(Retry.open(from_digits("431313"), Route()).drop(6), solver))
    assert shown.status.message.startswith("That loses sooner")


def test_a_move_that_loses_on_the_spot_is_marked_as_bad_and_never_called_good(solver):
    state = reviewed("44433453352261", solver, chosen=12)
    assert review.entry(state, 12) == ("column 6", "loses at once")
    assert Sign.BAD in [mark.sign for mark in review.display(state).scene.marks]


def test_a_waiting_win_is_drawn_and_spoken(solver):
    shown = review.display(reviewed("24441", solver, chosen=4))
    assert shown.scene.lines
    assert "Red gets row 3, 5, Yellow gets row 2, 4, 6" in shown.scene.describe(6).replace(
        "1, ", ""
    )
    assert shown.links["lesson"].endswith("follow-up")


def test_the_threats_switch_marks_each_sides_cells_and_is_kept_in_the_address(solver):
    shown = review.display(reviewed("43644554555122", solver, chosen=13).switch_threats())
    assert (
        "Red's useless even threat at row 4, Yellow's odd threat at row 3"
        in shown.scene.describe(2)
    )
    assert Review.open(from_digits(shown.route.subject), shown.route).shows_threats
