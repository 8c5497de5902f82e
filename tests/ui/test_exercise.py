import pytest

from connect4.coach import course
from connect4.coach.puzzles import Goal, Puzzle
from connect4.ui.board.scene import Sign
from connect4.ui.exercise.state import Exercise
from connect4.ui.exercise.view import show
from tests.support import settle


def exercise(moves, line, goal=Goal.WIN):
    return Exercise(Puzzle.from_digits(moves, line, goal))


def tried(state, column, solver):
    """Once the move has been judged, and the board has stopped."""
    state = state.drop(column)
    state = settle(state, solver) if state.task else state
    while state.advance_after:
        state = state.advance()
    return state


FRESH = exercise("2244", "315")


def test_the_right_moves_solve_it_and_the_board_defends_between_them():
    waiting = FRESH.drop(2)
    assert waiting.drop(4) == waiting.hint() == waiting
    solved = waiting.advance().drop(4)
    assert (str(solved.game), solved.is_solved, solved.wrong) == ("2244315", True, 0)
    assert solved.advance() == solved.drop(0) == solved


def test_a_full_column_is_not_a_wrong_move():
    state = exercise("2244777777", "315")
    assert state.drop(6) == state


def test_a_second_solution_is_as_good_as_the_first(solver):
    state = tried(exercise("4455", "326"), 5, solver)
    assert (state.played, state.wrong, state.puzzle.length) == (2, 0, 2)
    assert state.drop(state.next_column).is_solved


def test_a_slower_win_is_told_so_and_is_no_failure(solver):
    state = tried(exercise("4455", "326"), 3, solver)
    assert (show(state).status.message, state.wrong) == ("That wins too!", 0)
    assert show(state.again()).scene.labels[3].text == "wins"


def test_a_wrong_move_is_refuted_to_four_in_a_row_and_then_taken_back(solver):
    state = tried(exercise("445", "3", Goal.BEST), 0, solver)
    assert (str(state.game), state.wrong) == ("4451326", 1)
    assert "both ends free" in show(state).detail
    assert (str(state.again().game), state.again().can_move) == ("445", True)


def test_a_move_that_loses_to_waiting_is_refuted_with_its_four(solver):
    shown = show(tried(exercise("2444", "4", Goal.SAVE), 0, solver))
    assert shown.scene.lines
    assert "is sure to get" in shown.detail
    assert shown.show.startswith("./#show=24441")


def test_a_missed_four_is_not_buried_under_a_slow_win_for_the_other_side(solver):
    shown = show(tried(exercise("334356", "2"), 0, solver))
    assert shown.status.message == "That lets Yellow win."
    assert shown.detail == "You could have made four."


def test_a_move_that_only_draws_gets_its_answer(solver):
    state = tried(exercise("", "4", Goal.BEST), 2, solver)
    assert (len(state.game.moves), show(state).status.message) == (2, "That lets the win go.")


def test_a_hint_names_the_column_only_the_second_time_and_lasts_one_turn():
    first, second = FRESH.hint(), FRESH.hint().hint()
    assert ("column" in show(first).detail, {m.sign for m in show(first).scene.marks}) == (
        False,
        {Sign.LOOK},
    )
    assert show(second).detail == "Hint: try column 3."
    assert second.hint() == second
    assert (second.drop(2).hint_step, second.drop(2).hints) == (0, 2)


@pytest.mark.parametrize("lesson", course.LESSONS.values(), ids=course.LESSONS)
def test_every_move_in_a_lesson_is_answered_without_giving_the_answer_away(lesson, solver):
    for step in lesson.steps:
        start = Exercise(step.puzzle)
        for column in start.game.position.open_columns:
            state = tried(start, column, solver)
            if state.trying:
                shown = show(state)
                assert shown.detail
                assert Sign.GOOD not in [mark.sign for mark in shown.scene.marks]
                assert state.trying.wins_too or len(state.game.moves) > len(step.moves) + 1
