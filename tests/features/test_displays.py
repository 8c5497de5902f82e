import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.coach.voice import Voice
from connect4.features.game import cards
from connect4.features.game import view as game
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.features.review import graph
from connect4.features.review import view as review
from connect4.features.review.state import Review
from connect4.features.show_me import view as show_me
from connect4.features.show_me.state import Demonstration
from connect4.players.opponent import Decision
from connect4.players.registry import EXPERT, HARD, MEDIUM, OPPONENTS
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.ui.board.scene import Sign
from tests.support import DRAW, RED_WINS, games, local_of, route_of, settle


def reviewed(moves, solver, **fields):
    return settle(Review(from_digits(moves), Voice(Colour.RED), **fields), solver)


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
        ("1212127", 6, "Your move 4", "You could have made four", [(0, 3)]),
        ("43", 1, "Yellow's move 1: quicker loss", "You can still win", []),
        ("1212727", 6, "Your move 4", "missed block", [(1, 3)]),
        ("43355742", 7, "Yellow's move 4", "lets you play on top", [(1, 1)]),
        ("4455", 3, "Yellow's move 2: blunder", "both ends free", [(1, 0), (5, 0)]),
    ],
)
def test_a_reason_is_said_and_marked_only_where_there_is_one(
    solver, moves, index, message, detail, threats
):
    shown = review.display(reviewed(moves, solver, chosen=index))
    assert message in shown.status.lead
    assert detail in shown.texts["detail"]
    assert [mark.cell for mark in shown.scene.marks if mark.sign is Sign.THREAT] == threats


def test_a_game_without_a_slip_says_so(solver):
    shown = review.display(reviewed("44", solver))
    assert shown.status.message.startswith("No slip")
    assert not shown.links["try"]


def test_the_graph_rises_as_the_win_nears_and_has_a_text_form(solver):
    moves = reviewed("4455332", solver).moves
    assert graph.describe(moves[:3]).startswith("Who was winning: red after discs 1 to 2; ")
    heights = [graph.height(move) for move in moves]
    assert 0 < heights[0] < heights[4] < heights[6] == 1


def test_a_move_that_loses_on_the_spot_is_marked_as_bad_and_never_called_good(solver):
    state = reviewed("44433453352261", solver, chosen=12)
    assert review.entry(state, 12) == ("column 6", "loses at once", "loses at once", "bad")
    assert Sign.BAD in [mark.sign for mark in review.display(state).scene.marks]


def test_a_waiting_win_is_drawn_and_spoken(solver):
    shown = review.display(reviewed("24441", solver, chosen=4))
    assert shown.scene.lines
    assert not shown.scene.shades
    steps = show_me.display(Demonstration.open(route_of(shown.links["show"])).step(2))
    assert "Red gets row 1, 3, 5, Yellow gets row 2, 4, 6" in steps.scene.describe(6)
    assert steps.links["lesson"].endswith("follow-up")


@pytest.mark.parametrize(
    ("level", "words"), [("chick", "Try column 3. Then you have two"), ("cat", "both ends free")]
)
def test_a_hint_fits_the_opponent_and_shows_on_the_board(level, words):
    play = Play(local_of("4455", level=OPPONENTS[level])).ask_hint().receive(Decision(2))
    shown = game.display(play, Standing())
    assert words in shown.status.lead
    assert shown.scene.marks


@pytest.mark.parametrize(
    ("moves", "level", "assisted", "is_triumph"),
    [
        (RED_WINS, "perfect", False, True),
        (RED_WINS, "perfect", True, False),
        (RED_WINS, "dragon", False, False),
        (DRAW, "perfect", False, False),
    ],
)
def test_only_beating_perfect_without_help_is_a_triumph(moves, level, assisted, is_triumph):
    local = local_of(moves, level=OPPONENTS[level], assisted=assisted)
    assert cards.is_triumph(local) == is_triumph


def test_the_threats_switch_marks_each_sides_cells_and_is_kept_in_the_address(solver):
    shown = review.display(reviewed("43644554555122", solver, chosen=13).switch_threats())
    assert (
        "Red's useless even threat at row 4, Yellow's odd threat at row 3"
        in shown.scene.describe(2)
    )
    assert Review.open(from_digits(shown.route.subject), shown.route).shows_threats
