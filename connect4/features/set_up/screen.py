"""Setting up a position."""

from typing import assert_never

from connect4.features.set_up import view
from connect4.features.set_up.state import SetUp
from connect4.features.set_up.view import TOOLS, Action
from connect4.rules import Colour, Column, Game
from connect4.text import boards
from connect4.ui.browser.elements import KeyEvent
from connect4.ui.display import Display
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.notices import Topic
from connect4.ui.shell.screen import BoardScreen

KEYS = {"r": Action.RED, "y": Action.YELLOW, "x": Action.REMOVE}


class SetUpScreen(BoardScreen[SetUp, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, SetUp.open(route))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def press_column(self, column: Column) -> None:
        self.apply(lambda set_up: set_up.press(column))

    def press_key(self, event: KeyEvent) -> None:
        if action := KEYS.get(event.key.lower()):
            self.act(action, "")
        else:
            super().press_key(event)

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.RED | Action.YELLOW | Action.REMOVE:
                self.apply(lambda set_up: set_up.choose(TOOLS[action]))
            case Action.YELLOW_BEGAN:
                self.apply(SetUp.switch_first)
            case Action.CLEAR:
                self.apply(SetUp.clear)
            case Action.ANALYSE:
                if isinstance(game := self.state.found, Game):
                    self.context.navigation.go(view.analysis(game))
                    if game.moves:
                        swapped = f" {boards.SWAPPED}" * (self.state.first is Colour.YELLOW)
                        self.context.notices.show(Topic.LINK, boards.MADE_UP + swapped)
            case _:
                assert_never(action)


SCREEN = SetUpScreen
