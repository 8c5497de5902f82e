"""The analysis board."""

from enum import StrEnum, auto

from connect4 import words
from connect4.features.analysis.state import Analysis
from connect4.ui import column_scores
from connect4.ui.board import coach_scenes
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status, colour_in_focus
from connect4.ui.routes import Route, ScreenId


class Action(StrEnum):
    FIRST = auto()
    PREVIOUS = auto()
    NEXT = auto()
    LAST = auto()
    PLAY_FROM_HERE = auto()
    THREATS = auto()
    SHARE = auto()
    PASTE = auto()


def display(analysis: Analysis) -> Display[Action]:
    game, line, best = analysis.game, analysis.line, analysis.scored.best
    message = words.state(game) + ("" if best is None else f" {words.forecast(game, best)}")
    lead = words.last_move(game) or "Play both sides."
    behind, ahead = analysis.shown > 0, game != line
    scene = Scene(game, not game.outcome, labels=column_scores.labels(analysis.scored))
    threats = analysis.shows_threats
    return Display(
        title="Analysis",
        scene=coach_scenes.with_threats(scene) if threats else scene,
        status=Status(lead, message, colour_in_focus(game), busy=analysis.task is not None),
        route=Route.to(
            ScreenId.ANALYSIS,
            line,
            at=analysis.shown if ahead else None,
            threats="on" if threats else None,
        ),
        texts={"detail": coach_scenes.threats_found(game) if threats else ""},
        actions={
            Action.FIRST: behind,
            Action.PREVIOUS: behind,
            Action.NEXT: ahead,
            Action.LAST: ahead,
            Action.PLAY_FROM_HERE: not game.outcome,
            Action.THREATS: True,
            Action.SHARE: True,
            Action.PASTE: True,
        },
        links={"review": Route.to(ScreenId.REVIEW, line).url if line.moves else ""},
        switched_on=[Action.THREATS] * threats,
    )
