"""Show me."""

from connect4.features.show_me import view
from connect4.features.show_me.state import Demonstration
from connect4.features.show_me.view import Action
from connect4.rules import Column
from connect4.ui.browser import dom
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen


class ShowMeScreen(BoardScreen[Demonstration, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.PREVIOUS: lambda state: state.step(-1),
        Action.NEXT: lambda state: state.step(1),
        Action.LAST: lambda state: state.step(len(state.steps)),
    }
    keys = {"arrowleft": Action.PREVIOUS, "arrowright": Action.NEXT}
    is_playable = False

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Demonstration.open(route))

    def focus(self) -> None:
        dom.find(self.root, ".primary").focus(dom.options(preventScroll=True))

    def press_column(self, column: Column) -> None:
        self.act(Action.NEXT, "")
