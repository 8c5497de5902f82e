"""Another try at a move."""

from connect4.features.retry import view
from connect4.features.retry.state import Retry
from connect4.features.retry.view import Action
from connect4.players.local_game import GameSetup
from connect4.players.registry import PERFECT
from connect4.players.seats import Seats
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context
from connect4.ui.shell.linked import linked_game


class RetryScreen(ExerciseScreen[Retry, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {Action.AGAIN: Retry.again}

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Retry.open(linked_game(context, route), route))

    def act(self, action: Action, value: str) -> None:
        if action is Action.PLAY_ON:
            seats = Seats.against(PERFECT, self.state.colour)
            game = self.state.after_the_move or self.state.game
            self.context.new_game.begin(GameSetup(seats, game))
        else:
            super().act(action, value)
