"""Another try at a move."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4.coach.puzzles import Goal
from connect4.engine.scores import moves_left
from connect4.features.retry.state import Retry
from connect4.language import _, ngettext
from connect4.ui.display import Display, offered
from connect4.ui.exercise import view
from connect4.ui.exercise.view import Shown


class Action(StrEnum):
    AGAIN = auto()
    PLAY_ON = auto()


def display(retry: Retry) -> Display[Action]:
    shown, after = view.show(retry, _("Yes! That is the best move.")), retry.after_the_move
    if retry.scored.best is not None and retry.scored.best < 0 and not retry.task:
        shown = _in_a_lost_game(retry, shown, retry.scored.best)
    can_play_on = after and not after.outcome and not retry.task
    return Display(
        title=_("Try it"),
        scene=shown.scene,
        status=shown.status,
        route=retry.route,
        texts={"detail": shown.detail},
        actions=offered({Action.AGAIN: after, Action.PLAY_ON: can_play_on}),
        links={"show": shown.show},
    )


def _in_a_lost_game(retry: Retry, shown: Shown, best: int) -> Shown:
    """Say that it is lost whatever is played, and compare a new move with that of the game."""
    after, detail = retry.after_the_move, shown.detail
    if after is None:
        message = view.GOALS[Goal.HOLD_OUT]()

    elif retry.is_solved:
        message = _("That holds out longest, but it is still lost.")
        rival, left = retry.voice.name(after.to_move), moves_left(best, len(after.moves) - 1)
        detail = ngettext(
            "With best play, {name} wins in {n} move.",
            "With best play, {name} wins in {n} moves.",
            left,
            name=rival,
        )
    elif retry.was is None:
        return shown
    elif after.moves[-1] == retry.was:
        message = _("That is the move that you played.")
    else:
        gain = retry.scored.of(after.moves[-1]) - retry.scored.of(retry.was)
        if gain > 0:
            message = _("Better than in the game, but still lost.")
            detail = " ".join([detail, _("Another move holds out longer.")])
        else:
            message = (
                _("That loses sooner than your move.") if gain else _("That loses just as soon.")
            )
    return shown._replace(status=replace(shown.status, message=message), detail=detail)
