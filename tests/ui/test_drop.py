from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from connect4.rules import Cell
from connect4.rules.notation import from_digits
from connect4.ui.board import geometry
from connect4.ui.board.drop import Drop
from connect4.ui.board.motion import Motion

FULL_FALL = geometry.fall_to(Cell(0, 0))


@pytest.mark.parametrize("row", range(6))
def test_a_drop_follows_the_given_gravity_and_bounce(row):
    distance = geometry.fall_to(Cell(0, row))
    path = list(Drop(distance).path())
    landing, *bounces = [step for step, drop in enumerate(path) if drop.height == 0]
    fall = [distance - 0.8 * n * (n + 1) / 2 for n in range(landing + 1)]
    assert [drop.height for drop in path[:landing]] == pytest.approx(fall[:-1])
    assert fall[-1] <= 0
    assert path[landing].velocity == pytest.approx(-0.3 * 0.8 * landing)
    assert [path[step].rebound < 0.5 for step in bounces] == [False] * (len(bounces) - 1) + [True]


@given(st.integers(1, 30), st.integers(0, 80))
def test_every_setting_comes_to_rest_in_its_cell(gravity, bounce):
    *_, last = islice(Drop(FULL_FALL, gravity / 10, bounce / 100).path(), 5000)
    assert last.resting
    assert last.height == 0


def test_bounces_that_would_repeat_for_ever_are_stopped():
    *_, last = islice(Drop(FULL_FALL, gravity=3, bounce=0.5).path(), 5000)
    assert last.resting
    assert last.rebound >= 0.5


def moving(*games):
    motion = Motion()
    for moves in games:
        motion.follow(from_digits(moves))
    return motion


@pytest.mark.parametrize("rate", [5, 20, 30, 60, 120, 240])
def test_a_drop_takes_the_same_time_on_every_display(rate):
    motion, frame, landings = moving("", "4"), 0, []
    while motion.is_moving:
        landings += motion.advance(frame / rate)
        frame += 1
    steps = len(list(Drop(FULL_FALL).path())) - 1
    assert (frame - 1) / rate == pytest.approx(steps / 60, abs=max(1 / rate, 1 / 60))
    assert landings == [Cell(3, 0)]


def test_only_a_new_move_falls():
    assert list(moving("4", "44", "445").frame.heights) == [Cell(3, 1), Cell(4, 0)]
    assert moving("44").frame.heights == {}
    assert moving("4", "445").frame.heights == {}


@pytest.mark.parametrize("instead", ["", "4", "12"])
def test_another_game_leaves_no_disc_in_the_air(instead):
    assert moving("4", "44", instead).frame.heights == {}


def test_the_winning_discs_light_in_turn_once_the_last_has_landed_and_then_all_is_still():
    motion, landed, seen = moving("445533", "4455332"), [], []
    for frame in range(90):
        landed += motion.advance(frame / 60)
        assert landed or len(motion.frame.unlit) == 4
        seen.append("".join(str(cell.column + 1) for cell in motion.frame.unlit))
    assert list(dict.fromkeys(seen)) == ["2345", "345", "45", "5", ""]
    assert not motion.is_moving


def test_a_win_that_is_only_shown_is_lit_at_once():
    assert not moving("4455332").is_moving
