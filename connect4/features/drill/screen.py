"""A drill."""

from random import randrange
from typing import assert_never

from connect4.features.drill import view
from connect4.features.drill.state import Drill
from connect4.features.drill.view import Action
from connect4.ui.display import Display
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context

SEEDS = 10**6


class DrillScreen(ExerciseScreen[Drill, Action]):
    actions = Action

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Drill.open(route, randrange(SEEDS)))

    def display(self) -> Display[Action]:
        return view.display(self.state)

    def act(self, action: Action, value: str) -> None:
        match action:
            case Action.AGAIN:
                self.apply(Drill.again)
            case Action.NEW_ROUND | Action.NEXT_ROUND:
                self.apply(lambda drill: drill.new_round(drill.person, randrange(SEEDS)))
            case Action.SWAP_SIDES:
                self.apply(lambda drill: drill.new_round(drill.person.other, randrange(SEEDS)))
            case _:
                assert_never(action)


SCREEN = DrillScreen
