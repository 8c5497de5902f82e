"""Another try at a move."""

from enum import StrEnum, auto

from connect4.features.retry.state import after_the_move
from connect4.ui.display import Display, offered
from connect4.ui.exercise import view
from connect4.ui.exercise.state import Exercise
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import Route, ScreenId


class Action(StrEnum):
    AGAIN = auto()
    PLAY_ON = auto()
    BACK = auto()


def display(retry: Exercise) -> Display[Action]:
    shown, after = view.show(retry, "Yes! That is the best move."), after_the_move(retry)
    return Display(
        title="Retry",
        scene=shown.scene,
        status=shown.status,
        route=Route.to(ScreenId.RETRY, retry.puzzle.game, column=after and after.moves[-1] + 1),
        texts={"detail": shown.detail},
        actions=offered(
            {
                Action.AGAIN: after,
                Action.PLAY_ON: after and not after.outcome and not retry.task,
                Action.BACK: True,
            }
        ),
        links=coach_routes.links(shown.win, theme=None),
    )
