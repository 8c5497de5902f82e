"""A drill."""

from connect4.features.drill import view
from connect4.features.drill.session import DrillSession
from connect4.features.drill.state import Drill
from connect4.features.drill.view import Action
from connect4.ui.browser import dates
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context


class DrillScreen(ExerciseScreen[Drill, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.TAKE_BACK: Drill.again,
        Action.FROM_MEMORY: Drill.again,
        Action.RESTART: Drill.again,
        Action.HINT: Drill.hint,
    }

    def __init__(self, context: Context, route: Route) -> None:
        self._session = DrillSession(context.saves, dates.now)
        super().__init__(context, route, self._session.open(route), self._session)

    def act(self, action: Action, value: str) -> None:
        if action in (Action.NEXT_LINE, Action.LEAVE_LINE):
            self.context.navigation.go(self._session.leave(self.state), replace=True)
        else:
            super().act(action, value)
