import re

import pytest

from connect4.coach import course
from connect4.coach.puzzles import Goal
from connect4.features.lesson import view
from connect4.features.lesson.session import LessonSession
from connect4.features.lesson.state import LessonStep
from connect4.rules import GameError
from connect4.storage.progress import LEARNED
from connect4.ui import coach_offers
from connect4.ui.routes.route import Route, ScreenId
from tests.support import Device, settle


def test_the_whole_course_can_be_played_through_and_is_remembered():
    saves = Device().saves
    route, seen = coach_offers.next_lesson(()).route, 0
    while route.screen is ScreenId.LESSON:
        state = LessonSession(saves).open(route)
        assert LessonSession(saves).open(Route(ScreenId.LESSON, state.lesson.id)) == state
        assert coach_offers.next_lesson(saves.names(LEARNED)).detail == state.lesson.title
        while not state.is_solved:
            state = state.drop(state.next_column).advance()
        LessonSession(saves).save(state, state)
        assert LessonSession(saves).open(view.display(state).route).is_solved
        route, seen = state.onward, seen + 1
    assert seen == sum(len(lesson.steps) for lesson in course.LESSONS.values())
    assert coach_offers.next_lesson(saves.names(LEARNED)) is None


def test_an_address_cannot_solve_an_exercise_or_name_a_lesson_that_is_not_there():
    saves = Device().saves
    assert not LessonSession(saves).open(Route.to(ScreenId.LESSON, "centre", at=1)).played
    with pytest.raises(GameError, match="no such lesson"):
        LessonSession(saves).open(Route(ScreenId.LESSON, "chess"))


def test_a_reload_keeps_the_persons_own_solution(solver):
    session = LessonSession(Device().saves)
    state = session.open(Route.to(ScreenId.LESSON, "open-three", step=2))
    state = session.save(state, settle(state.drop(5), solver))
    again = session.open(view.display(state).route)
    assert "You played column 6" in view.display(again).status.lead
    assert view.display(again) == view.display(state)


@pytest.mark.parametrize("line", ["1", "123", "999", "32611"])
def test_a_line_in_an_address_that_is_no_solution_is_passed_over(line):
    step = next(
        n for n, s in enumerate(course.LESSONS["open-three"].steps) if s.puzzle.goal is Goal.WIN
    )
    opened = LessonSession(Device().saves).open(
        Route.to(ScreenId.LESSON, "open-three", step=step, line=line)
    )
    assert opened.puzzle == course.LESSONS["open-three"].steps[step].puzzle


def test_no_lesson_speaks_of_odd_and_even_rows_before_they_are_taught(solver):
    early = [lesson for lesson in course.LESSONS.values() if not course.knows_rows(lesson)]
    assert len(early) == 8
    for lesson in early:
        for step in range(len(lesson.steps)):
            state = LessonStep.open(Route.to(ScreenId.LESSON, lesson.id, step=step), ())
            tries = [state.drop(column) for column in state.game.legal_moves]
            for each in state, state.hint(), *(settle(t, solver) if t.task else t for t in tries):
                shown = view.display(each)
                said = [
                    shown.scene.key(),
                    shown.texts["detail"],
                    lesson.text,
                    *map(shown.scene.describe, range(7)),
                ]
                assert not re.search(r"\b(odd|even)\b", " ".join(said))
