import pytest

from connect4.coach.judge import Puzzle
from connect4.coach.puzzles import collection
from connect4.features.puzzle.state import Attempt, next_puzzle, open_puzzle, save_progress
from connect4.features.puzzle.view import display
from connect4.rules import GameError
from connect4.rules.notation import from_digits
from connect4.storage.kinds import OWN_PUZZLES, SOLVED
from connect4.ui.routes import Route, ScreenId
from tests.support import Device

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


def test_an_address_restores_the_attempt_but_cannot_solve_a_puzzle():
    saves, entry = Device().saves, next(e for e in collection() if len(e.line) == 5)
    attempt = open_puzzle(saves, Route(ScreenId.PUZZLE, entry.moves))
    restored = []
    for column in attempt.puzzle.line:
        attempt = attempt.advance() if attempt.is_waiting else attempt.drop(column)
        restored.append(len(open_puzzle(saves, display(attempt).route).played))
    assert restored == [0, 2, 2, 4, 0]
    save_progress(saves, attempt, attempt)
    assert open_puzzle(saves, display(attempt).route).is_solved


def test_the_next_puzzle_is_the_next_unsolved_one_of_the_same_grade():
    saves, (first, second, third) = Device().saves, collection()[:3]
    saves.put(SOLVED, second.puzzle.game)
    attempt = open_puzzle(saves, Route(ScreenId.PUZZLE, first.moves))
    assert display(attempt).title == "Puzzle 1 · gentle"
    assert next_puzzle(saves, attempt).subject == third.moves


def test_a_puzzle_from_ones_own_games_opens_only_where_it_is_kept():
    saves, route = Device().saves, Route(ScreenId.PUZZLE, "2244777777")
    with pytest.raises(GameError, match="no such puzzle"):
        open_puzzle(saves, route)
    saves.put(OWN_PUZZLES, Puzzle(from_digits(route.subject), (2, 0, 4)))
    assert display(open_puzzle(saves, route)).title == "From your games"
