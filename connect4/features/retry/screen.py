"""Another try at a move."""

from typing import assert_never

from connect4.features.retry import view
from connect4.features.retry.state import Retry
from connect4.features.retry.view import Action
from connect4.players.match import MatchSetup
from connect4.players.registry import PERFECT
from connect4.players.seats import Seats
from connect4.rules import Column
from connect4.ui.context import Context
from connect4.ui.display import Display
from connect4.ui.loop import Loop
from connect4.ui.routes import Route
from connect4.ui.screen import BoardScreen, linked_game


class RetryScreen(BoardScreen[Retry, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Loop(Retry.open(linked_game(context, route), route)))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def drop(self, column: Column) -> None:
        self.apply(lambda retry: retry.drop(column))

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.AGAIN:
                self.apply(Retry.again)
            case Action.PLAY_ON:
                seats = Seats.against(PERFECT, self.state.before.to_move)
                self.context.new_game.begin(MatchSetup(seats, self.state.game))
            case Action.BACK:
                self.context.navigation.back(Route())
            case _:
                assert_never(action)


SCREEN = RetryScreen
