from collections import Counter
from datetime import date, timedelta
from itertools import accumulate

import pytest

from connect4.coach.puzzles import Difficulty, Goal, collection, daily, daily_grade
from connect4.coach.themes import Theme
from connect4.coach.wins import Win
from connect4.engine.pausable import run_to_end
from connect4.rules import Position
from connect4.rules.notation import from_digits
from tests.support import DATA
from tools.make_puzzles import collect
from tools.puzzle_rules import entry_of, puzzles_at

MONDAY = date(2027, 1, 4)


@pytest.fixture(scope="module")
def puzzles():
    return [entry.puzzle for entry in collection().values()]


def positions(puzzle):
    return list(accumulate(puzzle.line, Position.play, initial=puzzle.game.position))


def test_every_theme_goal_and_grade_is_well_filled():
    entries = collection().values()
    counts = Counter(each for e in entries for each in (e.theme, e.goal, e.grade))
    assert len(entries) >= 3000
    assert (
        min(counts[each] for each in (*Theme, *Difficulty, Goal.WIN, Goal.WAIT, Goal.SAVE)) >= 100
    )


def test_every_released_puzzle_is_still_there():
    released = (DATA / "formats" / "v1" / "puzzles.txt").read_text("ascii").split()
    assert len(released) == 1225
    assert set(released) <= set(collection())


def test_no_two_puzzles_or_their_mirror_images_share_a_position_of_their_lines(puzzles):
    met = [min(each, each.mirrored()) for puzzle in puzzles for each in positions(puzzle)]
    assert len(met) == len(set(met))


@pytest.mark.parametrize("length", range(1, 9))
def test_one_move_wins_in_time_at_each_turn_against_the_longest_defence(length, puzzles, solver):
    for puzzle in (
        puzzle for puzzle in puzzles if (puzzle.goal, puzzle.length) == (Goal.WIN, length)
    ):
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


@pytest.mark.parametrize(("goal", "least"), [(Goal.SAVE, 0), (Goal.WAIT, 1)])
def test_only_the_answer_saves_the_game_or_wins_it(goal, least, puzzles, solver):
    for puzzle in (puzzle for puzzle in puzzles if puzzle.goal is goal):
        start = puzzle.game.position
        reach = [
            c
            for c in start.open_columns
            if not run_to_end(solver.at_least(start.play(c), 1 - least))
        ]
        assert tuple(reach) == puzzle.line, puzzle
        assert goal is Goal.SAVE or Win(puzzle.game, puzzle.line).rule


def test_the_tags_and_ratings_are_those_that_the_tool_gives():
    entries = list(collection().values())
    assert entries == sorted(entries, key=lambda entry: entry.rating)
    assert [entry_of(entry.puzzle) for entry in entries[::10]] == entries[::10]


@pytest.mark.parametrize("moves", ["", "4455", "44556"], ids=["too long", "two ways", "lost"])
def test_a_position_without_one_answer_is_no_puzzle(moves, solver):
    assert not list(puzzles_at(solver, from_digits(moves)))


def test_the_tool_finds_what_is_wanted(solver):
    wanted = Counter({(Goal.WAIT, Theme.FOLLOW_UP): 2, (Goal.SAVE, Theme.BLOCK): 1})
    made = map(entry_of, collect(solver, wanted.copy(), set()))
    assert Counter((entry.goal, entry.theme) for entry in made) == wanted


def test_the_daily_puzzle_gets_harder_through_each_week_and_does_not_repeat_for_years():
    days = [daily(MONDAY + timedelta(day)) for day in range(7 * 150)]
    assert len(set(days)) == len(days)
    for week in (days[start : start + 7] for start in range(0, len(days), 7)):
        assert [entry.rating for entry in week] == sorted({entry.rating for entry in week})
        assert [entry.grade for entry in week] == [
            daily_grade(MONDAY + timedelta(n)) for n in range(7)
        ]
        assert (week[0].grade, week[6].grade) == (Difficulty.GENTLE, Difficulty.FIENDISH)
