"""Another try at a move."""

from enum import StrEnum, auto

from connect4 import words
from connect4.coach import commentary
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.engine.scores import Result
from connect4.features.retry.state import Retry
from connect4.ui.board.judged_scene import judged_scene
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered
from connect4.ui.routes import Route, ScreenId

JUDGEMENTS = {
    Verdict.BEST: "Yes! That is the best move.",
    Verdict.GOOD: "That still wins, but there is a faster way.",
    Verdict.MISTAKE: "That is a mistake. There is better.",
    Verdict.BLUNDER: "That is a blunder. There is better.",
}


class Action(StrEnum):
    AGAIN = auto()
    PLAY_ON = auto()
    BACK = auto()


def display(retry: Retry) -> Display[Action]:
    colour, judged = retry.before.to_move, retry.judged
    if retry.column is None:
        scene = Scene(retry.before, takes_moves=True)
        status = Status(words.last_move(retry.before), f"Find the best move for {colour}.", colour)
    else:
        scene = judged_scene(judged, reveal=False) if judged else Scene(retry.game)
        message = _judgement(judged) if judged else "Judging your move…"
        status = Status(words.last_move(retry.game, colour), message, colour, busy=not judged)
    number = None if retry.column is None else retry.column + 1
    return Display(
        title="Retry",
        scene=scene,
        status=status,
        route=Route.to(ScreenId.RETRY, retry.before, column=number),
        texts={"detail": commentary.detail(judged) if judged else ""},
        actions=offered(
            {
                Action.AGAIN: retry.column is not None,
                Action.PLAY_ON: judged and not retry.game.outcome,
                Action.BACK: True,
            }
        ),
    )


def _judgement(move: JudgedMove) -> str:
    if move.verdict is Verdict.GOOD and move.result is Result.LOSS:
        return "That loses sooner. You can hold out longer."
    return JUDGEMENTS[move.verdict]
