"""Setting up a position."""

from connect4.features.set_up import view
from connect4.features.set_up.state import SetUp
from connect4.features.set_up.view import Action
from connect4.rules import Colour, Column, Game
from connect4.text import boards
from connect4.ui.routes import study_routes
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.notices import Topic
from connect4.ui.shell.screen import BoardScreen


class SetUpScreen(BoardScreen[SetUp, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.RED: lambda set_up: set_up.choose(Colour.RED),
        Action.YELLOW: lambda set_up: set_up.choose(Colour.YELLOW),
        Action.REMOVE: lambda set_up: set_up.choose(None),
        Action.YELLOW_BEGAN: SetUp.switch_first,
        Action.CLEAR: SetUp.clear,
    }
    keys = {"r": Action.RED, "y": Action.YELLOW, "x": Action.REMOVE}

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, SetUp.open(route))

    def press_column(self, column: Column) -> None:
        self.apply(lambda set_up: set_up.press(column))

    def act(self, action: Action, value: str) -> None:
        if action is not Action.ANALYSE:
            super().act(action, value)
        elif isinstance(game := self.state.found, Game):
            began = Colour.YELLOW if self.state.first is Colour.YELLOW else None
            self.context.navigation.go(study_routes.to_study(boards.set_up(game), began=began))
            if game.moves:
                swapped = f" {boards.SWAPPED()}" * bool(began)
                self.context.notices.show(Topic.LINK, boards.MADE_UP() + swapped)
