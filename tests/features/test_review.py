import pytest

from connect4.coach.puzzles import Goal, Puzzle
from connect4.coach.themes import Theme
from connect4.features.retry.state import Retry
from connect4.features.review.session import ReviewSession
from connect4.features.review.state import Review
from connect4.rules import Colour, Game
from connect4.rules.notation import from_digits
from connect4.storage.progress import OWN_PUZZLES
from connect4.ui.routes.route import Route
from tests.support import Device, answers, settle

FORKED = from_digits("4455326")  # yellow's second move allows three in an open row


@pytest.fixture(scope="module")
def review(solver):
    return settle(Review(FORKED, Colour.YELLOW), solver)


def test_results_stream_in_and_the_story_waits_for_every_verdict(solver):
    review = Review(FORKED, Colour.YELLOW)
    for answer in answers(review.task, solver):
        assert bool(review.story) == review.is_complete
        review = review.receive(answer).receive(answer)
    assert [move.index for move in review.moves] == list(range(7))
    assert review.index == review.story[0].move.index == 3


@pytest.mark.parametrize("person", [Colour.YELLOW, None])
def test_the_review_leads_with_the_losers_turning_point(solver, person):
    review = settle(Review(FORKED, person), solver)
    assert (review.index, review.reasons[3].theme) == (3, Theme.OPEN_THREE)


def test_each_side_has_its_share_of_sound_moves(review):
    assert [review.sound(colour) for colour in Colour] == [(3, 4), (2, 3)]


@pytest.mark.parametrize(
    ("person", "is_own", "sides"),
    [(Colour.RED, True, (Colour.RED,)), (None, True, tuple(Colour)), (Colour.RED, False, ())],
)
def test_only_ones_own_missed_wins_become_puzzles(person, is_own, sides):
    assert Review(FORKED, person, is_own=is_own).task.puzzles_for == sides


def test_set_up_moves_are_neither_judged_nor_turned_to(solver):
    review = settle(Review(FORKED, start=4), solver)
    assert [move.index for move in review.moves] == [4, 5, 6]
    assert [review.turn_to(index).index for index in (0, 5, 99)] == [4, 5, 6]


@pytest.mark.parametrize("game", [Game(), FORKED])
def test_a_review_with_no_move_to_judge_is_complete_and_empty(game):
    review = Review(game, start=len(game.moves))
    assert (review.is_complete, review.moment) == (True, None)
    assert review.move_at(review.index) is review.move_at(review.turn_to(3).index) is None


@pytest.mark.parametrize(
    ("moves", "puzzle"),
    [
        ("4624357147554314343133255", ("462435", 1, Goal.WIN)),
        ("44551666763", ("4455", 2, Goal.WIN)),
        ("44433453352261", ("444334533522", 1, Goal.BEST)),
    ],
    ids=["a win in one", "two solutions", "a block"],
)
def test_what_was_missed_can_be_practised(moves, puzzle, solver):
    review = settle(Review(from_digits(moves), Colour.RED, is_own=True), solver)
    assert puzzle in [(str(each.game), each.length, each.goal) for each in review.puzzles]


@pytest.mark.parametrize(("column", "is_solved"), [(0, True), (6, False)])
def test_a_retry_judges_one_new_move(column, is_solved, solver):
    fresh = Retry.open(from_digits("121212"), Route())
    assert fresh.task is None
    state = fresh.drop(column).drop(3)
    state = settle(state, solver) if state.task else state
    assert (state.after_the_move.moves[-1], state.is_solved) == (column, is_solved)
    assert state.again().game == fresh.game


def test_a_missed_win_is_kept_once_whatever_its_order_or_side():
    found = [("2244", (2, 0, 4))] * 2 + [("4422", (2, 0, 4)), ("6644", (4, 6, 2))]
    saves, review = Device().saves, Review(FORKED)
    for moves, line in found:
        before, review = review, review.receive(Puzzle(from_digits(moves), line))
        ReviewSession(saves, was_pressed=True).save(before, review)
    assert [str(puzzle.game) for puzzle in saves.all(OWN_PUZZLES)] == ["2244"]
