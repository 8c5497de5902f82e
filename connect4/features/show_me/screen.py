"""Show me."""

from typing import assert_never

from connect4.features.show_me import view
from connect4.features.show_me.state import Demonstration
from connect4.features.show_me.view import Action
from connect4.rules import CELLS, Column
from connect4.ui.board.widget import ARROWS
from connect4.ui.browser import dom
from connect4.ui.browser.elements import KeyEvent
from connect4.ui.display import Display
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.screen import BoardScreen

MOVES = {Action.FIRST: -CELLS, Action.PREVIOUS: -1, Action.NEXT: 1}


class ShowMeScreen(BoardScreen[Demonstration, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Demonstration.open(route))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def focus(self) -> None:
        dom.find(self.root, ".primary").focus(dom.options(preventScroll=True))

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.FIRST | Action.PREVIOUS | Action.NEXT:
                self._step(MOVES[action])
            case Action.BACK:
                self.context.navigation.back()
            case _:
                assert_never(action)

    def press_column(self, column: Column) -> None:
        self._step(1)

    def press_key(self, event: KeyEvent) -> None:
        if event.key in ARROWS:
            event.preventDefault()
            self._step(ARROWS[event.key])

    def _step(self, moves: int) -> None:
        self.apply(lambda state: state.step(moves))


SCREEN = ShowMeScreen
