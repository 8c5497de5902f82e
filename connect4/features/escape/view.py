"""The losing side of a proof."""

from dataclasses import replace
from enum import StrEnum, auto

from connect4.coach import win_words
from connect4.features.escape.state import Escape
from connect4.language import _
from connect4.rules import Colour, notation
from connect4.ui.board.coach_scenes import plan_scene, win_scene
from connect4.ui.display import Display, Status, colour_in_focus
from connect4.ui.routes import coach_routes
from connect4.ui.routes.route import ScreenId


class Action(StrEnum):
    UNDO = auto()
    RESTART = auto()


def display(escape: Escape) -> Display[Action]:
    win, game, voice = escape.win, escape.game, escape.voice
    winner, loser = voice.name(win.winner), win.winner.other
    scene, detail = win_scene(win, game), win_words.proof(win, voice)
    if game.outcome:
        message = _("{name} wins. No way out there.", name=winner)
        detail = win_words.finish(win, game)
    else:
        message = _challenge(loser) if escape.can_move else _("{name} answers…", name=winner)
        if len(game.moves) < win.end.discs:
            scene = plan_scene(win, game)
            detail = f"{win_words.start(win, voice)} {win_words.point(win, voice)}"
    lead = voice.played(game.to_move.other, game.moves[-1]) if game.moves else ""
    tried = notation.digits(escape.tried) or None
    return Display(
        title=_("Try to escape"),
        scene=replace(scene, takes_moves=escape.can_move),
        status=Status(lead, message, colour_in_focus(game)),
        route=coach_routes.to_win(ScreenId.ESCAPE, win, voice, tried=tried),
        texts={"detail": detail, "lesson": coach_routes.lesson_label(win.theme)},
        actions=dict.fromkeys((Action.UNDO, Action.RESTART), bool(escape.tried)),
        links={"lesson": coach_routes.lesson_link(win.theme)},
    )


def _challenge(colour: Colour) -> str:
    if colour is Colour.RED:
        return _("You are red. Can you escape?")
    return _("You are yellow. Can you escape?")
