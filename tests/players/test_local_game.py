import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.players.local_game import GameSetup
from connect4.players.registry import EASY, HARD
from connect4.players.seats import Seats
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from tests.support import DRAW, RED_WINS, YELLOW_WINS, games, local_of

YELLOW = {"person": Colour.YELLOW}
LAST_DISC_WINS = "211131416572345677654327654322345677654321"


@pytest.mark.parametrize(
    ("moves", "fields", "points"),
    [
        (RED_WINS, {}, 96),
        (YELLOW_WINS, YELLOW, 96),
        (LAST_DISC_WINS, YELLOW, 79),
        (RED_WINS, YELLOW, 0),
        (RED_WINS, {"level": None}, 0),
        (DRAW, {}, 0),
        ("44", {}, 0),
    ],
)
def test_a_win_scores_100_less_the_winners_discs(moves, fields, points):
    assert local_of(moves, **fields).points == points


@pytest.mark.parametrize(
    ("moves", "fields", "after"),
    [
        ("4455", {}, "44"),
        ("445", {}, "44"),  # while the AI thinks
        ("445", YELLOW, "4"),
        ("4455", {"level": None}, "445"),
        ("4455", {"start": 2}, "44"),
        (RED_WINS, {}, "121212"),
    ],
)
def test_undo_goes_back_to_the_persons_previous_turn_and_is_help(moves, fields, after):
    undone = local_of(moves, **fields).undo()
    assert (str(undone.game), undone.assisted, undone.is_persons_turn) == (after, True, True)


@pytest.mark.parametrize(("moves", "fields"), [("", {}), ("4", YELLOW), ("4455", {"start": 3})])
def test_before_the_persons_first_move_there_is_nothing_to_undo_or_lose(moves, fields):
    local = local_of(moves, **fields)
    assert local.undo() == local.redo() == local
    assert not local.has_persons_move


@given(games(), st.sampled_from([None, HARD]), st.sampled_from(Colour), st.integers(1, 42))
def test_as_many_redos_as_undos_restore_the_game(game, level, person, most):
    local, history = local_of(str(game), level=level, person=person), []
    while local.can_undo and len(history) < most:
        history.append(local.game)
        local = local.undo()
    for earlier in reversed(history):
        local = local.redo()
        assert local.game == earlier
    assert not local.can_redo


def test_a_new_move_forgets_what_was_undone():
    assert not local_of("4455").undo().play(0).can_redo


@pytest.mark.parametrize(("set_up", "assisted"), [("", False), ("445", True)])
def test_a_set_up_start_is_help(set_up, assisted):
    local = GameSetup(Seats.against(EASY), from_digits(set_up)).begin("a", 0)
    assert (local.start, local.assisted) == (len(set_up), assisted)
