"""Another try at a move."""

from typing import assert_never

from connect4.features.retry import view
from connect4.features.retry.state import Retry
from connect4.features.retry.view import Action
from connect4.players.local_game import GameSetup
from connect4.players.registry import PERFECT
from connect4.players.seats import Seats
from connect4.ui.display import Display
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.linked import linked_game


class RetryScreen(ExerciseScreen[Retry, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Retry.open(linked_game(context, route), route))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.AGAIN:
                self.apply(Retry.again)
            case Action.PLAY_ON:
                seats = Seats.against(PERFECT, self.state.colour)
                game = self.state.after_the_move or self.state.game
                self.context.new_game.begin(GameSetup(seats, game))
            case Action.BACK:
                self.context.navigation.back()
            case _:
                assert_never(action)


SCREEN = RetryScreen
