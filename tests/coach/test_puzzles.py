from collections import Counter
from itertools import accumulate

import pytest

from connect4.coach.puzzles import Grade, collection, daily, difficulty, grade, next_unsolved
from connect4.engine.pausable import run_to_end
from connect4.rules import Position
from tools.make_puzzles import EACH_LENGTH, collect


@pytest.fixture(scope="module")
def puzzles():
    return [entry.puzzle for entry in collection()]


def positions(puzzle):
    return list(accumulate(puzzle.line, Position.play, initial=puzzle.game.position))


def test_every_length_and_grade_is_well_filled(puzzles):
    lengths = Counter(puzzle.length for puzzle in puzzles)
    grades = Counter(entry.grade for entry in collection())
    assert len(puzzles) >= 1200
    assert min(lengths[length] for length in range(2, 9)) >= 150
    assert min(grades[each] for each in Grade) >= 200


def test_no_two_puzzles_or_their_mirror_images_share_a_position_of_their_lines(puzzles):
    met = [min(each, each.mirrored()) for puzzle in puzzles for each in positions(puzzle)]
    assert len(met) == len(set(met))


@pytest.mark.parametrize("length", range(2, 9))
def test_one_move_wins_in_time_at_each_turn_against_the_longest_defence(length, puzzles, solver):
    for puzzle in (puzzle for puzzle in puzzles if puzzle.length == length):
        *turns, end = positions(puzzle)
        assert end.is_won
        score = 22 - end.opponent.bit_count()
        for position, move in zip(turns[:-1:2], puzzle.line[:-1:2], strict=True):
            assert not any(position.play(column).is_won for column in position.open_columns)
            in_time = [
                column
                for column in position.open_columns
                if not run_to_end(solver.at_least(position.play(column), 1 - score))
            ]
            assert in_time == [move], puzzle
        # After each defence the win takes no less than the rest of the line: none was longer.
        for position in turns[::2]:
            assert not run_to_end(solver.at_least(position, score + 1)), puzzle


def test_the_collection_is_graded_by_difficulty_and_runs_from_easy_to_hard(puzzles):
    assert [entry.grade for entry in collection()] == list(map(grade, puzzles))
    points = list(map(difficulty, puzzles))
    assert points == sorted(points)


def test_a_grade_is_not_the_length_alone(puzzles):
    graded = zip(puzzles, collection(), strict=True)
    assert len({entry.grade for puzzle, entry in graded if puzzle.length == 5}) >= 3


def test_the_tool_still_begins_with_puzzles_of_the_collection(puzzles, solver):
    made = zip(range(10), collect(solver, EACH_LENGTH), strict=False)
    assert {puzzle for _, puzzle in made} <= set(puzzles)


def test_the_daily_puzzle_comes_round_in_full_and_mixes_the_grades():
    pool = [entry for entry in collection() if entry.grade is not Grade.FIENDISH]
    days = [daily(740_000 + day) for day in range(len(pool))]
    assert sorted(days) == sorted(pool)
    weeks = (days[start : start + 7] for start in range(len(days) - 7))
    assert all(len({entry.grade for entry in week}) > 1 for week in weeks)


@pytest.mark.parametrize(
    ("moves", "solved", "after", "expected"),
    [
        ("abc", "a", "", "b"),
        ("abc", "c", "b", "a"),
        ("abc", "abc", "a", "b"),
        ("abc", "", "z", "a"),
        ("a", "", "a", None),
        ("", "", "", None),
    ],
)
def test_the_next_puzzle_is_the_first_unsolved_going_round(moves, solved, after, expected):
    assert next_unsolved(list(moves), set(solved), after) == expected
