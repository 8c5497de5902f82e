from collections import Counter

import pytest

from connect4.coach.judge import Judgement, judge
from connect4.coach.turning_point import turning_point
from connect4.coach.verdicts import JudgedMove, Oversight, Verdict
from connect4.engine.pausable import run_to_end
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from connect4.worker.tasks import ChooseMove
from tests.support import DRAW, answers, random_game

QUIET = from_digits(DRAW)


@pytest.mark.parametrize(
    ("best", "played", "verdict"),
    [
        (5, 5, Verdict.BEST),
        (0, 0, Verdict.BEST),
        (-3, -3, Verdict.BEST),
        (5, 1, Verdict.GOOD),
        (-1, -9, Verdict.GOOD),
        (1, 0, Verdict.MISTAKE),
        (0, -1, Verdict.MISTAKE),
        (1, -1, Verdict.BLUNDER),
    ],
)
def test_a_verdict_follows_from_the_two_scores(best, played, verdict):
    move = JudgedMove.of(QUIET, Judgement(0, played, best))
    assert move.verdict is verdict
    assert move.is_error == (verdict in (Verdict.MISTAKE, Verdict.BLUNDER))


def replies(game):
    return [game.play(column) for column in range(7) if game.allows(column)]


def winning_cells(game):
    return {after.last_cell for after in replies(game) if after.position.is_won}


def cannot_be_saved(game):
    """Whether every move of the side to move lets the other side win at once."""
    return not game.outcome and all(map(winning_cells, replies(game)))


def positions_between_medium_players(games):
    for seed in range(games):
        game = random_game(seed, 4)
        while not game.outcome:
            if len(game.moves) not in range(10, 16):  # just past the book, solving is slow
                yield game
            [decision] = answers(ChooseMove(game, "medium", seed * 42 + len(game.moves)))
            game = game.play(decision.column)


def test_reasons_are_given_exactly_where_trying_every_move_finds_them(solver):
    given = Counter()
    for before in positions_between_medium_players(games=20):
        for after in replies(before):
            judgement = run_to_end(judge(solver, before.position, after.moves[-1]))
            move = JudgedMove.of(after, judgement)
            reason = move.reason
            given[reason and reason.oversight] += 1
            if move.verdict is Verdict.BEST:
                assert reason is None
            elif wins := winning_cells(before):
                assert (reason.oversight, set(reason.cells)) == (Oversight.MISSED_WIN, wins)
            elif losses := winning_cells(after):
                above = (after.last_cell.column, after.last_cell.row + 1)
                kind = Oversight.MISSED_BLOCK if losses - {above} else Oversight.PLAYED_UNDER
                assert (reason.oversight, set(reason.cells)) == (kind, losses - {above} or losses)
            elif forks := [fork for fork in replies(after) if cannot_be_saved(fork)]:
                assert reason.oversight is Oversight.DOUBLE_THREAT
                [fork] = [fork for fork in forks if fork.last_cell == reason.reply]
                assert len(reason.cells) > 1
                assert set(reason.cells) <= set().union(*map(winning_cells, replies(fork)))
            else:
                assert reason is None
    assert min(given[oversight] for oversight in Oversight) >= 10


def score(index, standing):
    """From "wins in N" as N, "loses in N" as -N and a draw as 0, for red at move `index`."""
    return standing and (22 - index // 2 - abs(standing)) * (1 if standing > 0 else -1)


def lesson(moves, game=QUIET):
    """Red's turning point, given the best and the played standing at some of red's moves."""
    judged = [
        JudgedMove.of(game, Judgement(index, score(index, played), score(index, best)))
        for index, (best, played) in moves.items()
    ]
    found = turning_point(judged, Colour.RED)
    return found and found.index


STORIES = {
    "no error": ({0: (21, 21), 2: (0, 0)}, None),
    "only an opening inaccuracy": ({0: (21, 0), 2: (0, 0)}, 0),
    "a later win that could be seen": ({0: (21, -20), 10: (4, -9), 12: (-8, -8)}, 10),
    "a later save that could be seen": ({0: (21, -20), 10: (0, -2)}, 10),
    "never recovered": ({2: (8, 0), 4: (9, 9), 10: (9, 0), 12: (0, 0)}, 10),
    "never recovered, after a slip that did no harm": ({2: (2, 0), 4: (9, 9), 10: (8, 0)}, 10),
    "never recovered, and a shorter save later": ({2: (8, -9), 4: (0, -3), 6: (0, 0)}, 4),
    "the shorter of two that lasted": ({2: (3, 0), 10: (0, -5)}, 2),
    "a slip that did no harm, before a deep error": ({2: (3, 0), 4: (19, 0)}, 2),
}


@pytest.mark.parametrize("story", STORIES)
def test_the_turning_point_is_the_error_that_teaches_most(story):
    moves, index = STORIES[story]
    assert lesson(moves) == index


def test_a_missed_block_in_a_game_lost_only_in_theory_beats_an_opening_inaccuracy():
    assert lesson({0: (21, -20), 6: (-15, -1)}, from_digits("1232727")) == 6
