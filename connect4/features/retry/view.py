"""Another try at a move."""

from enum import StrEnum, auto

from connect4.features.retry.state import Retry
from connect4.ui.display import Display, offered
from connect4.ui.exercise import view
from connect4.ui.routes import coach_routes


class Action(StrEnum):
    AGAIN = auto()
    PLAY_ON = auto()


def display(retry: Retry) -> Display[Action]:
    shown, after = view.show(retry, "Yes! That is the best move."), retry.after_the_move
    can_play_on = after and not after.outcome and not retry.task
    return Display(
        title="Retry",
        scene=shown.scene,
        status=shown.status,
        route=retry.route,
        texts={"detail": shown.detail},
        actions=offered({Action.AGAIN: after, Action.PLAY_ON: can_play_on}),
        links=coach_routes.links(shown.win, theme=None),
    )
