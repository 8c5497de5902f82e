import pytest

from connect4.coach import commentary
from connect4.coach.judge import Judgement
from connect4.coach.turning_point import turning_point
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.rules import Colour
from connect4.rules.notation import from_digits
from tests.support import DRAW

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


@pytest.mark.parametrize(
    ("best", "played", "label"),
    [
        (5, 5, "best"),
        (5, 1, "slower win"),
        (-1, -9, "quicker loss"),
        (-1, -15, "loses at once"),
        (-15, -15, "no defence"),
        (0, -15, "mistake"),
    ],
)
def test_on_screen_no_move_is_called_good(best, played, label):
    assert commentary.label(JudgedMove.of(QUIET, Judgement(12, played, best))) == label


def score(index, standing):
    """From "wins in N" as N, "loses in N" as -N and a draw as 0, for red at move `index`."""
    return standing and (22 - index // 2 - abs(standing)) * (1 if standing > 0 else -1)


def lesson(moves, game=QUIET, explained=()):
    """Red's turning point, given the best and the played standing at some of red's moves."""
    judged = [
        JudgedMove.of(game, Judgement(index, score(index, played), score(index, best)))
        for index, (best, played) in moves.items()
    ]
    found = turning_point(judged, Colour.RED, explained)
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
    assert lesson({0: (21, -20), 6: (-15, -1)}, from_digits("1232727"), {6}) == 6
