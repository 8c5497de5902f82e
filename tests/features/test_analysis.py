import pytest

from connect4.features.analysis.state import Analysis
from connect4.rules.notation import from_digits
from tests.support import DRAW, RED_WINS, answers, settle


def board(moves, shown=None):
    return Analysis.at(from_digits(moves), len(moves) if shown is None else shown)


def test_the_best_score_is_known_only_when_every_column_is(solver):
    analysis = board("4455")
    for answer in answers(analysis.task, solver):
        assert analysis.scored.best is None
        analysis = analysis.receive(answer).receive(answer)
    assert (analysis.scored.best, len(analysis.scored.scores)) == (18, 7)


def test_stepping_stays_within_the_line_and_drops_the_scores_of_the_place_left(solver):
    scored = settle(board("4455"), solver)
    assert scored.step(1) == scored
    assert [scored.step(-1), scored.step(-99)] == [board("4455", 3), board("4455", 0)]


def test_playing_the_lines_move_keeps_the_rest_and_another_replaces_it():
    assert board("4455", 2).drop(4) == board("4455", 3)
    assert board("4455", 2).drop(0) == board("441")


@pytest.mark.parametrize("moves", ["444444", RED_WINS])
def test_a_move_that_the_rules_refuse_is_ignored(moves):
    assert board(moves).drop(3) == board(moves)


@pytest.mark.parametrize("moves", [RED_WINS, DRAW])
def test_a_finished_game_asks_nothing(moves):
    assert (board(moves).task, board(moves).scored.best) == (None, None)
