from datetime import date, datetime

import pytest

from connect4.coach import repertoire
from connect4.coach.recall import Drilled, LineProgress, Recall
from connect4.coach.repertoire import Line
from connect4.rules import Colour, Game
from tests.support import line, study_of
from tools.make_repertoire import Maker, key, scores

SHOWN, CLEAN, SLIPPED = Drilled
A, B, C = Line("444"), Line("434"), Line("424")


@pytest.mark.parametrize(("ring", "slack", "size"), [(1, 0, 11), (2, 2, 110), (3, 99, 449)])
def test_a_ring_has_one_winning_answer_to_each_of_its_defences(ring, slack, size, solver):
    answers = {}
    for game in (Game(each.moves) for each in repertoire.ready().lines if each.ring <= ring):
        for discs in range(0, len(game.moves), 2):
            after = game.upto(discs + 1)
            assert key(answers.setdefault(key(game.upto(discs)), after)) == key(after)
    assert len(answers) == size
    for after in answers.values():
        defences = {} if after.outcome else scores(solver, after.position)
        assert after.position.is_won or max(defences.values()) < 0
        for column, score in defences.items() if len(after.moves) < 9 else ():
            assert score < max(defences.values()) - slack or key(after.play(column)) in answers


def test_the_lines_are_those_that_the_tool_makes(solver):
    assert tuple(Maker(solver).lines()) == repertoire.ready().lines


@pytest.mark.parametrize(
    ("side", "lines"),
    [
        (Colour.RED, [("44556", 0), ("433", 0), ("44322", 3)]),
        (Colour.YELLOW, [("4455", 0), ("4432", 0)]),
    ],
)
def test_a_study_gives_its_lines_up_to_the_sides_last_move(side, lines):
    found = repertoire.of_study(study_of("44556", "44322", "433", "42"), side)
    assert {(each.moves, each.start) for each in found.lines} == set(lines)


def test_set_up_moves_are_not_asked_for():
    study = study_of("44556")
    study = type(study)(study.lines, start=4)
    assert repertoire.of_study(study, Colour.RED).lines == (Line("44556", start=4),)
    assert repertoire.of_study(study, Colour.YELLOW).lines == ()


@pytest.mark.parametrize(
    ("moves", "rest"), [("4321", "5"), ("2143", "5"), ("4567", "3"), ("44", "")]
)
def test_a_line_is_found_again_mirrored_or_in_another_order(moves, rest):
    assert repertoire.rest_of(Game("43215"), Game(moves).position) == line(rest)


def progress(*deeds):
    """Each deed is its day in March, its line and what was done."""
    return LineProgress(
        Recall(int(datetime(2027, 3, day, 23).timestamp() * 1000) + n, Colour.RED, at.moves, deed)
        for n, (day, at, deed) in enumerate(deeds)
    )


def test_a_line_comes_back_after_growing_gaps_and_is_mastered_on_its_second_day():
    deeds, days, mastered = [(1, A, SHOWN)], [], []
    while (memory := progress(*deeds).of(A)).due.month == 3:
        days.append(memory.due.day)
        mastered.append(memory.is_mastered)
        deeds += [(memory.due.day, A, CLEAN)] * 2
    assert (days, mastered) == ([1, 2, 5, 12], [False, False, True, True])
    assert progress(*deeds, (20, A, SLIPPED), (20, A, CLEAN)).of(A) == (date(2027, 3, 21), 0)


def test_the_next_line_is_one_that_is_due_then_a_new_one_then_any_other():
    state, lines = progress((1, A, CLEAN), (1, B, CLEAN), (2, A, CLEAN)), [A, B, C]
    assert [state.next_of(lines, date(2027, 3, day)) for day in (1, 2, 9)] == [C, B, B]
    assert state.next_of([A, B], date(2027, 3, 2), after=B) == A
