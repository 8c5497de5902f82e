"""One puzzle."""

from functools import partial
from typing import assert_never

from connect4.features.puzzle import view
from connect4.features.puzzle.state import Attempt, next_puzzle, open_puzzle, save_progress
from connect4.features.puzzle.view import Action
from connect4.rules import Column
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.loop import Loop
from connect4.ui.routes import Route
from connect4.ui.screen import BoardScreen


class PuzzleScreen(BoardScreen[Attempt, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        attempt = open_puzzle(context.saves, route)
        super().__init__(context, route, Loop(attempt, partial(save_progress, context.saves)))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def drop(self, column: Column) -> None:
        self.apply(lambda attempt: attempt.drop(column))

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.HINT:
                self.apply(Attempt.hint)
            case Action.RESTART:
                self.apply(Attempt.restart)
            case Action.SKIP | Action.NEXT_PUZZLE:
                route = next_puzzle(self.context.saves, self.state)
                self.context.navigation.go(route, replace=True)
            case _:
                assert_never(action)


SCREEN = PuzzleScreen
