"""A win, an idea or a move at a time."""

from enum import StrEnum, auto

from connect4.coach.walkthrough import Step
from connect4.coach.wins import Win
from connect4.features.show_me.state import Demonstration
from connect4.language import _
from connect4.ui.board.coach_scenes import win_scene
from connect4.ui.board.scene import Scene
from connect4.ui.display import Display, Status
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import ScreenId


class Action(StrEnum):
    PREVIOUS = auto()
    NEXT = auto()
    LAST = auto()


def display(state: Demonstration) -> Display[Action]:
    win, voice, shown = state.win, state.voice, state.shown
    step = state.steps[shown]
    scene, colour = _scene(win, step), win.winner
    lead = _("Step {number} of {total}.", number=shown + 1, total=len(state.steps))
    if step.is_move:
        colour = scene.game.to_move.other
        lead = f"{lead} {voice.played(colour, scene.game.moves[-1])}"
    has_more = shown < len(state.steps) - 1
    return Display(
        title=_("Show me"),
        scene=scene,
        status=Status(lead, step.message, colour),
        route=coach_routes.to_win(ScreenId.SHOW_ME, win, voice, at=shown or None),
        texts={
            "detail": step.detail,
            "key": scene.key(after=(_scene(win, each) for each in state.steps[:shown])),
            "lesson": coach_routes.lesson_label(win.theme),
        },
        actions={Action.PREVIOUS: shown > 0, Action.NEXT: has_more, Action.LAST: has_more},
        links={
            "escape": coach_routes.escape_link(win, voice),
            "lesson": coach_routes.lesson_link(win.theme),
        },
    )


def _scene(win: Win, step: Step) -> Scene:
    return win_scene(win, win.after(step.moves), step.drawn)
