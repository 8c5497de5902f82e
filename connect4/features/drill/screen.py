"""A drill."""

from random import randrange

from connect4.features.drill import view
from connect4.features.drill.state import Drill
from connect4.features.drill.view import Action
from connect4.ui.exercise.screen import ExerciseScreen
from connect4.ui.routes.route import Route
from connect4.ui.shell.context import Context

SEEDS = 10**6


class DrillScreen(ExerciseScreen[Drill, Action]):
    actions = Action
    display_of = staticmethod(view.display)
    events = {
        Action.AGAIN: Drill.again,
        Action.NEW_ROUND: lambda drill: drill.new_round(drill.person, randrange(SEEDS)),
        Action.NEXT_ROUND: lambda drill: drill.new_round(drill.person, randrange(SEEDS)),
        Action.SWAP_SIDES: lambda drill: drill.new_round(drill.person.other, randrange(SEEDS)),
    }

    def __init__(self, context: Context, route: Route) -> None:
        super().__init__(context, route, Drill.open(route, randrange(SEEDS)))
