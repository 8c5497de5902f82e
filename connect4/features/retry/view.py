"""Another go at a move."""

from connect4 import words
from connect4.coach import commentary
from connect4.coach.verdicts import JudgedMove, Verdict
from connect4.engine.scores import Result
from connect4.features.retry.state import Retry
from connect4.ui.board.judged_scene import judged_scene
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, offered

JUDGEMENTS = {
    Verdict.BEST: "Yes! That is the best move.",
    Verdict.GOOD: "That still wins, but there is a faster way.",
    Verdict.MISTAKE: "That is a mistake. There is better.",
    Verdict.BLUNDER: "That is a blunder. There is better.",
}


def display(retry: Retry) -> Display:
    colour, judged = retry.before.to_move, retry.judged
    if retry.column is None:
        scene = Scene(retry.before, takes_moves=True)
        status = Status(words.last_move(retry.before), f"Find the best move for {colour}.", colour)
    else:
        scene = judged_scene(judged, reveal=False) if judged else Scene(retry.game)
        message = _judgement(judged) if judged else "Judging your move…"
        status = Status(words.last_move(retry.game, colour), message, colour, busy=not judged)
    return Display(
        title="Retry",
        scene=scene,
        status=status,
        texts={"detail": commentary.detail(judged) if judged else ""},
        actions=offered(
            again=retry.column is not None, play_on=judged and not retry.game.outcome, back=True
        ),
    )


def _judgement(move: JudgedMove) -> str:
    if move.verdict is Verdict.GOOD and move.result is Result.LOSS:
        return "That loses sooner. You can hold out longer."
    return JUDGEMENTS[move.verdict]
