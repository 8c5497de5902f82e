"""A game against the AI, or between two people."""

from dataclasses import replace
from enum import StrEnum, auto
from urllib.parse import urlencode

from connect4 import words
from connect4.features.game import cards
from connect4.features.game.standing import Standing
from connect4.features.game.state import Play
from connect4.features.game.status import status
from connect4.language import Message, _, pgettext
from connect4.players.local_game import LocalGame
from connect4.rules import Colour, Position
from connect4.rules.bitboard import cells
from connect4.ui.board.scene import Mark, Scene, Sign
from connect4.ui.display import Display, offered
from connect4.ui.routes import game_routes
from connect4.ui.words import game_words
from connect4.ui.words.question import Question

ON_NAMES = Message("Each pair of names has its own running score, and you take turns to start.")


class Action(StrEnum):
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    MENU = auto()
    RESIGN = auto()
    ANALYSE = auto()
    SHARE = auto()
    NAMES = auto()
    NEW_GAME = auto()
    PLAY_AGAIN = auto()
    STRONGER = auto()


def display(play: Play, standing: Standing, *, stalled: bool = False) -> Display[Action]:
    """Return what is shown. `stalled` says that the engine waits for its files, or has failed."""
    local = play.local
    over, review = local.is_over, game_routes.review(local)
    # Those under the board are always there, so that none moves under a finger.
    actions = dict.fromkeys((Action.MENU, Action.NEW_GAME, Action.ANALYSE, Action.SHARE), True) | {
        Action.UNDO: local.can_undo,
        Action.REDO: local.can_redo,
        Action.HINT: local.is_persons_turn,
        Action.RESIGN: local.can_resign,
    }
    if not local.seats.opponent:
        actions[Action.NAMES] = not over
    actions |= offered({Action.PLAY_AGAIN: over, Action.STRONGER: cards.stronger(local, standing)})
    # The cards name two players.
    title = _("Two players") if local.seats.names else game_words.title(local)
    return Display(
        title=words.facts(title, game_words.help_label(local)),
        scene=_scene(play),
        status=status(play, stalled=stalled),
        route=game_routes.play(local, **play.details),
        texts=cards.texts(local, standing),
        actions=actions,
        links={"review": review.url if over and review else "", "why": _why_link(play)},
    )


def before_resigning(local: LocalGame) -> Question:
    seats, loser = local.seats, local.resigning_side
    title = _("Resign this game?")
    if not seats.you:
        # Translators: two people share the device, and the one who is named would lose.
        title = _("Resign for {name}?", name=game_words.name(seats, loser))
    detail = game_words.joined(
        _("{name} will be the winner.", name=game_words.name(seats, loser.other)),
        _("It counts as a loss.") if local.would_count else "",
    )
    return Question(title, detail, pgettext("button", "Resign"))


def _scene(play: Play) -> Scene:
    local = play.local
    scene = Scene(local.game, local.is_persons_turn, celebrates=cards.is_good_news(local))
    if local.is_practice and not local.is_over:
        scene = replace(scene, marks=_threats(local.game.position))
    if play.advice and play.advice.rings:
        return scene.with_rings(play.advice.rings)
    return scene.with_hint(play.hint.column) if play.hint else scene


def _threats(position: Position) -> tuple[Mark, ...]:
    return tuple(Mark(cell, Sign.THREAT, c) for c in Colour for cell in cells(position.threats(c)))


def _why_link(play: Play) -> str:
    """Link to the explainer, on the position before the last move, if a search chose that move."""
    local, game, opponent = play.local, play.local.game, play.local.seats.opponent
    by_opponent = len(game.moves) > local.start and game.to_move is local.seats.you
    if not (by_opponent and opponent and opponent.search_depth):
        return ""
    query = {
        "pos": game.upto(len(game.moves) - 1),
        "depth": play.depth or opponent.search_depth,
        "played": game.moves[-1] + 1,
        "back": game_routes.play(local).url.partition("#")[2],
    }
    return f"pages/how-the-ai-works.html?{urlencode(query)}"
