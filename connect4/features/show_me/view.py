"""A win, with a caption for each move."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4 import words
from connect4.coach import win_words
from connect4.features.show_me.state import Demonstration
from connect4.ui.board.coach_scenes import win_scene
from connect4.ui.board.scene import Sign
from connect4.ui.display import Display, Status
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import ScreenId


class Action(StrEnum):
    FIRST = auto()
    PREVIOUS = auto()
    NEXT = auto()


def display(state: Demonstration) -> Display[Action]:
    win, shown = state.win, state.shown
    game = win.after(shown)
    scene = win_scene(win, game)
    if shown:
        lead = f"{shown} of {len(win.whole)}. {words.last_move(game)}"
        status = Status(lead, win_words.caption(win, shown - 1), game.to_move.other)
        scene = replace(scene, marks=tuple(m for m in scene.marks if m.sign is not Sign.MOVE))
    else:
        what = "One way for {} to win." if win.quiet_moves else "How {} wins."
        status = Status(words.last_move(game), what.format(win.winner.title()), win.winner)
    return Display(
        title="Show me",
        scene=scene,
        status=status,
        route=coach_routes.to_win(ScreenId.SHOW_ME, win, at=shown or None),
        texts={"detail": _detail(state), "lesson": coach_routes.lesson_label(win.theme)},
        actions={
            Action.FIRST: shown > 0,
            Action.PREVIOUS: shown > 0,
            Action.NEXT: shown < len(win.whole),
        },
        links=coach_routes.links(win, win.theme, show=False),
    )


def _detail(state: Demonstration) -> str:
    win = state.win
    if state.shown < len(win.line) or win.end.is_won:
        return win_words.plan(win)
    return win_words.proof(win)
