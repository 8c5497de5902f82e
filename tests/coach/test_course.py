import pytest

from connect4.coach import course, threats
from connect4.coach.puzzles import Goal
from connect4.coach.themes import Theme
from connect4.coach.wins import Win
from connect4.engine.pausable import run_to_end
from connect4.engine.scores import moves_left
from connect4.rules import Colour, Game
from connect4.rules.bitboard import COLUMN_CELLS, LINES
from tests.support import position
from tools.check_reasons import check_end
from tools.puzzle_rules import theme_of

STEPS = [(lesson, step) for lesson in course.LESSONS.values() for step in lesson.steps]


def scores(solver, start):
    return dict(filter(None, solver.column_scores(start)))


def puzzles_of(lesson_id):
    return [step.puzzle for step in course.LESSONS[lesson_id].steps]


def test_there_are_a_dozen_lessons_of_four_exercises_and_one_for_each_theme():
    assert len(course.LESSONS) >= 12
    assert min(len(lesson.steps) for lesson in course.LESSONS.values()) >= 4
    assert all(theme in course.lesson_on(theme).themes for theme in Theme)


@pytest.mark.parametrize(("lesson", "step"), STEPS, ids=[f"{a.id} {b.moves}" for a, b in STEPS])
def test_an_exercise_has_the_answer_that_it_asks_for(lesson, step, solver):
    puzzle = step.puzzle
    found = scores(solver, puzzle.game.position)
    own = found.pop(puzzle.line[0])
    assert own >= max(found.values())
    if puzzle.goal is Goal.WIN:
        assert Game(puzzle.game.moves + puzzle.line).outcome.winner is puzzle.game.to_move
        assert moves_left(own, len(step.moves)) == puzzle.length
    if puzzle.goal is Goal.SAVE:
        assert own >= 0 > max(found.values())
    if puzzle.goal is Goal.WAIT:
        win = Win(puzzle.game, puzzle.line)
        assert win.rule
        check_end(win)
    if puzzle.goal is Goal.WAIT or "only" in f"{step.task} {step.note}".lower():
        assert own > 0 >= max(found.values())
    if lesson.themes and puzzle.goal is not Goal.BEST and lesson.id != "forcing-runs":
        assert theme_of(puzzle) in lesson.themes


def test_the_forcing_runs_are_threats_from_first_to_last():
    for puzzle in puzzles_of("forcing-runs"):
        win = Win(puzzle.game, puzzle.line[:-2])
        assert win.is_sound
        assert len(win.line) > 1
        assert not win.quiet_moves


def test_the_counts_of_lines_are_right():
    through = [sum(bool(line & COLUMN_CELLS[column]) for line in LINES) for column in (3, 0)]
    assert (len(LINES), through) == (69, [51, 15])
    assert all(str(number) in course.LESSONS["centre"].text for number in (69, *through))


def test_the_first_moves_are_as_the_lesson_says(solver):
    first = scores(solver, position(""))
    assert [(first[c] > 0) - (first[c] < 0) for c in range(7)] == [-1, -1, 0, 1, 0, -1, -1]
    assert run_to_end(solver.best_columns(position("4"))) == (3,)
    assert scores(solver, position("2"))[2] > 0


def test_each_task_about_rows_and_columns_is_what_its_answer_does():
    checked = 0
    for _, step in STEPS:
        win = Win(step.puzzle.game, step.puzzle.line)
        if step.task.startswith(("Make", "Leave an")) and step.goal is Goal.WAIT:
            checked += 1
            if "every column" in step.task:
                assert all(win.end.height(column) % 2 == 0 for column in range(7))
            else:
                [cell] = win.cells
                assert cell.bit & ~win.start.position.threats(win.winner)
                assert ("odd" in step.task) == (cell.row % 2 == 0)
    assert checked >= 6


def test_red_wins_on_odd_rows_and_yellow_on_even_ones():
    for lesson_id in "odd-and-even", "follow-up", "odd-threat":
        for puzzle in (each for each in puzzles_of(lesson_id) if each.goal is Goal.WAIT):
            win = Win(puzzle.game, puzzle.line)
            assert (win.theme is Theme.ODD_THREAT) == (win.winner is Colour.RED)


def test_each_answer_in_useless_threats_makes_one_useless():
    for puzzle in puzzles_of("useless-threats"):
        before, after = (
            {
                t.cell
                for t in threats.all_threats(each)
                if t.is_useless and t.colour is not puzzle.game.to_move
            }
            for each in (puzzle.game.position, puzzle.game.position.play(puzzle.line[0]))
        )
        assert after > before
