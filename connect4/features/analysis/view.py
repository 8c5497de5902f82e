"""The analysis board."""

from connect4 import words
from connect4.engine.scores import Result
from connect4.features.analysis.state import Analysis
from connect4.ui.board.scene import Label, Scene, Tone
from connect4.ui.display import Display, Status, colour_in_focus, offered
from connect4.ui.routes import Route, ScreenId

TONES = {Result.WIN: Tone.WIN, Result.DRAW: Tone.DRAW, Result.LOSS: Tone.LOSS}


def display(analysis: Analysis) -> Display:
    game, best = analysis.game, analysis.best
    labels = {} if game.outcome else dict.fromkeys(game.position.open_columns, Label("…"))
    for scored in analysis.scores:
        text = words.prospect(scored.score, len(game.moves))
        labels[scored.column] = Label(text, TONES[Result.of(scored.score)], scored.score == best)
    message = words.state(game) + ("" if best is None else f" {words.forecast(game, best)}")
    lead = words.last_move(game) or "Play both sides."
    behind, ahead = analysis.shown > 0, analysis.shown < len(analysis.line.moves)
    return Display(
        title="Analysis",
        scene=Scene(game, takes_moves=not game.outcome, labels=labels),
        status=Status(lead, message, colour_in_focus(game), best is None and not game.outcome),
        actions={"first": behind, "previous": behind, "next": ahead, "last": ahead}
        | {"play_from_here": not game.outcome}
        | offered(share=True, paste=True),
        links={
            "review": Route.to(ScreenId.REVIEW, analysis.line).url if analysis.line.moves else ""
        },
    )
