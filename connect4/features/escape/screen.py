"""Try to escape."""

from connect4.features.escape import view
from connect4.features.escape.state import Escape
from connect4.features.escape.view import Action
from connect4.rules import Colour
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen


class EscapeScreen(BoardScreen[Escape, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {Action.UNDO: Escape.undo, Action.RESTART: Escape.restart}

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Escape.open(route))

    @property
    def you(self) -> Colour | None:
        return self.state.win.winner.other
