import pytest

from connect4.coach.judge import Puzzle
from connect4.features.puzzle.state import Attempt
from connect4.rules.notation import from_digits

FRESH = Attempt(Puzzle(from_digits("2244"), (2, 0, 4)))


def test_the_right_moves_solve_a_puzzle_and_the_board_defends_between_them():
    waiting = FRESH.drop(2)
    assert (FRESH.moves_left, waiting.moves_left, waiting.is_waiting) == (2, 1, True)
    assert waiting.drop(4) == waiting.hint() == waiting
    solved = waiting.advance().drop(4)
    assert (str(solved.game), solved.is_solved, solved.moves_left) == ("2244315", True, 0)
    assert solved.advance() == solved.drop(0) == solved


def test_a_wrong_move_is_shown_then_taken_back_and_remembered_for_the_turn():
    wrong = FRESH.drop(0)
    assert (str(wrong.game), wrong.can_move) == ("22441", False)
    again = wrong.advance()
    assert (again.game, again.tried, again.can_move) == (FRESH.game, (0,), True)
    assert again.drop(2).tried == ()


@pytest.mark.parametrize("column", [0, 4])
def test_any_winning_last_move_counts(column):
    attempt = Attempt(Puzzle(FRESH.game, (2, 6, 4)))
    assert attempt.drop(2).advance().drop(column).is_solved


def test_a_hint_lasts_for_one_turn():
    assert (FRESH.hint().hinted, FRESH.hint().next_column) == (True, 2)
    assert not FRESH.hint().drop(2).hinted


def test_a_full_column_is_not_a_wrong_move():
    attempt = Attempt(Puzzle(from_digits("2244777777"), (2, 0, 4)))
    assert attempt.drop(6) == attempt
