"""The losing side of a proof."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4 import words
from connect4.coach import win_words
from connect4.features.escape.state import Escape
from connect4.rules import notation
from connect4.ui.board.coach_scenes import win_scene
from connect4.ui.display import Display, Status, colour_in_focus
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import ScreenId


class Action(StrEnum):
    UNDO = auto()
    RESTART = auto()


def display(escape: Escape) -> Display[Action]:
    win, game = escape.win, escape.game
    winner, loser = win.winner.title(), win.winner.other
    if game.outcome:
        message = f"{winner} wins. No way out there."
    else:
        message = f"You are {loser}. Can you escape?" if escape.can_move else f"{winner} answers…"
    is_set_up = len(game.moves) >= win.end.discs
    return Display(
        title="Try to escape",
        scene=replace(win_scene(win, game), takes_moves=escape.can_move),
        status=Status(words.last_move(game, loser), message, colour_in_focus(game)),
        route=coach_routes.to_win(
            ScreenId.ESCAPE, win, tried=notation.digits(escape.tried) or None
        ),
        texts={
            "detail": win_words.proof(win) if is_set_up else win_words.plan(win),
            "lesson": coach_routes.lesson_label(win.theme),
        },
        actions=dict.fromkeys((Action.UNDO, Action.RESTART), bool(escape.tried)),
        links=coach_routes.links(None, win.theme),
    )
