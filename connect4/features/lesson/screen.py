"""One lesson."""

from connect4.features.lesson import view
from connect4.features.lesson.session import LessonSession
from connect4.features.lesson.state import LessonStep
from connect4.features.lesson.view import Action
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context


class LessonScreen(ExerciseScreen[LessonStep, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {Action.HINT: LessonStep.hint, Action.AGAIN: LessonStep.again}

    def __init__(self, context: Context, route: Route) -> None:
        session = LessonSession(context.saves)
        super().__init__(context, route, session.open(route), session)

    def act(self, action: Action, value: str) -> None:
        if action in (Action.SKIP, Action.NEXT):
            self.context.navigation.go(self.state.onward, replace=True)
        else:
            super().act(action, value)
