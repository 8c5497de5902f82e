from collections import Counter
from datetime import date, datetime, timedelta

import pytest

from connect4.coach.puzzles import collection
from connect4.coach.themes import Theme
from connect4.coach.training import NEAR, Deed, PuzzleEvent, PuzzleProgress, streak

ENTRIES = list(collection().values())
A, B, C = (entry.moves for entry in ENTRIES[:3])
HINT, WRONG, SOLVED, SKIPPED = Deed


def at(day, hour):
    """A time by the device's own clock."""
    return int((datetime(2027, 3, 1, hour) + timedelta(day)).timestamp() * 1000)


def progress(*deeds, own=(), solved=()):
    """Each deed is its day, its puzzle and what was done."""
    events = [
        PuzzleEvent(at(day, 23) + n, moves, deed) for n, (day, moves, deed) in enumerate(deeds)
    ]
    return PuzzleProgress(
        reversed(events), {*solved, *(e.moves for e in events if e.deed is SOLVED)}, own
    )


def due_on(state):
    return next((day for day in range(100) if state.due(at(day, 0))), None)


@pytest.mark.parametrize(
    ("deeds", "shares"),
    [
        ([SOLVED], [1]),
        ([HINT, HINT, SOLVED], [0.5]),
        ([WRONG, SOLVED], [0]),
        ([WRONG], [0]),
        ([WRONG, SOLVED, SOLVED], [0]),
        ([SKIPPED], []),
        ([HINT, SKIPPED, SOLVED], [0.5]),
        ([HINT], []),
    ],
)
def test_only_the_first_go_is_rated_and_help_counts_against_it(deeds, shares):
    assert [share for _, share in progress(*((0, A, d) for d in deeds)).results()] == shares


def test_a_failed_puzzle_comes_back_after_growing_gaps_until_it_is_known():
    deeds, days = [(0, A, WRONG), (0, A, SOLVED)], []
    while (day := due_on(progress(*deeds))) is not None:
        days.append(day)
        deeds.append((day, A, SOLVED))
    assert days == [1, 4, 11, 32]


def test_failing_again_starts_the_gaps_again_and_solving_early_does_not_lengthen_them():
    assert due_on(progress((0, A, WRONG), (1, A, SOLVED), (4, A, HINT), (4, A, SOLVED))) == 5
    assert due_on(progress((0, A, WRONG), (0, A, SOLVED), (0, A, SOLVED))) == 1
    assert due_on(progress((0, A, SOLVED), (0, B, SKIPPED))) is None


def test_a_puzzle_that_was_left_failed_late_at_night_is_a_new_go_in_the_morning():
    state = progress((0, A, WRONG))
    assert [state.open_attempt(A, now).wrong for now in (at(1, 0) - 1, at(1, 7))] == [1, 0]


def test_an_own_error_is_due_at_once_unless_an_earlier_release_saw_it_solved():
    assert due_on(progress(own=["44"])) == 0
    assert due_on(progress((0, "44", SOLVED), own=["44"])) == 3
    assert due_on(progress((0, "44", SKIPPED), own=["44"])) == 1
    assert due_on(progress(own=["44"], solved=["44"])) is None


def test_train_takes_turns_between_what_is_due_and_what_is_new():
    assert progress(own=["44", "55"]).train(1000, now=0) == "44"
    assert progress((0, "44", SOLVED), own=["44", "55"]).train(1000, now=9) in collection()


@pytest.mark.parametrize("rating", [600, 1000, 1500, 1900])
def test_train_serves_new_puzzles_near_the_rating(rating):
    deeds = []
    for _ in range(10):
        deeds.append((0, progress(*deeds).train(rating, now=0), SKIPPED))
    assert len({moves for _, moves, _ in deeds}) == 10
    assert all(abs(collection()[moves].rating - rating) <= NEAR for _, moves, _ in deeds)


def test_train_leans_to_the_theme_that_is_failed():
    deeds, served = [], Counter()
    for _ in range(80):
        moves = progress(*deeds).train(850, now=0)
        served[theme := collection()[moves].theme] += 1
        deeds.append((0, moves, WRONG if theme is Theme.STACKED else SOLVED))
    (first, most), (_, second) = served.most_common(2)
    assert first is Theme.STACKED
    assert most > 2 * second


def test_the_next_of_a_set_is_a_new_one_then_a_skipped_one_then_any():
    assert progress((0, A, SKIPPED)).next_of([A, B, C]) == B
    assert progress((0, A, SKIPPED), (0, C, SOLVED)).next_of([A, B, C], after=B) == A
    assert progress(solved=[A, B, C]).next_of([A, B, C], after=C) == A
    assert progress().next_of([A], after=A) is None


@pytest.mark.parametrize(("ago", "length"), [([], 0), ([0, 1, 3], 2), ([1, 2], 2), ([2, 3], 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, length):
    today = date(2027, 3, 1)
    assert streak({today - timedelta(days) for days in ago}, today) == length
