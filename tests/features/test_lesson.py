import pytest

from connect4.coach import course
from connect4.features.lesson import view
from connect4.features.lesson.state import LessonStep, save_progress
from connect4.rules import GameError
from connect4.storage.kinds import LEARNED
from connect4.ui.routes import offers
from connect4.ui.routes.route import Route, ScreenId
from tests.support import Device


def test_the_whole_course_can_be_played_through_and_is_remembered():
    saves = Device().saves
    route, seen = offers.next_lesson(()).route, 0
    while route.screen is ScreenId.LESSON:
        state = LessonStep.open(saves, route)
        assert LessonStep.open(saves, Route(ScreenId.LESSON, state.lesson.id)) == state
        assert offers.next_lesson(saves.names(LEARNED)).progress == state.lesson.title
        while not state.is_solved:
            state = state.drop(state.next_column).advance()
        save_progress(saves, state, state)
        assert LessonStep.open(saves, view.display(state).route).is_solved
        route, seen = state.onward, seen + 1
    assert seen == sum(len(lesson.steps) for lesson in course.LESSONS.values())
    assert offers.next_lesson(saves.names(LEARNED)).progress == "All done"


def test_an_address_cannot_solve_an_exercise_or_name_a_lesson_that_is_not_there():
    saves = Device().saves
    assert not LessonStep.open(saves, Route.to(ScreenId.LESSON, "centre", at=1)).played
    with pytest.raises(GameError, match="no such lesson"):
        LessonStep.open(saves, Route(ScreenId.LESSON, "chess"))
