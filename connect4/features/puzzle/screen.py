"""One puzzle."""

from connect4.features.puzzle import view
from connect4.features.puzzle.session import PuzzleSession
from connect4.features.puzzle.state import PuzzleState
from connect4.features.puzzle.view import Action
from connect4.ui import coach_offers
from connect4.ui.browser import dates, dom
from connect4.ui.browser.history import absolute
from connect4.ui.dialogs.share.link_box import RESULT, LinkBox
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context


class PuzzleScreen(ExerciseScreen[PuzzleState, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.HINT: PuzzleState.hint,
        Action.AGAIN: PuzzleState.again,
        Action.RESTART: PuzzleState.again,
    }

    def __init__(self, context: Context, route: Route) -> None:
        self._session = PuzzleSession(context.saves, dates.now)
        super().__init__(context, route, self._session.open(route), self._session)
        self._box = LinkBox(dom.find(self.root, ".link-box"))
        self._box.show(None)

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.SKIP | Action.NEXT_PUZZLE:
                self.context.navigation.go(self._session.leave(self.state), replace=True)
            case Action.SHARE:
                if result := self.state.daily:
                    text = view.shared_result(result, self.state.streak)
                    self._box.show_text(f"{text} {absolute(coach_offers.DAILY.url)}")
                    self._box.copy(RESULT)
            case _:
                super().act(action, value)
