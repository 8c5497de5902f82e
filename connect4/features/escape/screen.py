"""Try to escape."""

from typing import assert_never

from connect4.features.escape import view
from connect4.features.escape.state import Escape
from connect4.features.escape.view import Action
from connect4.rules import Colour, Column
from connect4.ui.display import Display
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen


class EscapeScreen(BoardScreen[Escape, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Escape.open(route))

    @property
    def you(self) -> Colour | None:
        return self.state.win.winner.other

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def drop(self, column: Column) -> None:
        self.apply(lambda escape: escape.drop(column))

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.UNDO:
                self.apply(Escape.undo)
            case Action.RESTART:
                self.apply(Escape.restart)
            case Action.BACK:
                self.context.navigation.back()
            case _:
                assert_never(action)


SCREEN = EscapeScreen
