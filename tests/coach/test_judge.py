import pytest

from connect4.coach import judge as coach
from connect4.coach.judge import Judgement
from connect4.engine.pausable import run_to_end
from connect4.engine.scores import Result, moves_left, win_in
from connect4.rules import Game
from connect4.rules.notation import from_digits
from tests.support import DRAW, RED_WINS, position, rows


@pytest.mark.parametrize("row", rows("columns.tsv"), ids=lambda row: row[0])
def test_each_move_is_judged_against_the_best_columns(row, solver):
    moves, *scores = row
    known = {column: int(score) for column, score in enumerate(scores) if score != "-"}
    best = max(known.values())
    for column, score in known.items():
        judged = run_to_end(coach.judge(solver, position(moves), column))
        assert (judged.index, judged.played, judged.best) == (len(moves), score, best)
        assert set(judged.better) == {c for c in known if known[c] == best != score}


def test_a_game_is_judged_from_its_last_move_back_to_the_set_up(solver):
    judged = list(filter(None, coach.judge_game(solver, from_digits(RED_WINS), start=2)))
    assert [judgement.index for judgement in judged] == [6, 5, 4, 3, 2]
    assert judged[0] == Judgement(6, 18, 18)


@pytest.mark.parametrize("moves", ["4455", "44556", "44455554221", DRAW[:30], DRAW[:36]])
def test_the_best_line_ends_as_and_when_the_score_says(moves, solver):
    game = from_digits(moves)
    score = run_to_end(solver.score(game.position))
    line = run_to_end(coach.best_line(solver, game.position))
    winner = {Result.WIN: game.to_move, Result.LOSS: game.to_move.other}.get(Result.of(score))
    assert Game(game.moves + line).outcome.winner is winner
    if winner:
        assert (len(line) + 1) // 2 == moves_left(score, len(moves))


def test_the_loser_of_a_best_line_still_blocks(solver):
    assert run_to_end(coach.best_line(solver, position("44556")))[0] in (2, 6)


def test_a_finished_game_has_an_empty_best_line(solver):
    assert run_to_end(coach.best_line(solver, position(RED_WINS))) == ()


@pytest.mark.parametrize("moves", ["4455", "44557"])
@pytest.mark.parametrize("length", [1, 2, 8])
def test_a_length_and_a_score_convert_both_ways(moves, length):
    assert moves_left(win_in(length, position(moves)), len(moves)) == length
