from dataclasses import replace

import pytest

from connect4.coach.judge import Puzzle
from connect4.coach.verdicts import Oversight, Verdict
from connect4.features.retry.state import Retry
from connect4.features.review.state import Review, save_puzzles
from connect4.features.review.tasks import FindLine
from connect4.rules import Colour, Game
from connect4.rules.notation import from_digits
from connect4.storage.kinds import OWN_PUZZLES
from tests.support import RED_WINS, Device, answers, settle

FORKED = from_digits("4455326")  # yellow's second move allows three in an open row


@pytest.fixture(scope="module")
def review(solver):
    return settle(Review(FORKED, Colour.YELLOW), solver)


def test_results_stream_in_and_the_headline_waits_for_all_of_them(solver):
    review = Review(FORKED, Colour.YELLOW)
    for answer in answers(review.task, solver):
        assert (review.is_complete, review.headline, review.index) == (False, None, 6)
        review = review.receive(answer).receive(answer)
    assert [move.index for move in review.moves] == list(range(7))
    assert review.index == review.headline.index


@pytest.mark.parametrize("person", [Colour.YELLOW, None])
def test_the_review_leads_with_the_losers_turning_point(review, person):
    headline = replace(review, person=person).headline
    assert (headline.index, headline.reason.oversight) == (3, Oversight.DOUBLE_THREAT)


def test_each_side_has_its_share_of_moves_that_kept_the_result(review):
    assert [review.kept(colour) for colour in Colour] == [(3, 4), (2, 3)]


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
    review = Review(game, start=len(game.moves)).demonstrate()
    assert (review.is_complete, review.headline) == (True, None)
    assert review.move_at(review.index) is review.move_at(review.turn_to(3).index) is None


@pytest.mark.parametrize(("moves", "start"), [("31", "31"), ("44551", "44553")])
def test_a_demonstration_plays_out_the_win_allowed_or_missed(moves, start, solver):
    review = settle(Review(from_digits(moves), start=len(moves) - 1), solver).demonstrate()
    assert review.task == FindLine(from_digits(start))
    assert review.advance() == review
    review = begun = settle(review, solver)
    while review.demonstration.is_playing:
        review = review.advance()
    assert review.demonstration.game.outcome.winner is Colour.RED
    assert review.demonstrate() == begun
    assert review.turn_to(0).demonstration is None


def test_a_best_move_has_nothing_to_demonstrate(review):
    assert review.turn_to(0).demonstrate().demonstration is None


@pytest.mark.parametrize(("column", "verdict"), [(0, Verdict.BEST), (6, Verdict.BLUNDER)])
def test_a_retry_judges_one_new_move(column, verdict, solver):
    fresh = Retry(from_digits("121212"))
    assert fresh.task is None
    judged = settle(fresh.drop(column).drop(3), solver)
    assert (judged.judged.column, judged.judged.verdict) == (column, verdict)
    assert judged.again() == fresh


@pytest.mark.parametrize("moves", ["444444", RED_WINS])
def test_a_retry_ignores_a_move_that_the_rules_refuse(moves):
    retry = Retry(from_digits(moves))
    assert retry.drop(3) == retry


def test_a_missed_win_is_kept_once_whatever_its_order_or_side():
    found = [("2244", (2, 0, 4))] * 2 + [("4422", (2, 0, 4)), ("6644", (4, 6, 2))]
    saves, review = Device().saves, Review(FORKED)
    for moves, line in found:
        before, review = review, review.receive(Puzzle(from_digits(moves), line))
        save_puzzles(saves, before, review)
    assert [str(puzzle.game) for puzzle in saves.all(OWN_PUZZLES)] == ["2244"]
