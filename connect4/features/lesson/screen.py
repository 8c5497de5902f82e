"""One lesson."""

from typing import assert_never

from connect4.features.lesson import view
from connect4.features.lesson.session import LessonSession
from connect4.features.lesson.state import LessonStep
from connect4.features.lesson.view import Action
from connect4.ui.display import Display
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context


class LessonScreen(ExerciseScreen[LessonStep, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        session = LessonSession(context.saves)
        super().__init__(context, route, session.open(route), session)

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.HINT:
                self.apply(LessonStep.hint)
            case Action.AGAIN:
                self.apply(LessonStep.again)
            case Action.SKIP | Action.NEXT:
                self.context.navigation.go(self.state.onward, replace=True)
            case _:
                assert_never(action)


SCREEN = LessonScreen
